import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import dotcade
from dotcade import LevelError, events
from dotcade.games.pegs.flight import flight
from dotcade.games.pegs.powers import POWERS
from tests.boards import board, box, peg, random_pegs, shoot, start
from tests.mazes import of_type, wait, wait_until

TRAY = [
    box("block", 500, 400, 200, 10),
    box("block", 400, 300, 10, 200),
    box("block", 600, 300, 10, 200),
]


def balls(game):
    return game.describe()["balls"]


@pytest.mark.parametrize("angle", [-9000, -1234, 0, 4500])
def test_a_shot_leaves_the_cannon_at_its_angle_on_a_parabola(angle):
    game = start(wind=60)
    assert game.step([angle], 30) == [events.ShotFired(1, angle)]
    vx, vy = 700 * math.sin(math.radians(angle / 100)), 700 * math.cos(math.radians(angle / 100))
    expected = {"x": 507.5 + vx / 2, "y": 152.5 + vy / 2, "vx": vx + 30, "vy": vy + 450}
    assert balls(game) == [pytest.approx(expected)]


def test_firing_spends_a_ball_and_one_shot_is_in_play_at_a_time():
    game = start()
    game.step([0])
    game.step([100])
    assert (game.describe()["balls_left"], game.describe()["ready"], len(balls(game))) == (
        9,
        False,
        1,
    )
    with pytest.raises(ValueError, match="ready"):
        game.preview(0)


def test_a_peg_lights_once_and_stays_solid_until_the_ball_drops_out():
    game = start(box("blue", 500, 300, 600, 20), peg("orange", 30, 700))
    happened = game.step([0], 120)
    assert (game.scores, game.describe()["pegs"][0]["lit"]) == ([100], True)
    assert of_type(events.Bounced, happened)
    assert balls(game)[0]["y"] < 300
    shoot(game)
    assert [each["id"] for each in game.describe()["pegs"]] == [1]


def test_the_win_is_judged_when_the_shot_ends_even_with_the_last_ball():
    game = start(peg("orange", 503, 300), balls=1)
    game.step([0], 30)
    assert (game.scores, game.describe()["orange_left"], game.status) == ([150], 0, "playing")
    shoot(game)
    assert game.status == "won"


def test_running_out_of_balls_loses_and_a_block_never_lights():
    game = start(peg("block", 503, 300), balls=2)
    statuses = [(shoot(game), game.status)[1] for _ in range(2)]
    assert (statuses, game.scores, len(game.describe()["pegs"])) == (["playing", "lost"], [0], 2)


def test_a_ball_that_is_still_for_a_second_and_a_half_has_the_lit_pegs_removed():
    game = start(box("blue", 500, 300, 200, 20), bounce=0)
    happened = shoot(game)
    (lit,), (removed,) = of_type(events.PegLit, happened), of_type(events.PegRemoved, happened)
    assert 88 <= removed.tick - lit.tick <= 90
    assert of_type(events.BallDropped, happened)


def test_a_ball_that_gets_nowhere_for_four_seconds_with_no_peg_lit_is_lost():
    game = start(box("block", 500, 400, 1000, 10), bounce=1)
    happened = shoot(game, 300)
    landed, (lost,) = of_type(events.Bounced, happened)[0], of_type(events.BallLost, happened)
    assert 239 <= lost.tick - landed.tick <= 241
    assert game.describe()["ready"]


def test_no_shot_outlasts_a_minute():
    game = dotcade.new_game("pegs", replace(board(gravity=0, launch_speed=40), height=3000))
    game.step([0], 3599)
    assert balls(game)
    game.step([None])
    assert not balls(game)


@pytest.mark.parametrize("bounce", [0, 0.8, 1])
@pytest.mark.parametrize(
    "pegs",
    [
        TRAY,
        [box("block", 440, 400, 200, 10, 55), box("block", 560, 400, 200, 10, -55)],
        [box("block", 500, 400, 1000, 10)],
        [peg("block", 500, 400)],
        [box("block", 500, 400, 60, 60, shape="triangle")],
        [peg("blue", 500 + 90 * math.cos(n / 4), 400 + 90 * math.sin(n / 4)) for n in range(13)],
    ],
    ids=["tray", "wedge", "flat", "dead centre", "apex", "bowl"],
)
def test_every_trap_ends_well_before_the_time_limit(pegs, bounce):
    assert start(*pegs, bounce=bounce).preview(0).ticks < 1500


def test_the_fastest_ball_never_passes_the_thinnest_block():
    game = start(box("block", 500, 400, 2000, 0.1), launch_speed=100_000, ball_radius=0.5)
    for angle in range(-9000, 9001, 1125):
        assert max(y for _, y in flight(game, angle, ticks=40).paths[0]) < 400


def test_the_bucket_sweeps_there_and_back_in_six_seconds_and_gives_balls_back():
    game = start(bucket=True)
    places = [(wait(game, 90), game.describe()["bucket_x"])[1] for _ in range(4)]
    assert places == pytest.approx([900, 500, 100, 500])
    caught = []
    for _ in range(360):
        caught.append(game.preview(0).caught)
        wait(game)
    assert sum(caught) == pytest.approx(90, abs=2)
    wait(game, caught.index(1))
    assert of_type(events.BallCaught, shoot(game))
    assert game.describe()["balls_left"] == 10


def test_a_spooky_ball_comes_in_again_once_at_the_same_x_and_no_faster_than_it_was_fired():
    game = start(peg("spooky", 519, 300))
    happened = game.step([0])
    while not of_type(events.BallReturned, happened):
        happened = wait(game)
    (ball,) = balls(game)
    assert (int(ball["x"]), ball["y"]) == (of_type(events.BallDropped, happened)[0].x, 9)
    assert math.hypot(ball["vx"], ball["vy"]) == pytest.approx(700)
    assert not of_type(events.BallReturned, shoot(game))


def test_a_ball_that_comes_in_again_on_a_block_starts_beside_it():
    game = start(peg("spooky", 519, 300), box("block", 220, 10, 440, 40))
    game.step([0])
    wait_until(game, lambda: balls(game)[0]["y"] < 10)
    assert 449 <= balls(game)[0]["x"] < 452


def test_a_kaboom_lights_what_is_near_sets_off_powers_and_pushes_the_ball():
    pegs = [
        peg("kaboom", 500, 300),
        peg("blue", 620, 300),
        peg("blue", 379, 300),
        peg("block", 450, 350),
    ]
    game = start(*pegs, peg("kaboom", 500, 420), peg("spooky", 500, 540))
    calm = start(peg("blue", 500, 300))
    happened = game.step([0], 19)
    calm.step([0], 19)
    assert [event.peg for event in of_type(events.PegLit, happened)] == [0, 1, 4, 5]
    assert [event.power for event in of_type(events.PowerUsed, happened)] == [
        "kaboom",
        "kaboom",
        "spooky",
    ]
    assert balls(game)[0]["vy"] - balls(calm)[0]["vy"] == pytest.approx(-400, abs=0.5)


def test_a_chain_of_thousands_of_kabooms_ends():
    pegs = [peg("kaboom", 10 + 10 * (n % 99), 300 + 10 * (n // 99), radius=2) for n in range(2000)]
    assert start(*pegs).preview(0).score == 200_000


def test_a_green_peg_is_multiball_unless_another_power_is_chosen():
    game = start(peg("power", 505, 300))
    game.step([0], 19)
    first, second = balls(game)
    assert math.dist((first["x"], first["y"]), (second["x"], second["y"])) >= 18
    assert (abs(second["x"] - 505) < 3, second["y"] < 300) == (True, True)
    for power in POWERS:
        used = of_type(events.PowerUsed, shoot(start(peg("power", 505, 300), power=power)))
        assert [event.power for event in used] == [power]


def test_guide_lasts_three_shots():
    game = start(peg("power", 505, 300), power="guide")
    assert [(shoot(game), game.describe()["guided_shots"])[1] for _ in range(4)] == [3, 2, 1, 0]


def test_choosing_a_power_turns_two_blue_pegs_green_if_there_are_none():
    blue = [peg("blue", 100 * n, 400) for n in range(1, 9)]

    def green(*pegs, **options):
        return tuple(
            p["id"] for p in start(*pegs, **options).describe()["pegs"] if p["kind"] == "power"
        )

    others = [peg(kind, 100 * n, 600) for n, kind in enumerate(["orange", "block", "spooky"] * 3)]
    picks = {green(*blue, *others, power="kaboom", seed=seed) for seed in range(8)}
    assert max(map(max, picks)) < len(blue)
    assert len(picks) > 3
    assert {len(pick) for pick in picks} == {2}
    game = start(peg("blue", 505, 300), peg("blue", 600, 250), power="kaboom")
    assert game.preview(0).pegs == [0, 1]
    assert (green(*blue), green(peg("power", 50, 500), *blue, power="guide")) == ((), (0,))


def test_the_guide_is_the_true_path_and_stops_at_the_first_thing_it_meets():
    game = start(peg("blue", 630, 300), wind=100)
    (path,) = flight(game, 3000, bounces=1).paths
    game.step([3000], len(path) - 2)
    assert (balls(game)[0]["x"], balls(game)[0]["y"]) == path[-2]
    assert math.dist(path[-1], (630, 300)) == pytest.approx(21)


@given(st.integers(0, 10**6), st.sampled_from([None, *POWERS]), st.integers(-9000, 9000))
def test_a_preview_equals_the_shot_and_every_lit_peg_scores_once(seed, power, angle):
    # With no green peg, some blue ones turn green.
    pegs = [each for each in random_pegs(seed) if seed % 2 or each.kind != "power"]
    game = start(*pegs, power=power, seed=seed, bucket=True, wind=seed % 3 * 50)
    lit = []
    for shot in range(2):
        if game.status == "playing":
            before, digest = game.copy(), game.digest()
            preview = game.preview(angle // (shot + 1))
            assert game.digest() == digest
            happened = shoot(game, angle // (shot + 1))
            assert preview.pegs == [event.peg for event in of_type(events.PegLit, happened)]
            assert preview.pegs == [event.peg for event in of_type(events.PegRemoved, happened)]
            assert (preview.score, preview.ticks) == (
                game.scores[0] - before.scores[0],
                game.tick - before.tick,
            )
            assert preview.orange == sum(pegs[n].kind == "orange" for n in preview.pegs)
            assert preview.caught == len(of_type(events.BallCaught, happened))
            assert preview.ticks <= 3600
            lit += preview.pegs
    assert len(set(lit)) == len(lit)
    assert game.scores == [sum(150 if pegs[n].kind == "orange" else 100 for n in lit)]


def test_an_orange_peg_that_also_explodes_works_from_a_file(tmp_path):
    pegs = [
        {"kind": "orange", "x": 500, "y": 400, "radius": 20, "powers": ["kaboom"]},
        {"kind": "orange", "x": 560, "y": 460},
    ]
    path = tmp_path / "two.json"
    path.write_text(json.dumps({"format": 1, "game": "pegs", "name": "Two", "pegs": pegs}))
    assert dotcade.new_game("pegs", path).preview(0)[:2] == (300, [0, 1])


@pytest.mark.parametrize(
    ("pegs", "severity", "words"),
    [
        ([peg("orange", 40, 100)], "warning", "above the cannon's reach"),
        (
            [peg("orange", 500, 400), box("block", 500, 400, 90, 40, 20)],
            "warning",
            "inside a block",
        ),
        ([peg("orange", 500, 400), peg("blue", 1500, 400)], "warning", "off the board"),
        ([box("orange", 200, 70, 300, 6, -14)], "warning", "above the cannon's reach"),
        (
            [peg("orange", 500, 500), *(box("block", x, 500, 100, 99) for x in (450, 550))],
            "warning",
            "inside a block",
        ),
        ([peg("orange", 500, 55)], "error", "covers the cannon"),
        ([peg("orange", 500, 400, powers=("laser",))], "error", "'laser'"),
    ],
)
def test_check(pegs, severity, words):
    (problem,) = dotcade.check_level(board(*pegs))
    assert (problem.severity, words in problem.message) == (severity, True)


def test_a_peg_that_is_partly_within_reach_gets_no_warning():
    tall, half_buried = box("orange", 40, 200, 10, 200), peg("orange", 500, 400)
    assert dotcade.check_level(board(tall, half_buried, box("block", 500, 420, 90, 50))) == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"pegs": []}, "no orange peg"),
        ({"pegs": [{"kind": "pink", "x": 1, "y": 1}]}, "pink"),
        ({"pegs": [{"kind": "orange", "x": math.nan, "y": 1}]}, r"pegs\[0\].x"),
        ({"pegs": [{"kind": "orange", "shape": "triangle", "x": 1, "y": 1}]}, "width and a height"),
        ({"pegs": [{"kind": "orange", "x": 1, "y": 1}] * 5001}, "limit of 5,000"),
        ({"width": 10_001}, "10,000x10,000"),
        ({"rules": {"bucket": "yes"}}, "true or false"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_names_the_cause(tmp_path, changes, cause):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps({"format": 1, "game": "pegs", "name": "Bad", **changes}))
    with pytest.raises(LevelError, match=cause):
        dotcade.load_level(path)


def test_a_rule_given_as_an_option_may_not_cover_the_cannon():
    with pytest.raises(LevelError, match="covers the cannon"):
        dotcade.new_game("pegs", board(peg("block", 500, 75)), rules={"ball_radius": 40})


def test_the_bucket_judges_a_fast_ball_where_it_crosses_the_bottom():
    happened = shoot(start(bucket=True, launch_speed=100_000), 400)
    assert of_type(events.BallCaught, happened)[0].x == 553


def test_a_maze_is_not_a_board_nor_a_board_a_maze():
    for game, level in (("pegs", "first light"), ("classic", "smile")):
        with pytest.raises(LevelError, match="needs a"):
            dotcade.new_game(game, level)


def test_the_novice_allows_for_gravity():
    game, novice = start(peg("orange", 150, 500, radius=30)), dotcade.new_bot("pegs", "novice")
    assert sum(game.preview(novice(game, 0)).orange for _ in range(40)) > 32
