"""A*, the table and the heap against plain oracles."""

import heapq
import itertools
import random

from hypothesis import example, given
from hypothesis import strategies as st

from dotcade.engine.maze.astar import AStar, SearchRecord
from dotcade.engine.maze.directions import DOWN, NO_DIRECTION, RIGHT
from dotcade.engine.maze.heap import EMPTY, MinHeap
from dotcade.engine.maze.table import DistanceTable
from dotcade.games.maze_checks import maze_of
from tests.mazes import distances, marked, random_rows


@given(st.integers(0, 10**6), st.sampled_from([0, 0.2, 0.45]))
def test_astar_and_the_table_agree_with_breadth_first_search(seed, walls):
    rows = random_rows(seed, walls=walls)
    maze = maze_of(tuple(rows), "#", False)
    astar, table = AStar(maze), DistanceTable(maze)
    floor = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"]
    for goal in random.Random(seed).sample(floor, 3):
        true = {maze.tile(*tile): steps for tile, steps in distances(rows, goal).items()}
        for tile in itertools.starmap(maze.tile, floor):
            record, to = SearchRecord(), maze.tile(*goal)
            directions = [astar.first_step(tile, to, record), table.first_step(tile, to)]
            assert table.distance(tile, to) == true.get(tile, -1)
            assert len(record.path) == true.get(tile, 0)
            assert len(set(record.closed)) == len(record.closed)
            if true.get(tile, 0) == 0:
                assert directions == [NO_DIRECTION, NO_DIRECTION]
            else:
                assert [true[maze.beside(tile, direction)] for direction in directions] == [
                    true[tile] - 1
                ] * 2


def test_a_path_of_over_32768_steps_is_measured_and_followed():
    # A staircase, which comes round three tiles to the side of itself on each lap.
    places = [((n + 1) // 2 % 256, n // 2 % 253) for n in range(33_000)]
    maze = maze_of(tuple(marked(["#" * 256] * 253, **{".": places})), "#", False)
    table, path = DistanceTable(maze), list(itertools.starmap(maze.tile, places))
    directions = [table.first_step(tile, path[-1]) for tile in path[:-1]]
    assert directions == [(RIGHT, DOWN)[n % 2] for n in range(len(path) - 1)]
    assert table.distance(path[0], path[-1]) == len(path) - 1
    assert AStar(maze).first_step(path[1], path[-1]) == DOWN


@given(st.lists(st.none() | st.integers(0, 20), max_size=60))
@example([n * 7 % 29 for n in range(29)] + [None] * 30)  # Five levels deep.
def test_the_heap_agrees_with_heapq(operations):
    heap, oracle = MinHeap(61), []
    for entry in operations:
        if entry is not None:
            heap.push(entry)
            heapq.heappush(oracle, entry)
        else:
            assert heap.pop() == (heapq.heappop(oracle) if oracle else EMPTY)
