"""What a search had reached after any number of expansions, from their order alone."""

import heapq
from functools import cached_property
from typing import NamedTuple

from dotcade.engine.maze.directions import has
from dotcade.lab.algorithms import BUILT_IN
from dotcade.lab.search import Search

# A tile's shade. Expanded tiles go from the first of theirs to the last as the search goes on.
WALL, UNSEEN, FRONTIER, FIRST_EXPANDED = range(4)
EXPANDED_SHADES = 24


class _Way(NamedTuple):
    """How a tile was reached."""

    steps: int | None  # From the start. They are not known beyond a tile that was leapt to.
    age: int  # Higher for a tile that was put on the frontier later.


_NO_WAY = _Way(None, 0)


class Stepper:
    """`move_to` costs only as much as the distance moved."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.maze = maze = search.puzzle.maze
        self.shades = bytearray(maze.floor)
        self.frontier: set[int] = set()
        self._ways: dict[int, _Way] = {}
        self._set(maze.tile(*search.puzzle.start), FRONTIER, _Way(0, -1))
        self._undo: list[list[tuple[int, int, _Way]]] = []
        self._goal = maze.tile(*search.puzzle.goal)
        self._built_in = built_in = BUILT_IN.get(search.algorithm)
        self._takes_newest = built_in is not None and built_in.takes_newest
        self._counts_steps = built_in is None or built_in.counts_steps
        self._counts_estimate = built_in is not None and built_in.counts_estimate

    @property
    def done(self) -> int:
        """How many expansions."""
        return len(self._undo)

    @property
    def is_over(self) -> bool:
        return self.done == len(self.search.order)

    @property
    def latest(self) -> int | None:
        return self.search.order[self.done - 1] if self.done else None

    @cached_property
    def turns(self) -> dict[int, int]:
        """When each tile is first expanded, from 1."""
        return _firsts(self.search.order, 1)

    @cached_property
    def along_path(self) -> dict[int, int]:
        return _firsts(self.search.path, 0)

    @property
    def cost_name(self) -> str:
        names = {"so far": self._counts_steps, "to go": self._counts_estimate}
        return "steps " + " + ".join(name for name, counts in names.items() if counts)

    def move_to(self, step: int) -> None:
        while self.done < min(step, len(self.search.order)):
            self._expand(self.search.order[self.done])
        while self.done > step:
            for change in reversed(self._undo.pop()):
                self._set(*change)

    def cost_parts(self, tile: int) -> tuple[int | None, int | None]:
        """The steps so far and the estimate to go, each only if the algorithm goes by it."""
        steps = self._ways.get(tile, _NO_WAY).steps
        if self.is_over and self._built_in is None:  # Only now are a user's own ways known.
            steps = self.along_path.get(tile, steps)
        to_go = int(self.maze.manhattan(tile, *self.search.puzzle.goal))
        return steps if self._counts_steps else None, to_go if self._counts_estimate else None

    def cost(self, tile: int) -> int | None:
        parts = [part for part in self.cost_parts(tile) if part is not None]
        return sum(parts) if parts and self.shades[tile] >= FRONTIER else None

    def coming(self, count: int) -> list[int]:
        """The front of the frontier or, for a user's search, what it goes on to take from there."""
        if self._built_in is not None:
            return heapq.nsmallest(count, self.frontier, key=self._priority)
        taken = self.frontier & self.turns.keys()
        last = [self._goal] if self._goal in self.frontier - taken and self.search.length else []
        return [*heapq.nsmallest(count, taken, key=self.turns.__getitem__), *last][:count]

    def _priority(self, tile: int) -> tuple[int, ...]:
        (steps, to_go), age = self.cost_parts(tile), self._ways[tile].age
        if self._takes_newest:
            return to_go or 0, -age
        return (age,) if to_go is None else ((steps or 0) + to_go, to_go, tile)

    def _expand(self, tile: int) -> None:
        maze, shades, way = self.maze, self.shades, self._ways.get(tile, _NO_WAY)
        changes = [(tile, shades[tile], way)]
        if shades[tile] < FIRST_EXPANDED:
            self._set(
                tile, FIRST_EXPANDED + self.done * EXPANDED_SHADES // len(self.search.order), way
            )
        further, exits = None if way.steps is None else way.steps + 1, maze.exits[tile]
        for direction in range(4):
            other = maze.beside(tile, direction)
            if not has(exits, direction) or shades[other] > FRONTIER:
                continue
            known = self._ways.get(other, _NO_WAY)
            is_nearer = further is not None and (known.steps is None or further < known.steps)
            if shades[other] == UNSEEN or is_nearer or self._takes_newest:
                changes.append((other, shades[other], known))
                self._set(other, FRONTIER, _Way(further, 4 * self.done + direction))
        self._undo.append(changes)

    def _set(self, tile: int, shade: int, way: _Way) -> None:
        self.shades[tile], self._ways[tile] = shade, way
        if shade == FRONTIER:
            self.frontier.add(tile)
        else:
            self.frontier.discard(tile)


def _firsts(tiles: list[int], start: int) -> dict[int, int]:
    return {tile: number for number, tile in reversed(list(enumerate(tiles, start)))}
