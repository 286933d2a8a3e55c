"""The all-pairs table: the distance between any two tiles, by one breadth-first search a tile."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u8

from dotcade.engine.maze.directions import NO_DIRECTION, has
from dotcade.engine.maze.graph import Maze

_MAX_BYTES: Final = 16 << 20
# A row counts up from the lowest number that two bytes hold, so that the longest path fits.
_NO_PATH: Final = -0x8000
_AT_GOAL: Final = _NO_PATH + 1


@mypyc_attr(acyclic=True)
class DistanceTable:
    """A row holds every distance to one goal, and is filled when it is first needed.

    Floor tiles are numbered as nodes, so that rows have no room for walls. A maze whose whole table
    would be too large keeps only the newest rows.
    """

    def __init__(self, maze: Maze) -> None:
        tiles = [tile for tile in range(int(maze.size)) if maze.floor[tile]]
        nodes = vec[i64]([-1] * maze.size)
        for node, tile in enumerate(tiles):
            nodes[tile] = node
        # Four neighbours a node. Where there is a wall, it is its own.
        edges = vec[i64]([entry // 4 for entry in range(4 * len(tiles))])
        for tile in tiles:
            for direction in range(i64(4)):
                if has(maze.exits[tile], direction):
                    edges[nodes[tile] * 4 + direction] = nodes[maze.beside(tile, direction)]
        self._maze: Final = maze
        self._nodes: Final = nodes
        self._empty_queue = vec[i64]([0] * (len(tiles) + 1))
        self._edges = edges
        self._unreached = vec[i16]([_NO_PATH] * len(tiles))
        self._rows: Final = vec[vec[i16]]([vec[i16]() for _ in tiles])
        self._filled: list[int] = []
        self._max_rows = _MAX_BYTES // (2 * len(tiles))

    def distance(self, tile: i64, goal: i64) -> i64:
        """In steps, or -1 if either is a wall or there is no path."""
        if self._nodes[tile] < 0 or self._nodes[goal] < 0:
            return -1
        return i64(self._row(self._nodes[goal])[self._nodes[tile]]) - _AT_GOAL

    def first_step(self, tile: i64, goal: i64) -> i64:
        """Of a shortest path between floor tiles, or NO_DIRECTION if there is none."""
        maze, row = self._maze, self._row(self._nodes[goal])
        nearer = i64(row[self._nodes[tile]]) - 1
        for direction in range(i64(4)):
            if (
                has(maze.exits[tile], direction)
                and i64(row[self._nodes[maze.beside(tile, direction)]]) == nearer
            ):
                return direction
        return NO_DIRECTION

    def heat(self, goal: i64, limit: i64) -> bytes:
        """A goal's row, a byte a tile: one more than the distance up to `limit`, and 0 for none."""
        row, shades = self._row(self._nodes[goal]), vec[u8]([0] * self._maze.size)
        for tile in range(self._maze.size):
            if self._nodes[tile] >= 0:
                shades[tile] = u8(min(limit, i64(row[self._nodes[tile]]) - _NO_PATH))
        return bytes(shades)

    def search_order(self, source: i64) -> list[int]:
        """The tiles in the order in which the search that fills this tile's row takes them."""
        queue = self._empty_queue[:]
        row = self._search(self._nodes[source], queue)
        tiles = [tile for tile in range(self._maze.size) if self._nodes[tile] >= 0]
        reached = len([steps for steps in row if steps != _NO_PATH])
        return [tiles[queue[at]] for at in range(reached)]

    def _row(self, goal: i64) -> vec[i16]:
        row = self._rows[goal]
        if len(row) == 0:
            if len(self._filled) >= self._max_rows:
                self._rows[self._filled.pop(0)] = vec[i16]()
            row = self._rows[goal] = self._search(goal, self._empty_queue[:])
            self._filled.append(goal)
        return row

    def _search(self, goal: i64, queue: vec[i64]) -> vec[i16]:
        edges, row = self._edges, self._unreached[:]
        row[goal], queue[0] = _AT_GOAL, goal
        taken: i64 = 0
        found: i64 = 1
        while taken < found:
            node = queue[taken]
            taken += 1
            further = i64(row[node]) + 1
            for direction in range(i64(4)):
                other = edges[node * 4 + direction]
                known = i64(row[other])
                is_new = i64(known == _NO_PATH)
                # Sums in place of an `if`, which the processor would guess wrong half the time.
                row[other] = i16(known + is_new * (further - _NO_PATH))
                queue[found] = other
                found += is_new
        return row
