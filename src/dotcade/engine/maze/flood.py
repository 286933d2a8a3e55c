"""Breadth-first search, on arrays that are reused from one search to the next."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from dotcade.engine.maze.directions import NO_DIRECTION, has, opposite
from dotcade.engine.maze.graph import Maze

UNREACHED: Final = 1 << 30


@mypyc_attr(acyclic=True)
class Flood:
    """Spreads from its sources one tile at a time, so a search can stop when it has enough."""

    def __init__(self, maze: Maze) -> None:
        self.maze: Final = maze
        self.distance: Final = vec[i64]([UNREACHED] * maze.size)
        self._queue: Final = vec[i64]([0] * maze.size)
        self._taken: i64 = 0
        self._found: i64 = 0

    def restart(self, source: i64) -> None:
        for at in range(self._found):
            self.distance[self._queue[at]] = UNREACHED
        self._taken = self._found = 0
        self.add(source, 0)

    def add(self, tile: i64, distance: i64) -> None:
        if self.distance[tile] == UNREACHED:
            self.distance[tile] = distance
            self._queue[self._found] = tile
            self._found += 1

    def take(self) -> i64:
        """The nearest tile not yet taken, or -1 when there are none."""
        if self._taken == self._found:
            return -1
        tile = self._queue[self._taken]
        self._taken += 1
        exits = self.maze.exits[tile]
        for direction in range(i64(4)):
            if has(exits, direction):
                self.add(self.maze.beside(tile, direction), self.distance[tile] + 1)
        return tile

    def spread(self, radius: i64 = UNREACHED) -> None:
        """Find the distance of every tile within `radius`."""
        tile = self.take()
        while tile >= 0 and self.distance[tile] < radius:
            tile = self.take()

    def nearest(self, wanted: vec[u8], kinds: i64) -> i64:
        """The nearest tile whose entry in `wanted` has a bit of `kinds`, or -1."""
        tile = self.take()
        while tile >= 0 and not i64(wanted[tile]) & kinds:
            tile = self.take()
        return tile

    def first_step(self, goal: i64) -> i64:
        """From the source toward a tile that has been reached, or NO_DIRECTION on that tile."""
        direction: i64 = NO_DIRECTION
        while self.distance[goal] > 0:
            back = self.step_back(goal)
            goal, direction = self.maze.beside(goal, back), opposite(back)
        return direction

    def step_back(self, tile: i64) -> i64:
        """The first step from `tile` toward a source."""
        for direction in range(i64(4)):
            closer = self.distance[self.maze.beside(tile, direction)] < self.distance[tile]
            if closer and has(self.maze.exits[tile], direction):
                return direction
        return NO_DIRECTION


def reachable(maze: Maze, sources: list[int]) -> bytes:
    """1 for each tile that can be walked to from a source, else 0."""
    flood = Flood(maze)
    for source in sources:
        flood.add(source, 0)
    flood.spread()
    return bytes([distance != UNREACHED for distance in flood.distance])
