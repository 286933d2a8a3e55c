"""Scoring, rounds, roles, fright, lightning, territory and speeds."""

import pytest
from msgspec.structs import replace

import dotcade
from dotcade import events, new_game
from dotcade.catalog import built_in_levels
from dotcade.games.survival.kind import RELAXED
from tests.mazes import (
    DOWN,
    LEFT,
    LIGHTNING,
    RIGHT,
    UP,
    at,
    distances,
    ghost,
    marked,
    maze,
    neighbours,
    of_type,
    player,
    start,
    tiles_visited,
    wait,
    wait_until,
)

STILL = {"ghost_speed_factor": 0.001}
ROOM = ["#" * 31, *["#" + " " * 29 + "#"] * 28, "#." + " " * 28 + "#", "#" * 31]
OPEN = [" " * 31] * 30 + ["." + " " * 30]


def survive(*rows, **more):
    return start(*rows, game="survival", **more)


def each(game, key):
    return [ghost[key] for ghost in game.describe()["ghosts"]]


def with_score(game, score):
    return game.restored({**game.snapshot(), "scores": [score]})


def test_scores_and_the_round_needs_every_pellet_too():
    game = survive("########", "#P.F-.o#", "########")
    assert game.describe()["food_left"] == 3
    game.step([RIGHT], 60)
    assert (game.scores, game.status) == ([30], "playing")
    assert [type(event) for event in wait(game, 15)] == [
        events.PelletEaten,
        events.RoundWon,
        events.Won,
    ]
    assert game.scores == [80]


@pytest.mark.parametrize("hurried", [False, True])
def test_the_next_round_starts_after_two_seconds_or_at_once(hurried):
    game = survive("########", "#P.   G#", "########", options={"rounds": None})
    game.step([RIGHT], 8)
    if hurried:
        assert game.step([LIGHTNING]) == [events.RoundStarted(9, 2)]
    else:
        game.step([RIGHT])
        wait(game, 118)
        assert game.describe()["round"] == 1
        assert wait(game) == [events.RoundStarted(128, 2)]
    wait(game, 500)
    state = game.describe()
    assert (state["round"], state["food_left"], game.scores) == (2, 1, [10])
    assert (at(player(game)), at(ghost(game))) == ((1, 1), (6, 1))


def test_the_game_is_won_after_its_rounds():
    level = maze("#P.#", game="survival")
    assert dotcade.run("survival", level, rounds=3)[0][1:3] == ("won", 30)


def test_contact_ends_the_game():
    game = survive("#######", "#.P  G#", "#######")
    assert [type(event) for event in game.step([UP], 99)][1:] == [events.LifeLost, events.Lost]


def test_a_lost_life_puts_everyone_back_and_leaves_the_food():
    game = survive("########", "#.P.  G#", "########", **RELAXED)
    for lives in (4, 3, 2, 1):
        game.step([RIGHT], 500)
        state = game.describe()
        assert (state["lives"], state["food_left"], game.status) == (lives, 1, "playing")
        assert (at(player(game)), at(ghost(game))) == ((2, 1), (6, 1))
    game.step([RIGHT], 500)
    assert game.status == "lost"


@pytest.mark.parametrize(
    ("strategies", "modes"),
    [
        (["astar"] * 4, ["chase", "normal", "normal", "ambush"]),
        (["pinch", "astar", "astar", "hybrid"], ["normal", "chase", "ambush", "normal"]),
        (["pinch", "pinch", "pinch", "astar"], ["normal", "normal", "normal", "chase"]),
    ],
)
def test_roles_go_by_distance_with_list_order_breaking_ties(strategies, modes):
    rows = marked(ROOM, P=[(15, 15)], G=[(12, 15), (18, 15), (5, 20), (25, 20)])
    game = survive(*rows, strategies=strategies, **STILL)
    game.step([UP])
    assert each(game, "mode") == modes


def test_roles_are_dealt_every_beat_and_across_the_wrap():
    game = survive(*marked(OPEN, P=[(1, 5)], G=[(6, 5), (28, 5)]), **STILL)
    game.step([RIGHT], 14)
    assert each(game, "mode") == ["ambush", "chase"]
    wait(game)
    assert each(game, "mode") == ["chase", "ambush"]


@pytest.mark.parametrize("beats", [60, 7])
def test_a_pellet_frightens_every_ghost_for_its_beats(beats):
    game = survive("#.Po#G  #G  #", fright_beats=beats)
    game.step([RIGHT], 8 + beats * 15 - 1)
    assert each(game, "mode") == ["frightened"] * 2
    wait(game)
    assert "frightened" not in each(game, "mode")


def test_an_eaten_ghost_waits_four_beats_on_its_start_and_gets_no_role_during_the_fright():
    game = survive("#.Po" + " " * 8 + "G#", strategies=["astar"], options={"ghost_seats": [0]})
    game.step([RIGHT, LEFT])
    wait_until(game, lambda: game.scores == [250])
    game.step([LEFT, None], 59)
    assert (at(ghost(game)), ghost(game)["mode"], ghost(game)["waiting"]) == (
        (12, 0),
        "normal",
        True,
    )
    assert game.snapshot()["state"]["ghosts"][0]["trail"] == []
    wait(game, 10)
    assert (at(ghost(game)), ghost(game)["mode"]) == ((11, 0), "normal")


def test_a_ghost_eaten_on_its_start_is_harmless_until_the_player_has_left():
    game = survive("#.PoG#", **STILL)
    game.step([RIGHT], 2000)
    assert (game.status, game.scores) == ("playing", [250])
    game.step([LEFT], 15)
    game.step([RIGHT], 15)
    assert game.status == "lost"


def test_lightning_strikes_the_closest_pair_across_the_wrap_and_scatters_all():
    rows = marked(OPEN, P=[(15, 25)], G=[(1, 5), (10, 5), (14, 5), (29, 5)])
    game = with_score(survive(*rows, **STILL), 250)
    game.step([RIGHT])
    assert of_type(events.LightningStruck, game.step([LIGHTNING]))[0].ghosts == (0, 3)
    game.step([LIGHTNING], 299)
    assert (game.scores, each(game, "mode")) == ([150], ["scatter"] * 4)
    assert each(game, "slowed") == [True, False, False, True]
    wait(game)
    assert "scatter" not in each(game, "mode")
    assert not any(each(game, "slowed"))


def test_scattering_ghosts_make_for_the_origin():
    game = with_score(survive(*marked(OPEN, P=[(15, 15)], G=[(4, 3), (27, 28)])), 100)
    game.step([RIGHT])
    game.step([LIGHTNING], 290)
    assert all({x, y} <= {0, 1, 30} for x, y in map(at, game.describe()["ghosts"]))


@pytest.mark.parametrize(("score", "row"), [(99, "#.P #G #G #"), (100, "#.P #G #")])
def test_lightning_needs_100_points_and_two_ghosts(score, row):
    game = with_score(survive(row), score)
    game.step([UP])
    assert not game.describe()["lightning_ready"]
    assert (game.step([LIGHTNING]), game.scores) == ([], [score])


def test_fright_overrides_scatter():
    game = with_score(survive("#.Po#G #G #"), 100)
    game.step([RIGHT])
    game.step([LIGHTNING], 10)
    assert (each(game, "mode"), each(game, "slowed")) == (["frightened"] * 2, [True] * 2)


@pytest.mark.parametrize(
    ("rows", "tile", "ghosts", "inside"),
    [
        (ROOM, (15, 15), [(10, 10), (20, 10), (15, 20)], True),
        (ROOM, (15, 10), [(10, 10), (20, 10), (15, 20)], False),
        (ROOM, (15, 15), [(10, 10), (12, 12), (20, 20)], False),
        (ROOM, (15, 15), [(10, 15), (20, 15)], False),
        (ROOM, (2, 15), [(5, 10), (5, 20), (28, 15)], False),
        (OPEN, (2, 15), [(5, 10), (5, 20), (28, 15)], True),
    ],
    ids=["inside", "on an edge", "collinear", "two", "no wrap", "across the wrap"],
)
def test_territory(rows, tile, ghosts, inside):
    game = survive(*marked(rows, P=[tile], G=ghosts))
    game.step([DOWN])
    assert game.describe()["in_territory"] is inside


@pytest.mark.parametrize("factor", [1, 0.5])
@pytest.mark.parametrize("inside", [False, True])
@pytest.mark.parametrize(
    ("mode", "index", "speed", "struck"),
    [
        ("chase", 0, 1.5, False),
        ("normal", 1, 1, False),
        ("ambush", 3, 1.25, False),
        ("scatter", 3, 1, False),
        ("scatter", 0, 0.5, True),
        ("frightened", 3, 1, False),
        ("frightened", 0, 0.5, True),
    ],
)
def test_tiles_covered_in_100_beats(mode, index, speed, struck, inside, factor):
    """Everyone paces a cell of their own, so that roles and territory stay as they are."""
    ghosts = [(20, 14), (12, 10), (32, 10), (20, 40 if inside else 1)]
    rows = marked(
        ["#" * 44] * 44, **{" ": [(x + 1, y) for x, y in ghosts] + [(22, 20)], ".": [(21, 19)]}
    )
    level = maze(*marked(rows, P=[(21, 20)], G=ghosts), game="survival", strategies=["astar"] * 4)
    level = replace(
        level, ghosts=tuple(sorted(level.ghosts, key=lambda g: ghosts.index((g.x, g.y))))
    )
    game = new_game("survival", level, rules={"ghost_speed_factor": factor})
    game.step([LEFT])
    snapshot = game.snapshot()
    state = snapshot["state"]
    state["strike_ticks"] = 9999 * (struck or mode == "scatter")
    state["fright_ticks"] = 9999 * (mode == "frightened")
    state["ghosts"][index].update(struck=struck, frightened=mode == "frightened")
    game = game.restored(snapshot)
    wait(game)
    expected = speed * factor * (0.9 if inside else 1)
    tiles = len(tiles_visited(game, 1500, lambda game: ghost(game, index))) - 1
    assert (ghost(game, index)["mode"], game.describe()["in_territory"]) == (mode, inside)
    assert ghost(game, index)["speed"] == pytest.approx(expected)
    assert abs(tiles - 100 * expected) <= 1


@pytest.mark.parametrize(("third", "tiles"), [((128, 10), 110), ((128, 2), 100)])
def test_the_player_is_faster_in_the_territory(third, tiles):
    rows = ["#" * 256] * 5 + ["#" * 70 + "P" + " " * 120 + "." + "#" * 64] + ["#" * 256] * 5
    game = survive(*marked(rows, G=[(1, 0), (254, 0), third]))
    game.step([RIGHT], 1500)
    assert player(game)["x"] - 70 == tiles


def test_a_seat_may_turn_back_at_once():
    game = survive("#.P#    G    #", options={"ghost_seats": [0]})
    game.step([UP, RIGHT], 22)  # Past a centre.
    game.step([None, LEFT])
    assert ghost(game)["heading"] == "left"
    wait(game, 30)
    assert at(ghost(game)) == (7, 0)


def test_a_borrowed_maze_gets_this_games_cast_and_rules():
    game = new_game("survival", "midnight")
    assert each(game, "strategy") == ["astar", "manhattan", "ambush", "predictive"]
    assert each(new_game("classic", "the grid"), "name")[3:] == ["Clyde", "Blinky", "Pinky"]


def test_the_default_maze():
    level = built_in_levels("survival")[0]
    game = new_game("survival")
    assert (level.width, level.height, game.maze.wraps_x, game.maze.wraps_y) == (56, 62, True, True)
    assert at(player(game)) == (28, 28)
    assert [(g["name"], at(g), g["strategy"]) for g in game.describe()["ghosts"]] == [
        ("M1", (2, 2), "astar"),
        ("M2", (52, 2), "manhattan"),
        ("M3", (2, 58), "ambush"),
        ("M4", (52, 58), "predictive"),
        ("M5", (28, 58), "pinch"),
        ("M6", (28, 2), "hybrid"),
    ]
    reached = [level.rows[y][x] for x, y in distances(level.rows, (28, 28))]
    assert (reached.count("o"), reached.count(" "), "".join(level.rows).count("o")) == (8, 1, 8)


@pytest.mark.parametrize("level", built_in_levels("survival"), ids=lambda level: level.name)
def test_a_built_in_maze_is_sound_and_has_no_dead_ends(level):
    assert dotcade.check_level(level) == []
    room = distances(level.rows, (level.players[0].x, level.players[0].y))
    assert all(len(neighbours(level.rows, *tile)) > 1 for tile in room)


def test_every_strategy_has_a_built_in_maze():
    assert len({g.strategy for level in built_in_levels("survival") for g in level.ghosts}) == 8


def test_the_expert_wins_a_short_round():
    assert dotcade.run("survival", "pocket")[0].status == "won"


@pytest.mark.skipif(not dotcade.is_compiled(), reason="takes minutes interpreted")
def test_the_expert_wins_the_default_maze_with_pellets_and_lightning():
    game, bot, happened = new_game("survival", rules=RELAXED), dotcade.new_bot("survival"), []
    while game.status == "playing":
        happened += game.step_to_choice([bot(game, 0)], 60)
    assert game.status == "won"
    assert of_type(events.LightningStruck, happened)
