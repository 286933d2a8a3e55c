"""The maze as a graph: tiles are nodes, and edges wrap round the sides."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dotcade.engine.geometry.points import Tile
from dotcade.engine.maze.directions import (
    LEFT,
    NO_DIRECTION,
    UP,
    count,
    dx_of,
    dy_of,
    first,
    has,
    onward,
    opposite,
)


@mypyc_attr(acyclic=True)
class Maze:
    """Tiles are numbered row by row. Nothing here changes, so games share it."""

    def __init__(self, width: i64, height: i64, floor: bytes) -> None:
        size = width * height
        xs = vec[i64]([0] * size)
        ys = vec[i64]([0] * size)
        neighbours = vec[i64]([0] * (size * 4))
        exits = vec[i64]([0] * size)
        for tile in range(size):
            x, y = tile % width, tile // width
            xs[tile], ys[tile] = x, y
            for direction in range(i64(4)):
                other = (y + dy_of(direction)) % height * width + (x + dx_of(direction)) % width
                neighbours[tile * 4 + direction] = other
                if floor[other] and other != tile:
                    exits[tile] |= 1 << direction
        self.width = width
        self.height = height
        self.size = size
        self.floor: Final = floor
        self.xs: Final = xs
        self.ys: Final = ys
        self.packed_places: Final = vec[i64]([xs[tile] | ys[tile] << 8 for tile in range(size)])
        self.exits: Final = exits
        # For each tile and heading, the only exit that is not back, or NO_DIRECTION.
        self.only_exits: Final = vec[i64](
            [_only_exit(exits[n >> 2], n & 3) for n in range(size * 4)]
        )
        self._neighbours: Final = neighbours
        self.wraps_x = any(floor[t] and has(exits[t], LEFT) for t in range(0, size, width))
        self.wraps_y = any(floor[t] and has(exits[t], UP) for t in range(width))
        # How far it is once round each axis: nothing, on one that does not wrap.
        self.lap_x: i64 = width if self.wraps_x else 0
        self.lap_y: i64 = height if self.wraps_y else 0

    def tile(self, x: i64, y: i64) -> i64:
        return y * self.width + x

    def place(self, tile: i64) -> Tile:
        return self.xs[tile], self.ys[tile]

    def beside(self, tile: i64, direction: i64) -> i64:
        """The next tile in that direction, wall or not. `exits` says which ways are open."""
        return self._neighbours[tile * 4 + direction]

    # Measures that go the short way round on an axis that wraps.

    def gap_x(self, x: i64, to_x: i64) -> i64:
        return _short_way(to_x - x, self.lap_x)

    def gap_y(self, y: i64, to_y: i64) -> i64:
        return _short_way(to_y - y, self.lap_y)

    def manhattan(self, tile: i64, x: i64, y: i64) -> i64:
        return magnitude(self.gap_x(self.xs[tile], x)) + magnitude(self.gap_y(self.ys[tile], y))

    def squared(self, tile: i64, x: i64, y: i64) -> i64:
        dx, dy = self.gap_x(self.xs[tile], x), self.gap_y(self.ys[tile], y)
        return dx * dx + dy * dy

    def tile_at(self, x: i64, y: i64) -> i64:
        """For any place. It is -1 beyond an edge that does not wrap."""
        x, y = self.wrapped(x, y)
        if 0 <= x < self.width and 0 <= y < self.height:
            return self.tile(x, y)
        return -1

    def wrapped(self, x: i64, y: i64) -> Tile:
        """A place brought back inside the maze, on the axes that wrap."""
        if self.wraps_x and not 0 <= x < self.width:
            x %= self.width
        if self.wraps_y and not 0 <= y < self.height:
            y %= self.height
        return x, y


def _only_exit(exits: i64, heading: i64) -> i64:
    directions = onward(exits, opposite(heading))
    if count(directions) == 1:
        return first(directions)
    return NO_DIRECTION


def magnitude(number: i64) -> i64:
    return -number if number < 0 else number


def _short_way(gap: i64, lap: i64) -> i64:
    if 2 * gap > lap:
        return gap - lap
    return gap + lap if -2 * gap > lap else gap
