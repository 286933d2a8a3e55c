"""A* search."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dotcade.engine.maze.directions import NO_DIRECTION, first, opposite
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.heap import EMPTY, MinHeap

_BITS: Final = 17  # Enough for any tile or distance.
_MASK: Final = (1 << _BITS) - 1


class SearchRecord:
    """What one search did, for the X-ray."""

    def __init__(self) -> None:
        self.closed: list[int] = []  # In the order expanded.
        # What each of those put on the heap: tiles, with their steps so far and to go.
        self.opened: list[list[tuple[int, int, int]]] = []
        self.path: list[int] = []


@mypyc_attr(acyclic=True)
class AStar:
    """Expands the open tile with the least steps so far plus Manhattan distance to go."""

    def __init__(self, maze: Maze) -> None:
        self._maze: Final = maze
        self._open: Final = MinHeap(4 * maze.size + 1)
        self._came_by: Final = vec[i64]([0] * maze.size)
        # Each search counts its steps from a lower base, so what earlier ones left looks unreached.
        self._steps: Final = vec[i64]([0] * maze.size)
        self._base: i64 = 0

    def first_step(self, start: i64, goal: i64, record: SearchRecord | None = None) -> i64:
        """The first direction of a shortest path, or NO_DIRECTION if there is none."""
        maze, heap, steps = self._maze, self._open, self._steps
        base = self._base = self._base - (1 << _BITS)
        goal_x, goal_y = maze.xs[goal], maze.ys[goal]
        steps[start] = base
        heap.clear()
        heap.push(start)
        while (entry := heap.pop()) != EMPTY:
            tile = entry & _MASK
            if tile == goal:
                return self._trace_back(start, goal, record)
            so_far = (entry >> 2 * _BITS) - (entry >> _BITS & _MASK)
            if base + so_far > steps[tile]:
                continue  # It has been reached by a shorter path since.
            if record is not None:
                record.closed.append(tile)
                record.opened.append([])
            directions = maze.exits[tile]
            while directions:
                direction = first(directions)
                directions &= directions - 1
                other = maze.beside(tile, direction)
                if base + so_far + 1 < steps[other]:
                    steps[other] = base + so_far + 1
                    self._came_by[other] = direction
                    to_go = maze.manhattan(other, goal_x, goal_y)
                    # In order of the total, and then of what is left, which heads for the goal.
                    heap.push(((so_far + 1 + to_go) << _BITS | to_go) << _BITS | other)
                    if record is not None:
                        record.opened[-1].append((other, so_far + 1, to_go))
        return NO_DIRECTION

    def _trace_back(self, start: i64, goal: i64, record: SearchRecord | None) -> i64:
        tile = goal
        direction: i64 = NO_DIRECTION
        while tile != start:
            if record is not None:
                record.path.append(tile)
            direction = self._came_by[tile]
            tile = self._maze.beside(tile, opposite(direction))
        return direction
