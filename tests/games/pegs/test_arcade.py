"""Arcade mode's rules."""

import pickle

import pytest

import dotcade
from dotcade import events
from dotcade.engine.physics.body import Body
from dotcade.envs import parallel_env
from tests.boards import FAR_ORANGE, arc, arcade, board, box, bricks, peg, shoot
from tests.mazes import of_type, wait

GRID = [peg("blue", 200 + 60 * (n % 11), 300 + 60 * (n // 11)) for n in range(66)]
HIDDEN = [peg("orange", 2, 2 + n, radius=1) for n in range(10)]  # Where no ball fits.


def kinds(game, kind):
    return {each.id for each in game.pegs_left() if each.kind == kind}


def styles(seen):
    return [event.name for event in of_type(events.StyleShot, seen)]


def light(game, *numbers):
    """As a power would, during a shot that misses everything."""
    seen = game.step([9000] * game.seats)
    pegs = {each.id: each for each in game.pegs}
    for number in numbers:
        game.light(pegs[number], game.balls[0])
    return seen + game._take_events()


def finish(game):
    return game.step_to_choice([None] * game.seats, 4000)


def throw(game, x, y, vx, vy):
    """A whole shot, whose ball is put somewhere."""
    game.step([0] * game.seats)
    body = game.balls[0][Body]
    body.x, body.y, body.vx, body.vy = x, y, vx, vy
    return finish(game)


# The deal


def test_the_seed_deals_25_oranges_among_the_plain_pegs_that_a_shot_can_reach():
    caged = [peg("blue", 100, 700), arc("block", 100, 700, 50, 0, 360)]
    others = [
        peg("blue", 30, 30),
        peg("kaboom", 900, 700),
        peg("blue", 900, 600, powers=("guide",)),
    ]
    setup = dotcade.set_up("pegs", board(*GRID, *caged, *others), mode="arcade")
    deals = [kinds(setup.start(seed), "orange") for seed in range(30)]
    assert {len(deal) for deal in deals} == {25}
    assert set().union(*deals) == set(range(66))
    assert deals[0] == kinds(setup.start(0), "orange") != deals[1]


@pytest.mark.parametrize(
    ("pegs", "rules", "count"),
    [
        (GRID, {"oranges": 7}, 7),
        (GRID[:10], {}, 5),
        ([peg("orange", 400, 300), peg("orange", 600, 300)], {}, 2),
        ([*GRID, peg("orange", 100, 500, powers=("kaboom",))], {}, 25),
        ([], {}, 1),
    ],
    ids=[
        "by a rule",
        "half of a few",
        "the board's own number",
        "one with a power",
        "none in reach",
    ],
)
def test_how_many_are_dealt(pegs, rules, count):
    game = arcade(*pegs, keep_orange=False, **rules)
    assert len(kinds(game, "orange")) == game.orange_left == count


def test_a_snapshot_counts_the_oranges_that_it_has():
    game = arcade(*GRID, keep_orange=False)
    snapshot = game.snapshot()
    snapshot["state"]["card"]["turned_orange"] = [3, 3, 4]
    assert game.restored(snapshot).orange_left == 2


def test_a_board_may_keep_its_own_oranges():
    assert kinds(arcade(*GRID, peg("orange", 100, 500), seed=3), "orange") == {66}


def test_green_pegs_are_never_dealt_over_orange_ones():
    setup = dotcade.set_up("pegs", board(*GRID[:8]), mode="arcade", power="guide")
    for game in map(setup.start, range(20)):
        assert (len(kinds(game, "orange")), len(kinds(game, "power"))) == (4, 2)


def test_the_bonus_peg_is_blue_moves_after_each_shot_and_pays_once():
    game, before = arcade(*GRID[:4], *HIDDEN), None
    for _ in range(6):
        bonus = game.describe()["bonus_peg"]
        assert bonus in kinds(game, "blue") - {before}
        before = bonus
        throw(game, 50, 790, 0, 500)
    for left in (3, 2, 1, 0):
        bonus = game.describe()["bonus_peg"]
        assert [e.points for e in of_type(events.BonusLit, light(game, bonus))] == [1000]
        game.balls[0].body.y = 900
        finish(game)
        assert len(kinds(game, "blue")) == left
    assert game.describe()["bonus_peg"] is None


# Points


def test_the_meter_rises_with_each_fifth_of_the_oranges_and_each_peg_of_a_shot_pays_more():
    game = arcade(*HIDDEN)
    seen = light(game, *range(9))
    times = [1, 1, 2, 2, 3, 3, 5, 5, 10]
    expected = [(150 + 20 * number) * each for number, each in enumerate(times)]
    assert [event.points for event in of_type(events.PegLit, seen)] == expected
    assert [event.times for event in of_type(events.MeterRaised, seen)] == [2, 3, 5, 10]
    assert game.breakdown() == {"Pegs": [150 * 32], "Chains": [sum(expected) - 150 * 32]}


def test_a_big_shot_earns_up_to_three_balls_and_the_next_starts_afresh():
    game = arcade()
    for points, earned in [(4999, []), (5000, [5000]), (10**6, [5000, 15_000, 40_000])]:
        balls = game.balls_left
        game.step([9000])
        game.score(points)
        assert [e.points for e in of_type(events.BallEarned, game._take_events())] == earned
        finish(game)
        assert game.balls_left == balls - 1 + len(earned)
    assert game.breakdown() == {"Powers": game.scores}


@pytest.mark.parametrize(
    ("pegs", "start", "names"),
    [
        ([peg("orange", 100, 400)], (50, 400, -900, 0), ["Bank shot"]),
        ([peg("blue", 100, 400)], (50, 400, -900, 0), []),
        ([peg("blue", 300, 400), peg("orange", 660, 400)], (350, 400, -900, 0), ["Long shot"]),
        ([peg("blue", 300, 400), peg("orange", 620, 400)], (350, 400, -900, 0), []),
        ([peg("orange", 800, 400)], (350, 400, 900, 0), []),
    ],
)
def test_bank_shots_and_long_shots(pegs, start, names):
    game = arcade(*pegs, *HIDDEN, gravity=0)
    assert styles(throw(game, *start)) == names


@pytest.mark.parametrize(
    ("row", "names"),
    [("bbbb", []), ("bbbbbbb", ["Slide"]), ("ooobo", ["Hat trick", "Slide"]), ("oobo", [])],
)
def test_slides_and_hat_tricks(row, names):
    curve = [
        arc("orange" if kind == "o" else "blue", 500, 300, 250, 265 - 10 * n, 10)
        for n, kind in enumerate(row)
    ]
    game = arcade(*curve, *HIDDEN, bounce=0)
    assert styles(throw(game, 269, 290, 0, 400)) == names


def test_a_long_slide_is_grand_and_makes_no_knocking():
    game = arcade(*bricks("blue", 500, 300, 100, 90, 270, 12), *HIDDEN)
    seen = throw(game, 419, 290, 0, 900)
    assert styles(seen) == ["Slide", "Grand slide"]
    assert game.breakdown()["Style"] == [7500]
    last = of_type(events.StyleShot, seen)[-1].tick
    assert all(event.tick > last for event in of_type(events.Bounced, seen))


# The finale


@pytest.mark.parametrize(
    ("x", "prize"), [(100, 10_000), (300, 25_000), (500, 50_000), (990, 10_000)]
)
def test_the_last_orange_starts_a_finale_with_prizes_and_pay_for_spare_balls(x, prize):
    game = arcade(FAR_ORANGE, bucket=True)
    (started,) = of_type(events.FinaleStarted, light(game, 0))
    assert (started.tick, game.status, game.describe()["bucket_x"]) == (1, "playing", None)
    game = pickle.loads(pickle.dumps(game))
    body = game.balls[0].body
    body.x, body.y, body.vx = x, 700, 0
    seen = finish(game)
    assert [event.points for event in of_type(events.PrizeWon, seen)] == [prize]
    assert game.breakdown() == {"Pegs": [150], "Finale": [50_000 + prize], "Spare balls": [90_000]}
    assert [event.points for event in of_type(events.SpareBallsPaid, seen)] == [90_000]
    assert (game.status, game.winners, game.is_flawless()) == ("won", [0], True)


def test_posts_stand_between_the_slots_only_in_a_finale_and_rise_round_a_ball():
    assert not of_type(events.Bounced, throw(arcade(), 395, 700, 0, 300))
    game = arcade(FAR_ORANGE)
    game.step([0])
    body = game.balls[0].body
    body.x, body.y = 395, 790
    game.light(game.pegs[0], game.balls[0])
    assert (body.x - 400) ** 2 + (body.y - 800) ** 2 >= 25**2
    body = (game := pickle.loads(pickle.dumps(game))).balls[0].body
    body.x, body.y = 395, 700
    assert of_type(events.Bounced, finish(game))


def test_a_ball_that_is_stuck_in_a_finale_pays_the_slot_below_it():
    seen = throw(
        arcade(peg("orange", 300, 400), arc("block", 300, 400, 80, 0, 360)), 302, 360, 0, 0
    )
    assert [event.slot for event in of_type(events.PrizeWon, seen)] == [1]
    assert [event.times for event in of_type(events.MeterRaised, seen)] == [10]
    assert of_type(events.BallLost, seen)


def test_slots_that_are_too_narrow_have_no_posts():
    game = arcade(peg("orange", 500, 300), ball_radius=40)
    light(game, 0)
    game.balls[0].body.x, game.balls[0].body.y, game.balls[0].body.vx = 395, 700, 0
    assert not of_type(events.Bounced, finish(game))


def test_a_shot_with_no_orange_spoils_the_third_medal_and_no_balls_is_a_loss():
    game = arcade(peg("orange", 500, 300), balls=2)
    throw(game, 50, 790, 0, 500)
    lost = game.copy()
    shoot(game)
    throw(lost, 50, 790, 0, 500)
    assert (game.status, game.is_flawless(), lost.status) == ("won", False, "lost")


# Duels


def test_two_seats_take_turns_each_with_its_own_balls_and_score():
    game = arcade(peg("blue", 505, 300), box("block", 0, 0, 1, 1), *HIDDEN, players=2, balls=3)
    assert (game.has_choice(0), game.has_choice(1), game.step([None, 0])) == (True, False, [])
    turns = []
    for _ in range(4):
        seat, shot = game.turn, game.preview(0)
        before = game.scores[seat]
        shoot(game)
        assert (game.scores[seat] - before, shot.caught) == (shot.score, 0)
        turns.append((seat, game.describe()["balls_of"]))
    assert turns == [(0, [1, 2]), (1, [1, 1]), (0, [0, 1]), (1, [0, 0])]
    assert (game.status, game.scores, game.winners) == ("won", [1100, 0], [0])


def test_whoever_has_balls_left_plays_on_and_only_the_biggest_shots_earn_one():
    game = arcade(players=2, balls=1)
    for seat, points in [(0, 39_999), (1, 40_000), (1, 0)]:
        assert game.has_choice(seat)
        game.step([9000, 9000])
        game.score(points)
        finish(game)
    assert game.winners == [1]


def test_a_duels_finale_pays_a_fifth_and_each_seat_for_its_own_spare_balls():
    game = arcade(FAR_ORANGE, players=2)
    light(game, 0)
    game.balls[0].body.x, game.balls[0].body.y, game.balls[0].body.vx = 500, 700, 0
    finish(game)
    assert game.breakdown() == {
        "Pegs": [150, 0],
        "Finale": [20_000, 0],
        "Spare balls": [10_000, 12_000],
    }


@pytest.mark.parametrize(("angle", "status"), [(0, "won"), (-9000, "lost")])
def test_a_duel_against_a_rival_is_won_only_by_beating_it(angle, status):
    level = board(peg("orange", 500, 500, radius=60), balls=1)
    (result,) = dotcade.run("pegs", level, lambda game, seat: angle, rival="novice")
    assert result.status == status


def test_each_agent_of_a_duel_acts_in_its_turn():
    with pytest.raises(ValueError, match="no rival"):
        parallel_env("pegs", rival="adept")
    env = parallel_env("pegs", players=2)
    env.reset(seed=1)
    for seat in (0, 1, 0):
        expected = env.game.scores
        expected[seat] += env.game.preview([-1000, 2000][seat]).score
        seen, _, _, _, infos = env.step({"player_0": 160, "player_1": 220})
        assert env.game.scores == expected
        assert infos[f"player_{1 - seat}"]["has_choice"]
        bonus = env.game.board.place(env.game.card.bonus_peg)
        ending = [env.game.meter / 10, bonus[0] / 1000, bonus[1] / 800, 1 - seat]
        assert seen["player_0"][-5:] == pytest.approx([*ending, env.game.balls_of(seat) / 20])


def test_the_grid_has_a_channel_for_the_bonus_peg():
    env = parallel_env("pegs", level=board(*GRID), mode="arcade", observation="grid")
    env.reset(seed=2)
    for _ in range(3):
        x, y = env.game.board.place(env.game.card.bonus_peg)
        assert env.state()[int(y / 20), int(x / 20), 6] == 1
        assert env.state()[:, :, 6].sum() <= 9
        env.step({"player_0": 0})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 2, "mode": "original"}, "belongs to Arcade"),
        ({"rival": "adept", "players": 1}, "2 players"),
        ({"rival": "me.py:bot"}, "novice, adept, expert"),
        ({"daily": "today", "level": "Smile"}, "give no level"),
        ({"daily": "today", "mode": "original"}, "belongs to Arcade"),
    ],
)
def test_options_that_clash_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        dotcade.new_game("pegs", **options)


def test_the_date_alone_decides_the_daily_challenge():
    def digest(day, seed):
        game = dotcade.new_game("pegs", seed=seed, daily=day)
        wait(game)
        return game.digest()

    assert digest("2027-03-01", 1) == digest("2027-03-01", 2) != digest("2027-03-02", 1)
    week = [dotcade.set_up("pegs", daily=f"2027-03-0{day}") for day in range(1, 6)]
    assert len({s.level.name for s in week}) == len({str(s.rules) for s in week}) == 5
