"""Items, being hurt, and two players."""

import itertools

import pytest
from msgspec.structs import replace

from dotcade import events, new_game
from tests.mazes import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    at,
    ghost,
    maze,
    of_type,
    player,
    start,
    wait,
    wait_until,
)

STILL = {"ghost_speed": 0.01}


def test_each_item_scores_once_and_only_food_is_needed():
    game = start("##########", "#oFP.Fo .#", "##########")
    assert game.step([RIGHT], 24)[1:] == [
        events.FoodEaten(4, 0, 4, 1, 5),
        events.FruitEaten(12, 0, 5, 1, 100),
        events.PelletEaten(20, 0, 6, 1, 0),
    ]
    game.step([LEFT], 24)
    game.step([RIGHT], 100)
    assert (game.scores, game.status) == ([110], "won")


def test_an_item_under_the_start_is_eaten_at_once():
    level = replace(maze("####", "#P.#", "####"), rows=("####", "#..#", "####"))
    game = new_game("classic", level)
    game.step([UP])
    assert game.scores == [5]


def test_a_touch_costs_200_and_a_hurt_player_eats_nothing_and_cannot_be_harmed():
    game = start("##########", "#PG.FoG .#", "##########", **STILL)
    happened = game.step([RIGHT], 100)
    assert happened[1:] == [events.PlayerHurt(4, 0, 2, 1, -200)]
    assert (game.scores, at(player(game)), player(game)["hurt"]) == ([-200], (8, 1), True)


@pytest.mark.parametrize("seconds", [3, 1.5])
def test_hurt_ends_on_time_against_a_wall_and_the_tile_is_then_eaten(seconds):
    game = start("######", "#.PG.#", "######", hurt_seconds=seconds, **STILL)
    game.step([RIGHT], 4)
    for _ in range(int(seconds * 60) - 1):
        game.step([RIGHT])
    assert (player(game)["hurt"], game.scores) == (True, [-200])
    game.step([RIGHT])
    assert (player(game)["hurt"], game.scores) == (False, [-195])


def test_a_hurt_player_does_not_eat_a_frightened_ghost():
    game = start("############", "#.PG  G#Qo.#", "############", **STILL)
    game.step([RIGHT, None], 5)
    game.step([None, RIGHT], 100)
    assert at(player(game)) == at(ghost(game, 1))
    assert (ghost(game, 1)["mode"], game.scores[0]) == ("frightened", -200)


@pytest.mark.parametrize("modes", list(itertools.permutations(["frightened", "chase", "scatter"])))
def test_frightened_ghosts_are_eaten_before_one_strikes_whatever_their_order(modes):
    level = maze("######", "#.P G#", "######", **STILL)
    game = new_game("classic", replace(level, ghosts=level.ghosts * 3))
    game.step([RIGHT])
    snapshot = game.snapshot()
    for state, mode in zip(snapshot["state"]["ghosts"], modes, strict=True):
        state["mode"] = mode
    scored = of_type(events.Scored, wait(game.restored(snapshot), 20))
    assert [event.points for event in scored] == [200, -200]


def test_speeds():
    for rules, expected in [({}, (75, 70)), ({"player_speed": 3, "ghost_speed": 11}, (30, 110))]:
        game = start("#P" + " " * 200 + ".#", "#" * 204, "#G" + " " * 201 + "#", "#" * 204, **rules)
        game.step([RIGHT], 600)
        assert (player(game)["x"] - 1, ghost(game)["x"] - 1) == expected


def test_two_players_pass_through_each_other_and_keep_their_own_scores():
    game = start("###########", "#.P.. .Q .#", "###########")
    game.step([RIGHT, LEFT], 40)
    assert (at(player(game)), at(player(game, 1)), game.scores) == ((7, 1), (2, 1), [10, 5])


def test_an_item_reached_by_both_scores_for_both():
    game = start("########", "#P.F.Q.#", "########")
    game.step([RIGHT, LEFT], 12)
    assert (game.scores, game.describe()["food_left"]) == ([105, 105], 1)


@pytest.mark.parametrize(("item", "points"), [("o", 200), (" ", -200)])
def test_a_ghost_reached_by_both_scores_for_both(item, points):
    game = start("########", f"#P{item}G Q.#", "########", **STILL)
    game.step([RIGHT, LEFT], 12)
    assert game.scores == [points, points]


def test_two_players_share_a_single_start():
    game = start("#####", "#.P.#", "#####", options={"players": 2})
    assert at(player(game)) == at(player(game, 1)) == (2, 1)
    game.step([LEFT, RIGHT], 4)
    assert (game.scores, game.status) == ([5, 5], "won")


@pytest.mark.parametrize(("far", "near"), ["PQ", "QP"])
def test_a_ghost_hunts_the_nearer_player_unless_that_one_is_hurt(far, near):
    game = start("############", f"#{far}.    G {near} #", "############", **STILL)
    assert ghost(game)["target"] == [9, 1]
    game.step([LEFT, LEFT])
    wait_until(game, lambda: player(game, "PQ".index(near))["hurt"])
    assert ghost(game)["target"] == [1, 1]


def test_chance_settles_which_player_is_hunted_on_a_tie():
    headings = []
    for seed in range(200):
        game = start("#########", "#.P G Q.#", "#########", seed=seed)
        game.step([DOWN, None])
        headings.append(ghost(game)["heading"])
    assert 75 < headings.count("left") < 125
    assert headings.count("left") + headings.count("right") == 200
