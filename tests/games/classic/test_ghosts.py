"""Modes, targets, steering and the house."""

import itertools
import math
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotcade import events, new_game
from tests.mazes import (
    DOWN,
    LEFT,
    RIGHT,
    STEPS,
    UP,
    at,
    distances,
    ghost,
    marked,
    neighbours,
    of_type,
    player,
    random_rows,
    start,
    tiles_visited,
    wait,
    wait_until,
)

CAST = ["blinky", "pinky", "inky", "clyde"]
ROOM = ["#" * 21, *["#" + " " * 19 + "#"] * 17, "#." + " " * 18 + "#", "#" * 21]
# The player has a cell with two pellets, and the ghost a long corridor of its own.
APART = ["#.Poo" + "#" * 245, "#" * 250, "#G" + " " * 247 + "#", "#" * 250]


def changes(happened):
    return [(event.tick, event.mode) for event in of_type(events.ModeChanged, happened)]


def put(game, mode, **actor):
    """The game with its first ghost in another state."""
    snapshot = game.snapshot()
    state = snapshot["state"]["ghosts"][0]
    state.update(mode=mode, mode_ticks=10_000 if mode != "eaten" else 0)
    state["actor"].update(actor)
    return game.restored(snapshot)


def test_chase_and_scatter_take_turns():
    assert changes(start(*APART).step([UP], 2760)) == [
        (1200, "scatter"),
        (1380, "chase"),
        (2580, "scatter"),
        (2760, "chase"),
    ]
    quick = start(*APART, chase_seconds=1, scatter_seconds=2)
    assert changes(quick.step([UP], 200)) == [(60, "scatter"), (180, "chase")]


@pytest.mark.parametrize("waited", [10, 1210])
def test_a_pellet_frightens_a_second_restarts_the_fright_and_then_comes_chase(waited):
    game = start(*APART)
    game.step([UP], waited)
    happened = changes(game.step([RIGHT], 400))
    assert happened == [(waited + 4, "frightened"), (waited + 12 + 360, "chase")]


def test_a_frightened_ghost_covers_half_the_tiles():
    game = start(*APART, fright_seconds=20)
    game.step([RIGHT], 20)
    assert len(tiles_visited(game, 600)) - 1 == 35


@pytest.mark.parametrize(("y", "directions"), [(1, {"left", "down"}), (9, {"up", "left", "down"})])
def test_a_frightened_ghost_takes_each_way_equally_often(y, directions):
    headings = Counter()
    first = start(*marked(ROOM, P=[(1, y)], o=[(2, y)], G=[(12, y)]), ghost_speed=3)
    for game in map(first.copy, range(1200)):
        game.step([RIGHT], 40)
        assert ghost(game)["target"] is None
        headings[ghost(game)["heading"]] += 1
    assert set(headings) == directions
    assert all(abs(count - 1200 / len(directions)) < 60 for count in headings.values())


def corridor(**rules):
    """The ghost is eaten about 60 tiles from its start, next to a spare pellet."""
    row = "#.P" + " " * 5 + "o" + " " * 12 + "o" + " " * 60 + "G#"
    game = start("#" * len(row), row, "#" * len(row), **rules)
    game.step([UP], 570)
    game.step([RIGHT])
    wait_until(game, lambda: ghost(game)["mode"] == "eaten")
    return game


def test_eyes_go_home_at_twice_the_speed_ignoring_pellets_and_the_end_of_the_fright():
    game = corridor(fright_seconds=2)
    assert (game.scores, ghost(game)["target"]) == ([200], [82, 1])
    happened = wait(game, 120)
    assert of_type(events.PelletEaten, happened)
    assert len(tiles_visited(game, 120)) - 1 == 28
    assert (ghost(game)["mode"], game.scores) == ("eaten", [200])
    wait_until(game, lambda: ghost(game)["mode"] != "eaten")
    assert (at(ghost(game)), ghost(game)["mode"], game.scores) == ((82, 1), "chase", [200])


def test_a_ghost_eaten_on_its_start_is_harmless_until_the_player_has_left():
    game = start("######", "#.PoG#", "######", ghost_speed=0.1)
    game.step([RIGHT], 600)
    assert (ghost(game)["mode"], game.scores) == ("eaten", [200])
    game.step([LEFT], 6)
    assert (ghost(game)["mode"], game.scores) == ("chase", [200])


def test_a_ghost_stays_eaten_for_a_second():
    game = start("########", "#.PoG  #", "########", ghost_speed=0.1)
    assert changes(game.step([RIGHT], 100))[1:] == [(12, "eaten"), (72, "chase")]


@pytest.mark.parametrize("direction", [UP, LEFT, DOWN, RIGHT])
def test_chase_targets(direction):
    rows = marked(ROOM, P=[(10, 9)], G=[(3, 2), (4, 2), (5, 2), (19, 17)])
    game = start(*rows, ghost_speed=0.01)
    game.step([direction])
    dx, dy = STEPS[direction.name.lower()]
    assert [(g["strategy"], g["target"]) for g in game.describe()["ghosts"]] == [
        ("blinky", [10, 9]),
        ("pinky", [10 + 4 * dx, 9 + 4 * dy]),
        ("inky", [2 * (10 + 2 * dx) - 3, 2 * (9 + 2 * dy) - 2]),
        ("clyde", [10, 9]),
    ]


def test_inky_with_no_blinky_mirrors_its_own_tile():
    game = start(*marked(ROOM, P=[(10, 9)], G=[(1, 1), (5, 2)]), strategies=["pinky", "inky"])
    assert ghost(game, 1)["target"] == [11, 16]


@pytest.mark.parametrize(("tile", "target"), [((2, 9), [10, 9]), ((3, 6), [0, 19])])
def test_clyde_keeps_his_distance(tile, target):
    game = start(*marked(ROOM, P=[(10, 9)], G=[tile]), strategies=["clyde"])
    assert ghost(game)["target"] == target


def test_scatter_targets_are_the_corners_and_the_cast_goes_round_again():
    rows = marked(ROOM, P=[(10, 9)], G=[(x, 2) for x in range(1, 6)])
    game = start(*rows, chase_seconds=0.1)
    game.step([UP], 6)
    targets = [g["target"] for g in game.describe()["ghosts"]]
    assert targets == [[20, 0], [0, 0], [20, 19], [0, 19], [20, 0]]


@pytest.mark.parametrize(
    ("tile", "heading"), [((8, 7), "up"), ((8, 11), "left"), ((12, 11), "down"), ((12, 7), "up")]
)
def test_ties_go_up_left_down_right(tile, heading):
    game = start(*marked(ROOM, P=[tile], G=[(10, 9)]))
    game.step([UP])
    assert ghost(game)["heading"] == heading


@given(st.integers(0, 10**6), st.sampled_from(CAST))
def test_a_ghost_takes_the_neighbour_nearest_its_target_and_never_turns_back(seed, strategy):
    rows = random_rows(seed)
    rng = random.Random(seed)
    cell = ["#" * len(rows[0]), "P.#".ljust(len(rows[0]), "#"), "#" * len(rows[0])]
    rows = marked(rows + cell, G=[(0, 0)])
    game = start(*rows, strategies=[strategy], chase_seconds=rng.uniform(0.3, 2), scatter_seconds=1)
    game.step([UP])
    before, expected = (0, 0), None
    for _ in range(30):
        wait_until(game, lambda: at(ghost(game)) != before)  # noqa: B023
        tile, target = at(ghost(game)), ghost(game)["target"]
        assert expected in (None, tile)
        ahead = [other for other in neighbours(rows, *tile) if other != before] or [before]
        before, expected = tile, min(ahead, key=lambda other: math.dist(other, target))


def test_no_ghost_turns_back_in_whole_games():
    rng = random.Random(1)
    game = new_game("classic", seed=1, rules={"fright_seconds": 30})
    paths, eaten = [[at(g)] for g in game.describe()["ghosts"]], 0
    for _ in range(5000):
        eaten += len(of_type(events.GhostEaten, game.step([rng.randrange(4)], 3)))
        for path, each in zip(paths, game.describe()["ghosts"], strict=True):
            path += [at(each)] * (at(each) != path[-1])
    assert eaten
    assert all(a != b for path in paths for a, b in zip(path, path[2:], strict=False))


@pytest.mark.parametrize("seed", range(12))
def test_an_eaten_ghost_gets_home_from_every_tile_and_heading(seed):
    rows = random_rows(seed, most=9, walls=0.35)
    game = start(*marked(rows, G=[(0, 0)], P=[(1, 0)]), player_speed=0.01, ghost_speed=30)
    game.step([UP])
    for (x, y), direction in itertools.product(distances(rows, (0, 0)), STEPS):
        dx, dy = STEPS[direction]
        if (x, y) != (0, 0) and rows[(y + dy) % len(rows)][(x + dx) % len(rows[0])] != "#":
            facing = {
                "x": x,
                "y": y,
                "heading": direction,
                "way_out": direction,
                "past_centre": 0,
                "speed": 1,
            }
            snapshot = put(game, "frightened", **facing).snapshot()
            snapshot["state"]["players"][0]["actor"].update(x=x, y=y)
            snapshot["state"]["players"][0]["hurt_ticks"] = 0
            happened = wait(game.restored(snapshot), 4 * len(rows) * len(rows[0]) + 61)
            assert [mode for _, mode in changes(happened)][:2] == ["eaten", "chase"], (
                x,
                y,
                direction,
            )


@pytest.mark.parametrize("mode", ["chase", "scatter", "frightened", "eaten"])
@pytest.mark.parametrize("direction", STEPS)
def test_every_mode_crosses_every_opening(mode, direction):
    game = start("### ###", "#P# #.#", "#.# ###", "   G   ", "### ###", "### ###", "### ###")
    game.step([UP])
    dx, dy = STEPS[direction]
    game = put(
        game, mode, x=3 + 2 * dx, y=3 + 2 * dy, heading=direction, way_out=direction, past_centre=0
    )
    assert tiles_visited(game, 45)[2:4] == [(3 - 3 * dx, 3 - 3 * dy), (3 - 2 * dx, 3 - 2 * dy)]


HOUSE = (
    "###########",
    "#P o  G   #",
    "# ###-### #",
    "# # G G # #",
    "# #G    # #",
    "# ####### #",
    "#        .#",
    "###########",
)


def test_ghosts_leave_the_house_two_seconds_apart_by_the_shortest_path():
    game = start(*HOUSE)
    game.step([UP])
    for index, released, steps in [(1, 0, 3), (2, 120, 3), (3, 240, 5)]:
        wait_until(game, lambda: ghost(game, index)["y"] == 1)  # noqa: B023
        assert game.tick == released + math.ceil((steps - 0.5) * 60 / 7)


def test_players_and_hunting_ghosts_do_not_pass_a_door():
    game = start(*marked(HOUSE, **{" ": [(3, 1)]}))
    game.step([RIGHT], 32)
    game.step([DOWN], 8)
    assert at(player(game)) == (6, 1)
    # With the player waiting beyond the house, the door is the ghost's nearest way.
    game = start(*marked(HOUSE, **{" ": [(1, 1)]}, P=[(5, 6)]))
    game.step([DOWN])
    visited = tiles_visited(game, 600)
    assert (visited.count((5, 1)) > 1, (5, 2) in visited) == (True, False)


@pytest.mark.parametrize(("index", "home"), [(0, [5, 3]), (3, [3, 4])])
def test_home_is_the_start_if_inside_else_the_nearest_house_tile(index, home):
    game = start(*HOUSE)
    snapshot = game.snapshot()
    snapshot["state"]["ghosts"][index]["mode"] = "eaten"
    assert ghost(game.restored(snapshot), index)["target"] == home


def test_an_eaten_ghost_recovers_in_the_house_and_comes_out_again():
    game = start(*HOUSE)
    game.step([RIGHT])
    wait_until(game, lambda: ghost(game)["mode"] == "eaten")
    wait_until(game, lambda: ghost(game)["mode"] == "chase")
    assert at(ghost(game)) == (5, 3)
    assert wait_until(game, lambda: ghost(game)["y"] == 1) < 70
