"""A maze's walls and items with a border, so that a row of any tile's surroundings is two reads.

A tile is a byte, and there are eight to a word. The border is wall or, where the maze wraps, its
far side.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.items import WALL
from dotcade.engine.observer import put_nibble

BORDER: Final = 3
_ALL_WALL: Final = WALL * 0x0101010101010101


def row_words(maze: Maze) -> i64:
    return (maze.width >> 3) + 2


def padded(maze: Maze, items: vec[u8]) -> vec[i64]:
    words = vec[i64]([_ALL_WALL] * (row_words(maze) * (maze.height + 2 * BORDER)))
    for tile in range(maze.size):
        if maze.floor[tile]:
            put_item(words, maze, tile, i64(items[tile]))
    return words


def put_item(words: vec[i64], maze: Maze, tile: i64, item: i64) -> None:
    y = _first_image(maze.ys[tile], maze.lap_y)
    while y < maze.height + 2 * BORDER:
        x = _first_image(maze.xs[tile], maze.lap_x)
        while x < maze.width + 2 * BORDER:
            put_nibble(words, y * row_words(maze), x, item)
            x += maze.lap_x or maze.width + BORDER
        y += maze.lap_y or maze.height + BORDER


def _first_image(line: i64, lap: i64) -> i64:
    line += BORDER
    while 0 < lap <= line:
        line -= lap
    return line
