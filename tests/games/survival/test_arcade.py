import pytest

from dotcade import events, new_game
from dotcade.catalog import GAMES
from tests.mazes import LEFT, LIGHTNING, RIGHT, UP, arcade, at_stage, of_type, wait


def test_a_run_adds_a_ghost_a_stage_until_there_are_six_and_each_maze_is_new():
    game, mazes, newcomers = new_game("survival", mode="arcade"), set(), []
    assert (game.lives, game.describe()["food_left"] < 200) == (3, True)
    for stage in range(1, 8):
        mazes.add(at_stage(game, stage).layout.rows)
        newcomers.append([game.layout.strategies[each.index] for each in game.newcomers()])
    assert newcomers == [
        ["manhattan", "predictive"],
        ["ambush"],
        ["pinch"],
        ["astar"],
        ["hybrid"],
        [],
        [],
    ]
    assert len(mazes) == 7


def test_lightning_is_charged_by_eating_and_costs_nothing():
    game = arcade("#P" + "." * 90 + "#G #G #", game="survival")
    game.step([RIGHT], 39 * 15)
    assert not of_type(events.LightningStruck, game.step([LIGHTNING]))
    assert len(of_type(events.LightningCharged, wait(game, 20 * 15))) == 1
    before = game.scores
    (struck,) = of_type(events.LightningStruck, game.step([LIGHTNING]))
    assert (struck.points, game.scores, game.describe()["lightning_charge"]) == (0, before, 0)


def test_a_ghost_that_a_wall_traps_finds_a_player_who_stops_eating():
    rows = ["#######", "#  P .#", "# #####", "#  G  #", "#######", *["#######"] * 6]
    game = arcade(*rows, game="survival", strategies=["manhattan"])
    (lost,) = of_type(events.LifeLost, game.step([UP], 900))
    assert 8 * 60 < lost.tick < 13 * 60


def test_a_turn_of_versus_does_not_inherit_the_last_ones_charge():
    game = arcade("#.P...G#", game="survival", options={"versus": True}, ghost_speed_factor=0.001)
    game.step([RIGHT, None], 60)
    assert (game.is_between_rounds(), game.describe()["lightning_charge"]) == (True, 3 / 40)
    wait(game, 120)
    assert game.describe()["lightning_charge"] == 0


def test_a_levels_own_lives_hold_in_arcade_mode():
    assert arcade("#.P#", game="survival", lives=1).lives == 1


@pytest.mark.parametrize(
    "level", [None, *GAMES["survival"].levels], ids=lambda level: getattr(level, "name", "run")
)
def test_a_still_player_is_soon_caught(level):
    assert of_type(events.LifeLost, new_game("survival", level, mode="arcade").step([LEFT], 1800))
