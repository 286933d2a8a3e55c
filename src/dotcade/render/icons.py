"""Small pictures by name, for the panel and the menus. Each is centred, with its glow around it."""

from functools import lru_cache

from pygame import Surface

from dotcade import palette
from dotcade.engine.maze.directions import RIGHT
from dotcade.levels.board import Peg
from dotcade.palette import mix
from dotcade.render.board import sprites as pegs
from dotcade.render.effects import Placement
from dotcade.render.maze import sprites
from dotcade.render.shapes import lit, polygon, stamp
from dotcade.render.symbols import SYMBOLS, symbol


@lru_cache(maxsize=128)
def icon(name: str, size: int) -> Surface:
    size = max(3, size)
    if name in sprites.GHOST_COLOURS:
        return _ghost(size, sprites.GHOST_COLOURS[name], sprites.eyes(size, RIGHT))
    if name in pegs.COLOURS:
        return _peg(size, name)
    if name in SYMBOLS:
        return symbol(name, size)
    return _drawing(name, size)


def _drawing(name: str, size: int) -> Surface:
    match name:
        case "ball":
            return pegs.ball(size * 0.62)
        case "player 1" | "player 2":
            return sprites.player(size, int(name[-1]) - 1)
        case "frightened":
            return _ghost(size, sprites.FRIGHT_BLUE, sprites.scared_face(size, palette.CREAM))
        case "food":
            return sprites.food(size)
        case "pellet":
            return sprites.pellet(size // 2, palette.CREAM)
        case "red pellet":
            return sprites.pellet(size // 2, palette.RED)
        case "lightning":
            return lit(
                polygon(size, palette.CYAN, 62, 0, 18, 56, 46, 56, 36, 100, 82, 40, 54, 40),
                palette.CYAN,
            )
        case "continue":
            return lit(polygon(size, palette.GREEN, 18, 8, 92, 50, 18, 92), palette.GREEN)
        case "cleared":
            corners = (50, 2, 63, 35, 98, 37, 71, 60, 80, 95, 50, 76, 20, 95, 29, 60, 2, 37, 37, 35)
            return lit(polygon(size, palette.YELLOW, *corners), palette.YELLOW)
        case "territory":
            image = polygon(
                size, mix(palette.INK, palette.MAGENTA, 0.6), 20, 6, 92, 18, 100, 76, 44, 100, 0, 62
            )
            stamp(image, sprites.player(size // 3, 0), size / 2, size / 2)
            return lit(image, palette.MAGENTA)
        case "fruit":
            return sprites.fruit(size)
    raise KeyError(name)


def _ghost(size: int, colour: palette.Colour, face: Surface) -> Surface:
    image = sprites.body(size, colour, 0).copy()
    stamp(image, face, image.width / 2, image.height / 2)
    return image


def _peg(size: int, kind: str) -> Surface:
    peg = Peg(kind="blue", x=0, y=0, radius=size * 0.42)
    image = pegs.peg_image(peg, kind, 1, glowing=False).copy()
    if kind == "spooky":
        pegs.draw_pupil(image, peg, Placement(image.width / 2, image.height / 2, 1), 1, 1)
    return image
