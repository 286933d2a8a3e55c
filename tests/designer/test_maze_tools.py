"""Strokes, the house, flips, turns and sizes, in a maze."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotcade
from dotcade.frontends.maze.designer import strokes
from dotcade.levels.maze import Start
from tests.designer.bench import middle

tiles = st.tuples(st.integers(0, 30), st.integers(0, 30))


def part(maze, left, top, right, bottom):
    return [row[left : right + 1] for row in maze.level.rows[top : bottom + 1]]


@given(tiles, tiles)
def test_a_line_is_a_shortest_walk_that_keeps_close_to_the_straight_one(start, end):
    line, dx, dy = strokes.line(start, end), end[0] - start[0], end[1] - start[1]
    assert ({start, end} <= line, len(line)) == (True, abs(dx) + abs(dy) + 1)
    for x, y in line:
        assert abs((x - start[0]) * dy - (y - start[1]) * dx) <= (abs(dx) + abs(dy)) / 2


def test_a_stretched_shape_leaves_nothing_where_it_passed_and_a_bucket_stays_within_it(maze):
    maze.click("rectangle")
    maze.drag(middle(2, 2), middle(12, 12), middle(6, 5))
    maze.click("food", "bucket")
    maze.drag(middle(3, 3))
    maze.click("pellet", "filled rectangle")
    maze.drag(middle(9, 4), middle(7, 2))
    maze.click("fruit", "line")
    maze.drag(middle(2, 6), middle(2, 9), middle(4, 6))
    assert part(maze, 1, 1, 10, 7) == [
        "          ",
        " #####ooo ",
        " #...#ooo ",
        " #...#ooo ",
        " #####    ",
        " FFF      ",
        "          ",
    ]
    maze.click("Undo", "Undo")
    assert part(maze, 2, 3, 9, 3) == ["#...#   "]


def test_the_first_house_brings_ghosts_who_can_get_out(maze):
    maze.click("house")
    maze.drag(middle(10, 4))
    assert part(maze, 7, 2, 13, 6) == ["###-###", *["#     #"] * 3, "#######"]
    maze.click("house")
    maze.drag(middle(10, 11))
    maze.click("player 1")
    maze.drag(middle(1, 1))
    maze.click("Fill")
    assert [ghost.strategy for ghost in maze.level.ghosts] == ["blinky", "pinky", "inky", "clyde"]
    assert dotcade.check_level(maze.level) == []


def test_a_selection_is_flipped_and_turned_with_whoever_starts_in_it(maze):
    maze.drag(middle(4, 5), middle(5, 5))
    maze.click("player 1")
    maze.drag(middle(6, 5))
    maze.click("select")
    maze.drag(middle(3, 5), middle(7, 5))
    maze.click("flip across")
    assert (part(maze, 3, 5, 7, 5), maze.level.players) == (["  ## "], (Start(4, 5),))
    maze.click("turn right")
    assert (part(maze, 5, 3, 5, 7), maze.level.players) == ([*"  ## "], (Start(5, 4),))
    maze.click("flip over")
    assert (part(maze, 5, 3, 5, 7), maze.level.players) == ([*" ##  "], (Start(5, 6),))
    maze.click("Select all", "turn left")
    assert (maze.level.width, maze.level.height, maze.level.players) == (17, 21, (Start(6, 15),))


@pytest.mark.parametrize(
    ("sides", "start"),
    [
        (("Left", "Top"), (7, 1)),
        (("Both sides", "Both ends"), (5, 2)),
        (("Right", "Bottom"), (3, 3)),
    ],
)
def test_a_maze_is_resized_from_any_side_and_keeps_its_outer_wall(maze, sides, start):
    maze.click("player 1")
    maze.drag(middle(3, 3))
    maze.click("Size")
    maze.type("Width", "25")
    maze.type("Height", "15")
    maze.click(*sides, "Apply")
    assert maze.level.players == (Start(*start),)
    assert maze.level.rows == ("#" * 25, *["#" + " " * 23 + "#"] * 13, "#" * 25)


def test_the_clipboard_survives_load_and_takes_on_the_other_games_ways(maze):
    maze.click("house")
    maze.drag(middle(10, 8))
    maze.click("Copy", "LOAD", "Survival", "Pocket", "Open", "Discard", "RESET", "Paste")
    maze.drag(middle(2, 2))
    assert (maze.level.game, part(maze, 2, 2, 8, 2)) == ("survival", ["### ###"])
    assert [ghost.strategy for ghost in maze.level.ghosts][:2] == ["astar", "manhattan"]


def test_what_a_turning_selection_covered_comes_back_and_nobody_is_picked_up(maze):
    maze.click("player 1")
    maze.drag(middle(10, 11))
    maze.click("Fill", "wall")
    maze.drag(middle(7, 12), middle(11, 12))
    before = maze.level
    maze.click("select")
    maze.drag(middle(7, 12), middle(13, 14))
    maze.click("turn right")
    assert maze.level.rows != before.rows
    maze.drag(middle(10, 13), middle(10, 6))
    maze.drag(middle(10, 6), middle(10, 13))
    maze.click("turn left")
    assert maze.level == before


def test_with_mirror_on_a_selection_changes_on_both_sides(maze):
    maze.click("Mirror")
    maze.drag(middle(2, 2))
    maze.click("select")
    maze.drag(middle(2, 2), middle(3, 4))
    maze.click("flip over")
    assert part(maze, 1, 2, 19, 4) == [" " * 19, " " * 19, " #" + " " * 15 + "# "]
