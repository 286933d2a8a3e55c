"""A maze level as it is written, which need not be playable."""

from collections.abc import Sequence

from pygame import Surface

from dotcade.frontends.maze.walls import draw_walls, margin
from dotcade.levels.maze import FOOD, FRUIT, PELLET, MazeLevel
from dotcade.palette import Colour
from dotcade.render import sprites
from dotcade.render.themes import theme_of


def maze_picture(pellet_colour: Colour, level: MazeLevel, room: tuple[int, int]) -> Surface:
    tile = max(2, min(48, room[0] // level.width, room[1] // level.height))
    picture = draw_walls(level.rows, tile, theme_of(level))
    draw_items(picture, level.rows, tile, pellet_colour)
    return picture


def draw_items(picture: Surface, rows: Sequence[str], tile: int, pellet_colour: Colour) -> None:
    """Onto a picture of the walls."""
    images = {
        FOOD: sprites.food(tile),
        PELLET: sprites.pellet(max(2, round(tile * 0.6)), pellet_colour),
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
