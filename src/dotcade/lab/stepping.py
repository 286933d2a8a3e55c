"""What a search had reached after any number of expansions, from their order alone."""

import heapq
from functools import cached_property

from dotcade.engine.maze.directions import has
from dotcade.lab.algorithms import BUILT_IN
from dotcade.lab.search import Search

# A tile's shade. Expanded tiles go from the first of theirs to the last as the search goes on.
WALL, UNSEEN, FRONTIER, FIRST_EXPANDED = range(4)
EXPANDED_SHADES = 24


class Stepper:
    """`move_to` costs only as much as the distance moved."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.maze = maze = search.puzzle.maze
        self.shades = bytearray(maze.floor)
        # From the start, by the shortest way among the tiles that have been expanded.
        self.steps: dict[int, int | None] = {maze.tile(*search.puzzle.start): 0}
        self.frontier = set(self.steps)
        self.shades[maze.tile(*search.puzzle.start)] = FRONTIER
        self._undo: list[list[tuple[int, int, int | None]]] = []
        algorithm = BUILT_IN.get(search.algorithm)
        self._counts_steps = algorithm is None or algorithm.counts_steps
        self._counts_estimate = algorithm is not None and algorithm.counts_estimate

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
        return {tile: turn for turn, tile in reversed(list(enumerate(self.search.order, 1)))}

    def move_to(self, step: int) -> None:
        while self.done < min(step, len(self.search.order)):
            self._expand(self.search.order[self.done])
        while self.done > step:
            for tile, shade, steps in reversed(self._undo.pop()):
                self._set(tile, shade, steps)

    def cost_parts(self, tile: int) -> tuple[int | None, int | None]:
        """The steps so far and the estimate to go, each only if the algorithm goes by it."""
        to_go = int(self.maze.manhattan(tile, *self.search.puzzle.goal))
        steps = self.steps.get(tile) if self._counts_steps else None
        return steps, to_go if self._counts_estimate else None

    def cost(self, tile: int) -> int | None:
        parts = [part for part in self.cost_parts(tile) if part is not None]
        return sum(parts) if parts and self.shades[tile] >= FRONTIER else None

    def coming(self, count: int) -> list[int]:
        """The first tiles of the frontier, in the order in which they leave it."""
        goal, last = self.maze.tile(*self.search.puzzle.goal), len(self.search.order) + 1

        def turn(tile: int) -> tuple[int, int, int]:
            return self.turns.get(tile, last + (tile != goal)), self.cost(tile) or 0, tile

        return heapq.nsmallest(count, self.frontier, key=turn)

    def _expand(self, tile: int) -> None:
        maze, shades, steps = self.maze, self.shades, self.steps.get(tile)
        changes = [(tile, shades[tile], steps)]
        if shades[tile] < FIRST_EXPANDED:
            age = self.done * EXPANDED_SHADES // len(self.search.order)
            self._set(tile, FIRST_EXPANDED + age, steps)
        further, exits = None if steps is None else steps + 1, maze.exits[tile]
        for other in (maze.beside(tile, way) for way in range(4) if has(exits, way)):
            known = self.steps.get(other)
            is_nearer = further is not None and (known is None or further < known)
            if shades[other] == UNSEEN or (shades[other] == FRONTIER and is_nearer):
                changes.append((other, shades[other], known))
                self._set(other, FRONTIER, further)
        self._undo.append(changes)

    def _set(self, tile: int, shade: int, steps: int | None) -> None:
        self.shades[tile], self.steps[tile] = shade, steps
        if shade == FRONTIER:
            self.frontier.add(tile)
        else:
            self.frontier.discard(tile)
