"""The small pictures that belong to no game. Each is centred, with its glow around it."""

from pygame import Surface

from dotcade import palette
from dotcade.engine.maze.directions import RIGHT
from dotcade.palette import Colour
from dotcade.render import sprites
from dotcade.render.shapes import lit, polygon, stamp
from dotcade.render.symbols import SYMBOLS, symbol


def shared_icon(name: str, size: int) -> Surface:
    if name in SYMBOLS:
        return symbol(name, size)
    match name:
        case "player 1" | "player 2":
            return sprites.player(size, int(name[-1]) - 1)
        case "frightened":
            return _ghost(size, sprites.FRIGHT_BLUE, sprites.scared_face(size, palette.CREAM))
        case "food":
            return sprites.food(size)
        case "fruit":
            return sprites.fruit(size)
        case "pellet":
            return sprites.pellet(size // 2, palette.CREAM)
        case "continue":
            return lit(polygon(size, palette.GREEN, 18, 8, 92, 50, 18, 92), palette.GREEN)
        case "cleared":
            corners = (50, 2, 63, 35, 98, 37, 71, 60, 80, 95, 50, 76, 20, 95, 29, 60, 2, 37, 37, 35)
            return lit(polygon(size, palette.YELLOW, *corners), palette.YELLOW)
    raise KeyError(f"there is no icon {name!r}")


def ghost_icon(size: int, colour: Colour) -> Surface:
    return _ghost(size, colour, sprites.eyes(size, RIGHT))


def _ghost(size: int, colour: Colour, face: Surface) -> Surface:
    image = sprites.body(size, colour, 0).copy()
    stamp(image, face, image.width / 2, image.height / 2)
    return image
