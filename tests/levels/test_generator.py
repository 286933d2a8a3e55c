import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from dotcade import LevelError, check_level, new_game
from dotcade.levels.generator import generate_arena, generate_maze
from tests.mazes import neighbours


@given(st.integers(9, 45), st.integers(7, 45), st.integers(0, 1000))
@example(9, 7, 0)
@example(11, 9, 0)
@example(12, 10, 0)
@example(128, 100, 0)
def test_a_generated_maze_is_symmetric_and_connected_with_a_house_and_no_dead_ends(
    width, height, seed
):
    level = generate_maze("classic", width, height, seed)
    assert (level.width, level.height, check_level(level)) == (width, height, [])
    assert all(row == row[::-1] for row in level.rows)
    game = new_game("classic", level)
    assert game.maze.wraps_x
    assert [game.house.inside[ghost.tile] for ghost in game.ghosts] == [0, 1, 1, 1]
    for tile, reached in enumerate(game.layout.reach):
        assert not reached or len(neighbours(level.rows, tile % width, tile // width, "#-")) > 1


def test_the_seed_alone_decides():
    one, same, other = (generate_maze("classic", 28, 31, seed).rows for seed in (1, 1, 2))
    assert one == same != other


@pytest.mark.parametrize("size", [(8, 30), (30, 6)])
def test_too_small_a_maze_is_refused(size):
    with pytest.raises(LevelError, match="at least 9x7"):
        generate_maze("classic", *size, 0)


@given(st.sampled_from([21, 24, 27]), st.sampled_from([15, 18]), st.integers(0, 10**9))
def test_an_arena_is_symmetric_and_connected_with_no_dead_ends(width, height, seed):
    level = generate_arena("survival", width, height, ["astar"] * 6, seed)
    assert check_level(level) == []
    assert all(row.replace(" ", ".") == row.replace(" ", ".")[::-1] for row in level.rows)
    floor = [(x, y) for y in range(height) for x in range(width) if level.rows[y][x] != "#"]
    assert all(len(neighbours(level.rows, *tile)) > 1 for tile in floor)
    assert len({(ghost.x, ghost.y) for ghost in level.ghosts}) == 6
