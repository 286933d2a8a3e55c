"""The built-in searches. Each gives the tiles that it expanded, in order, and its moves."""

import heapq
from collections.abc import Callable
from itertools import count, pairwise
from typing import NamedTuple

from dotcade.engine.geometry.points import Tile
from dotcade.engine.maze.astar import AStar, SearchRecord
from dotcade.engine.maze.directions import opposite
from dotcade.engine.maze.table import DistanceTable
from dotcade.lab.puzzle import DIRECTIONS, Puzzle, SearchProblem

type Answer = tuple[list[int], list[int] | None]


def breadth_first(puzzle: Puzzle) -> Answer:
    """By the search that fills the ghosts' table, up to where it takes the goal."""
    maze, table = puzzle.maze, DistanceTable(puzzle.maze)
    start, goal = maze.tile(*puzzle.start), maze.tile(*puzzle.goal)
    order = table.search_order(start)
    if goal not in order:
        return order, None
    moves, tile = [], goal
    while tile != start:
        back = table.first_step(tile, start)
        moves.append(int(opposite(back)))
        tile = maze.beside(tile, back)
    return order[: order.index(goal)], moves[::-1]


def a_star(puzzle: Puzzle) -> Answer:
    """By the search that a ghost runs for each move."""
    maze, record = puzzle.maze, SearchRecord()
    start, goal = maze.tile(*puzzle.start), maze.tile(*puzzle.goal)
    AStar(maze).first_step(start, goal, record)
    if start != goal and not record.path:
        return record.closed, None
    steps = pairwise([start, *reversed(record.path)])
    moves = [next(int(way) for way in DIRECTIONS if maze.beside(a, way) == b) for a, b in steps]
    return record.closed, moves


def depth_first(puzzle: Puzzle) -> Answer:
    return _best_first(puzzle, lambda problem, tile: 0)


def greedy(puzzle: Puzzle) -> Answer:
    return _best_first(puzzle, SearchProblem.estimate)


def _best_first(puzzle: Puzzle, priority: Callable[[SearchProblem, Tile], int]) -> Answer:
    """Of equal tiles the newest is taken, so with no priority the heap is a stack."""
    order: list[int] = []
    problem, age = SearchProblem(puzzle, order.append), count(0, -1)
    frontier = [(0, next(age), problem.start, problem.start, 0)]
    came_from: dict[Tile, tuple[Tile, int]] = {}
    while frontier:
        _, _, tile, before, move = heapq.heappop(frontier)
        if tile in came_from:
            continue
        came_from[tile] = before, move
        if tile == problem.goal:
            moves = []
            while tile != problem.start:
                tile, move = came_from[tile]
                moves.append(move)
            return order, moves[::-1]
        for other, way in problem.successors(tile):
            if other not in came_from:
                entry = priority(problem, other), next(age), other, tile, int(way)
                heapq.heappush(frontier, entry)
    return order, None


class Algorithm(NamedTuple):
    title: str
    search: Callable[[Puzzle], Answer]
    takes_newest: bool = False  # Of equal tiles, and by its latest way. Otherwise, by the shortest.
    # What a tile's cost is the sum of.
    counts_steps: bool = True
    counts_estimate: bool = False


BUILT_IN = {
    "bfs": Algorithm("BFS", breadth_first),
    "dfs": Algorithm("DFS", depth_first, takes_newest=True),
    "greedy": Algorithm(
        "Greedy", greedy, takes_newest=True, counts_steps=False, counts_estimate=True
    ),
    "astar": Algorithm("A*", a_star, counts_estimate=True),
}
