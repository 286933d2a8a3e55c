import pytest

from dotcade import events, new_game
from dotcade.catalog import GAMES
from tests.mazes import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    arcade,
    at,
    at_stage,
    ghost,
    of_type,
    player,
    start,
    wait,
    wait_until,
)

STILL = {"ghost_speed": 0.01}


def points_of(kind, happened):
    return [event.points for event in of_type(kind, happened)]


def test_three_catches_end_the_game_and_each_names_its_ghost():
    game = arcade("#G#.P G#")
    for left in (2, 1, 0):
        (lost,) = of_type(events.LifeLost, game.step([RIGHT], 200))
        assert (lost.lives_left, lost.ghost, game.scores) == (left, 1, [0])
    assert (game.status, game.winners) == ("lost", [])


def test_ghosts_pay_double_each_time_on_one_pellet_and_a_new_pellet_starts_again():
    game = arcade("#.PoGGGGGoG #", **STILL)
    assert points_of(events.GhostEaten, game.step([RIGHT], 100)) == [200, 400, 800, 1600, 1600, 200]


def test_food_pays_more_the_longer_you_go_uncaught():
    game = arcade("#.P" + "." * 130 + "G#", **STILL)
    assert (
        points_of(events.FoodEaten, game.step([RIGHT], 2000)) == [10] * 60 + [20] * 60 + [30] * 10
    )
    assert points_of(events.FoodEaten, game.step([LEFT], 20)) == [10]


def test_fruit_comes_twice_and_grows_in_worth_and_does_not_wait():
    game = arcade("#F P..........#")
    assert game.describe()["fruit"] is None
    happened = game.step([RIGHT], 26)
    assert game.describe()["fruit"] == {"x": 1, "y": 0, "points": 200}
    assert points_of(events.FruitEaten, game.step([LEFT], 100)) == [200]
    happened += game.step([RIGHT], 84) + game.step([LEFT], 20) + game.step([RIGHT], 1)
    assert points_of(events.FruitAppeared, happened) == [200, 400]
    slow = arcade("#F P...#", "###.####", "###.####")
    (came,) = of_type(events.FruitAppeared, slow.step([RIGHT], 60))
    wait_until(slow, lambda: not slow.ask.fruit())
    assert slow.tick - came.tick == 9 * 60


def test_a_life_is_gained_at_each_step_of_score():
    game = arcade("#P" + "." * 20 + "#")
    gained = []
    for score in (9_980, 9_990, 20_000, 29_990):
        game.points[0] = score
        gained.append(len(of_type(events.LifeGained, game.step([RIGHT], 9))))
    assert (gained, game.describe()["lives"]) == ([0, 1, 0, 1], 5)


def test_blinky_alone_speeds_up_as_the_food_runs_out():
    game = arcade("#P" + "." * 12 + "#G #G #")
    usual, speeds = game.ghosts[0].speed, set()
    while game.status == "playing":
        speeds.add(tuple(round(each.speed / usual, 2) for each in game.ghosts))
        game.step([RIGHT])
    assert speeds == {(1, 1), (1.1, 1), (1.2, 1)}


def test_a_ghost_finds_its_way_round_a_wall_that_traps_an_original_one():
    rows = [
        "#########",
        "#   P  .#",
        "# #######",
        "# #   ###",
        "# # # ###",
        "#   G ###",
        "#########",
    ]
    rules = {"scatter_seconds": 0, "chase_seconds": 999}
    assert not of_type(events.PlayerHurt, start(*rows, **rules).step([UP], 3000))
    assert of_type(events.LifeLost, arcade(*rows, **rules).step([UP], 300))


def test_a_run_has_the_six_mazes_and_then_its_seeds_own_each_harder_than_the_last():
    game, names, paces = new_game("classic", mode="arcade", seed=1), [], []
    for stage in range(1, 10):
        described = at_stage(game, stage).describe()
        assert (described["stage"], described["food_left"]) == (stage, len(game.ask.food()))
        names.append(described["maze"])
        paces.append((game.stage.ghost_speed, -game.stage.fright_ticks))
    assert names[:6] == [level.name for level in GAMES["classic"].levels]
    assert all(list(each) == sorted(set(each)) for each in zip(*paces, strict=True))
    other = at_stage(new_game("classic", mode="arcade", seed=2), 9)
    assert other.layout.rows != game.layout.rows


def test_one_maze_alone_is_won_with_its_bonuses():
    game = arcade("#P" + "." * 30 + "#")
    happened = game.step([RIGHT], 1000)
    assert [(e.source, e.points) for e in of_type(events.BonusScored, happened)] == [
        ("Speed", 175),
        ("No life lost", 1000),
    ]
    assert (game.status, game.is_flawless()) == ("won", True)


def test_a_win_after_a_lost_life_is_not_flawless():
    game = arcade("#.PG#", **STILL)
    game.step([RIGHT], 60)
    game.step([LEFT], 60)
    assert (game.status, game.is_flawless(), list(game.breakdown())) == ("won", False, ["Food"])


def test_two_players_have_their_own_lives_and_the_last_one_in_plays_on():
    game = arcade("#.PG#", "#####", "#Q.G#", "#.###", "#####", **STILL)
    for left in (2, 1, 0):
        game.step([RIGHT, None], 12)
        assert [player(game, seat)["lives"] for seat in (0, 1)] == [left, 3]
        assert (game.is_waiting_to_start(), at(player(game))) == (False, (2, 0))
        wait(game, 200)
    game.step([LEFT, DOWN], 30)
    assert (game.status, game.scores, game.has_choice(0)) == ("playing", [0, 10], False)
    game.step([None, UP], 20)
    for _ in range(3):
        game.step([None, RIGHT], 60)
    assert (game.status, game.winners, ghost(game)["x"]) == ("lost", [1], 3)


@pytest.mark.parametrize("level", GAMES["classic"].levels, ids=lambda level: level.name)
def test_a_still_player_is_soon_caught(level):
    assert of_type(events.LifeLost, new_game("classic", level, mode="arcade").step([UP], 1800))
