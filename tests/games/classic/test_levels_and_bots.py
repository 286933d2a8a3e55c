import pytest

import dotcade
from dotcade.catalog import built_in_levels
from tests.mazes import UP, maze, neighbours, start

LEVELS = built_in_levels("classic")
every_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)


def test_the_default_maze():
    level = LEVELS[0]
    tiles = "".join(level.rows)
    assert (level.width, level.height, tiles.count("o"), level.rules) == (28, 31, 4, {})
    assert {"F", "-"} <= set(tiles)
    assert dotcade.new_game("classic").maze.wraps_x


def test_six_mazes_grow_harder():
    rules = [dotcade.set_up("classic", level).rules for level in LEVELS]
    speeds, frights = ([each[key] for each in rules] for key in ("ghost_speed", "fright_seconds"))
    assert len(set(speeds)) == 6
    assert (speeds, frights) == (sorted(speeds), sorted(frights, reverse=True))


@every_level
def test_a_built_in_maze_is_sound_and_fair_to_both_seats(level):
    assert dotcade.check_level(level) == []
    assert all(row == row[::-1] for row in level.rows)
    assert level.players[0].x == level.width - 1 - level.players[1].x
    floor = [(x, y) for y, row in enumerate(level.rows) for x, c in enumerate(row) if c not in "#-"]
    assert all(len(neighbours(level.rows, x, y, "#-")) > 1 for x, y in floor)


@every_level
def test_the_expert_clears_a_built_in_maze_with_a_positive_score(level):
    (result,) = dotcade.run("classic", level)
    assert result.status == "won"
    assert result.score > 0


def test_the_expert_pays_for_a_touch_when_there_is_no_other_way():
    trap = maze("##########", "#P  G  G.#", "##########", ghost_speed=0.01)
    assert dotcade.run("classic", trap, max_seconds=120)[0].status == "won"


def test_the_expert_does_not_change_the_game_or_foresee_its_chance():
    game = start("#######", "#  G  #", "# # # #", "#     #", "# #o# #", "#. P .#", "#######")
    game.step([UP], 12)  # The frightened ghost is about to pick a way at the crossing.
    before, twins = game.digest(), [game, *map(game.copy, range(12))]
    moves = {dotcade.new_bot("classic")(each, 0) for each in twins}
    assert (len(moves), game.digest()) == (1, before)


def test_the_random_bot_depends_on_the_seed_alone():
    results = dotcade.run("classic", bot="random", games=3, max_seconds=30)
    assert results == dotcade.run("classic", bot="random", games=3, max_seconds=30)
    assert len({result.score for result in results}) > 1
    assert {(result.status, result.ticks) for result in results} == {("timeout", 1800)}
    game = dotcade.new_game("classic")
    assert len({dotcade.new_bot("classic", "random", seed)(game, 0) for seed in range(8)}) > 1
