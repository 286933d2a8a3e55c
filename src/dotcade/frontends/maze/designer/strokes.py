"""The tiles that each way of painting covers."""

import math

from dotcade.engine.geometry.points import Point, Tile
from dotcade.frontends.maze.designer.edits import Region, whole
from dotcade.levels.maze import MazeLevel

_LONGEST = 600  # Tiles. The pointer may be far outside a maze.


def tile_at(at: Point) -> Tile:
    return math.floor(at[0]), math.floor(at[1])


def trail(start: Point, end: Point) -> set[Tile]:
    """Where the pointer has been."""
    steps = math.ceil(2 * min(_LONGEST, math.dist(start, end))) + 1
    dx, dy = end[0] - start[0], end[1] - start[1]
    return {
        tile_at((start[0] + dx * n / steps, start[1] + dy * n / steps)) for n in range(steps + 1)
    }


def line(start: Tile, end: Tile) -> set[Tile]:
    """Its tiles meet side to side, so that a slanting corridor can be walked."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    across = [((n + 0.5) / abs(dx), dx // abs(dx), 0) for n in range(abs(dx))]
    down = [((n + 0.5) / abs(dy), 0, dy // abs(dy)) for n in range(abs(dy))]
    tiles = {start}
    for _, step_x, step_y in sorted(across + down):
        x, y = x + step_x, y + step_y
        tiles.add((x, y))
    return tiles


def frame(start: Tile, end: Tile) -> set[Tile]:
    corners = (start[0], end[1]), (end[0], start[1])
    return {tile for corner in corners for one in (start, end) for tile in line(one, corner)}


def slab(start: Tile, end: Tile) -> set[Tile]:
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return set(Region(left, top, right, bottom).tiles())


def pool(level: MazeLevel, start: Tile) -> set[Tile]:
    """The tiles like this one that are joined to it."""
    maze, rows = whole(level), level.rows
    waiting = [start] if maze.has(*start) else []
    tiles = set(waiting)
    while waiting:
        x, y = waiting.pop()
        for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if (a, b) not in tiles and maze.has(a, b) and rows[b][a] == rows[y][x]:
                tiles.add((a, b))
                waiting.append((a, b))
    return tiles
