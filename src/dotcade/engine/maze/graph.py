"""The maze as a graph: tiles are nodes, and edges wrap round the sides."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dotcade.engine.maze.ways import LEFT, UP, across, down, has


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
            for way in range(i64(4)):
                other = (y + down(way)) % height * width + (x + across(way)) % width
                neighbours[tile * 4 + way] = other
                if floor[other] and other != tile:
                    exits[tile] |= 1 << way
        self.width = width
        self.height = height
        self.size = size
        self.floor = floor
        self.xs = xs
        self.ys = ys
        self.exits = exits
        self._neighbours = neighbours
        self.wraps_x = any(floor[t] and has(exits[t], LEFT) for t in range(0, size, width))
        self.wraps_y = any(floor[t] and has(exits[t], UP) for t in range(width))

    def tile(self, x: i64, y: i64) -> i64:
        return y * self.width + x

    def beside(self, tile: i64, way: i64) -> i64:
        """The next tile that way, wall or not. `exits` says which ways are open."""
        return self._neighbours[tile * 4 + way]
