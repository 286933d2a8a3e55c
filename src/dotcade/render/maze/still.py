"""A maze level as it is written, which need not be playable."""

from collections.abc import Sequence

from pygame import Surface

from dotcade.levels.maze import FOOD, FRUIT, PELLET
from dotcade.render.maze import sprites
from dotcade.render.maze.painter import MazePainter
from dotcade.render.maze.walls import margin
from dotcade.render.painter import painter_type


def draw_items(picture: Surface, rows: Sequence[str], tile: int, game: str) -> None:
    """Onto a picture of the walls."""
    painter = painter_type(game)
    assert issubclass(painter, MazePainter)
    images = {
        FOOD: sprites.food(tile),
        PELLET: sprites.pellet(max(2, round(tile * 0.6)), painter.pellet_colour),
        FRUIT: sprites.fruit(max(3, tile)),
    }
    for item, image in images.items():
        left, top = (margin(tile) + (tile - side) // 2 for side in image.size)
        places = (
            (x, y)
            for y, row in enumerate(rows)
            if item in row
            for x, c in enumerate(row)
            if c == item
        )
        picture.fblits([(image, (left + x * tile, top + y * tile)) for x, y in places])
