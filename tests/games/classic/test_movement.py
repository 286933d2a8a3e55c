"""The rules that both maze games share, as Classic plays them."""

import itertools
import math

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from dotcade import events, new_game
from tests.mazes import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    at,
    ghost,
    of_type,
    player,
    start,
    tiles_visited,
    wait,
)

JUNCTION = (
    "########",
    "###.####",
    "### ####",
    "#P     #",
    "########",
)


def place(game):
    return game.players[0].position(game.maze, game.clock)


def test_nothing_moves_until_a_players_first_direction():
    game = new_game("classic", ghost_seats=[0])
    before = game.describe()
    assert game.step([None, RIGHT], 5000) == []
    assert game.describe() == {**before, "tick": 5000}
    assert {a["heading"] for a in before["players"] + before["ghosts"]} == {"left"}
    assert game.step([LEFT, None], 100)[0] == events.Started(5001)
    assert {g["mode"] for g in game.describe()["ghosts"]} == {"chase"}


def test_a_ghosts_first_move_may_go_any_way():
    game = start("#########", "#  G   P#", "#######.#", "#########")
    game.step([UP], 5)
    assert at(ghost(game)) == (4, 1)


def test_the_tile_changes_halfway():
    game = start(*JUNCTION)
    game.step([RIGHT], 3)
    assert (at(player(game)), place(game)) == ((1, 3), (1.375, 3))
    wait(game)
    assert (at(player(game)), place(game)) == ((2, 3), (1.5, 3))


def test_a_wall_stops_a_player_at_a_centre_until_it_is_sent_an_open_way():
    game = start(*JUNCTION)
    game.step([RIGHT], 100)
    game.step([DOWN], 100)
    assert place(game) == (6, 3)
    game.step([LEFT], 8)
    assert place(game) == (5, 3)


def test_a_first_direction_into_a_wall_starts_the_ghosts_but_not_the_player():
    game = start("########", "#. P  G#", "########")
    game.step([UP], 9)
    assert (at(player(game)), at(ghost(game))) == ((3, 1), (5, 1))


@pytest.mark.parametrize("pressed", range(1, 20))
def test_a_turn_is_taken_if_pressed_before_or_inside_the_junction(pressed):
    game = start(*JUNCTION)
    game.step([RIGHT], pressed)
    game.step([UP], 100)
    assert game.status == "won"


def test_a_turn_pressed_after_the_junction_is_missed():
    game = start(*JUNCTION)
    game.step([RIGHT], 20)
    game.step([UP], 100)
    assert at(player(game)) == (6, 3)


@pytest.mark.parametrize("pressed", [2, 13])
def test_a_requested_turn_can_be_replaced(pressed):
    game = start(*JUNCTION)
    game.step([RIGHT], pressed)
    game.step([UP])
    game.step([DOWN], 100)
    assert at(player(game)) == (6, 3)


def test_a_late_turn_cuts_the_corner():
    game = start(*JUNCTION)
    game.step([RIGHT], 19)
    game.step([UP])
    assert place(game) == (3.25, 2.875)


def test_reversing_takes_effect_at_once():
    game = start(*JUNCTION)
    game.step([RIGHT], 10)
    game.step([LEFT])
    assert (place(game), player(game)["heading"]) == ((2.125, 3), "left")


@given(st.lists(st.tuples(st.sampled_from([UP, LEFT, DOWN, RIGHT]), st.integers(1, 9))))
@example([(RIGHT, 2), (UP, 5)])  # A turn pressed as late as can be.
def test_a_player_glides_and_is_drawn_in_its_own_tile(presses):
    game = start("#######", "#   # #", "# P   #", "#   # #", "#####.#", "#######")
    for direction, ticks in presses:
        for command in [direction] + [None] * ticks:
            before = place(game)
            game.step([command])
            assert math.dist(before, place(game)) < 0.18  # An eighth of a tile on each axis.
            assert all(
                abs(a - b) <= 0.5 for a, b in zip(place(game), at(player(game)), strict=True)
            )


@pytest.mark.parametrize(
    ("direction", "lands"), [(LEFT, (4, 2)), (RIGHT, (0, 2)), (UP, (2, 4)), (DOWN, (2, 0))]
)
def test_floor_on_an_edge_joins_the_opposite_edge(direction, lands):
    game = start("## ##", "#. ##", "  P  ", "## ##", "## ##")
    game.step([direction], 24)
    assert at(player(game)) == lands


def test_an_edge_with_wall_opposite_is_closed():
    game = start("#####", " P .#", "#####")
    game.step([LEFT], 50)
    assert at(player(game)) == (0, 1)
    assert not game.maze.wraps_x


@pytest.mark.parametrize("across_the_edge", [False, True])
@pytest.mark.parametrize("speeds", list(itertools.product([1, 7, 7.5, 13, 30], repeat=2)))
def test_actors_that_meet_head_on_always_touch(speeds, across_the_edge):
    for gap, delay in itertools.product(range(5), range(9)):
        row = "P" + " " * gap + "G" + " " * 40
        shift = 1 + gap // 2 if across_the_edge else -5
        row = row[shift:] + row[:shift]
        pocket = "".join("." if c == "P" else "#" for c in row)
        rules = {"player_speed": speeds[0], "ghost_speed": speeds[1]}
        game = start(row, pocket, "#" * len(row), options={"ghost_seats": [0]}, **rules)
        happened = game.step([UP, LEFT], delay + 1)
        happened += game.step([RIGHT, None], math.ceil((gap + 2) * 60 / sum(speeds)))
        assert of_type(events.PlayerHurt, happened), (gap, delay)


def test_eating_the_last_item_wins_before_contact_is_judged():
    game = start("######", "#P .G#", "######", ghost_speed=5)
    game.step([RIGHT], 11)
    assert at(ghost(game)) == (3, 1)
    assert [type(event) for event in wait(game)] == [events.FoodEaten, events.Won]
    assert game.scores == [5]


def test_nothing_moves_after_the_end():
    game = start("#########", "#P.    G#", "#########")
    game.step([RIGHT], 100)
    digest = game.digest()
    assert (game.status, game.tick) == ("won", 4)
    assert game.step([LEFT], 100) == []
    assert game.digest() == digest


def test_a_sealed_ghost_and_unreachable_items_do_not_stop_a_win():
    game = start("##########", "#P..#G#.G#", "##########")
    assert game.describe()["food_left"] == 2
    game.step([RIGHT], 100)
    assert game.status == "won"


def test_items_are_left_out_by_who_is_in_the_game():
    rows = ("########", "#P.#Q..#", "########")
    assert start(*rows).describe()["food_left"] == 3
    assert start(*rows, options={"players": 1}).describe()["food_left"] == 1


RING = (
    "#########",
    "#   G   #",
    "# ### # #",
    "#       #",
    "#########",
    "#P.######",
    "#########",
)


def test_a_seat_takes_commands_and_remembers_a_turn():
    game = start(*RING, options={"ghost_seats": [0]})
    game.step([UP, RIGHT])
    game.step([None, DOWN])
    assert tiles_visited(game, 22) == [(4, 1), (5, 1), (5, 2), (5, 3)]


def test_a_seat_cannot_turn_back_or_stop_and_keeps_its_speed():
    game = start(*RING, options={"ghost_seats": [0]})
    game.step([UP, LEFT])
    game.step([None, RIGHT])
    path = tiles_visited(game, 598)
    assert path[:5] == [(4, 1), (3, 1), (2, 1), (1, 1), (1, 2)]
    assert len(path) == 71
    game = start(*RING, options={"ghost_seats": [0]})
    game.step([UP, RIGHT])
    game.step([None, DOWN])  # Which ends at a wall, with a way to each side.
    assert tiles_visited(game, 40)[3:5] == [(5, 3), (4, 3)]


@pytest.mark.parametrize("pressed", [UP, LEFT, DOWN, RIGHT])
def test_a_seat_steers_itself_while_leaving_or_eaten(pressed):
    def path(game, ticks):
        tiles = []
        for _ in range(ticks):
            game.step([UP, pressed])
            tiles.append(at(ghost(game)))
        return [tile for tile, _ in itertools.groupby(tiles)]

    game = start(
        "#########",
        "#P      #",
        "#.##-## #",
        "###   # #",
        "###G  # #",
        "#########",
        options={"ghost_seats": [0]},
    )
    way_out = [(3, 4), (3, 3), (4, 3), (4, 2), (4, 1)]
    assert path(game, 32) == way_out
    snapshot = game.snapshot()
    state = snapshot["state"]["ghosts"][0]
    state.update(mode="eaten", behind="right")
    state["actor"].update(x=6, y=1, heading="left", way_out="left", past_centre=0)
    assert path(game.restored(snapshot), 60) == [(6, 1), (5, 1), *reversed(way_out)]


def test_a_seat_cannot_stop_by_turning_over_and_over():
    game = new_game("classic", ghost_seats=[0])
    game.step([LEFT, LEFT], 56)
    tiles = set()
    for turn in range(30):
        game.step([None, turn % 2], 4)
        tiles.add(at(ghost(game)))
    assert len(tiles) > 12
