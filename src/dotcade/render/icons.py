"""The small pictures that belong to no game. Each is centred, with its glow around it."""

from pygame import Surface

from dotcade import palette
from dotcade.engine.maze.directions import RIGHT
from dotcade.palette import INK, MUTED, Colour, mix
from dotcade.render import sprites
from dotcade.render.shapes import disc, lit, polygon, stamp
from dotcade.render.symbols import SYMBOLS, symbol

_STAR = (50, 2, 63, 35, 98, 37, 71, 60, 80, 95, 50, 76, 20, 95, 29, 60, 2, 37, 37, 35)
_MEDALS = {
    "cleared": (palette.GREEN, (2, 56, 18, 40, 38, 60, 82, 12, 98, 28, 38, 92)),
    "par": (palette.YELLOW, _STAR),
    "flawless": (palette.CYAN, (24, 14, 76, 14, 100, 42, 50, 100, 0, 42)),
}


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
            return lit(polygon(size, palette.YELLOW, *_STAR), palette.YELLOW)
    state, _, medal = name.partition(" ")
    if state in ("medal", "unearned") and medal in _MEDALS:
        return _medal(size, medal, earned=state == "medal")
    raise KeyError(f"there is no icon {name!r}")


def _medal(size: int, medal: str, earned: bool) -> Surface:
    colour, corners = _MEDALS[medal]
    image = disc(size, colour if earned else palette.LINE).copy()
    middle = image.width / 2
    stamp(
        image, disc(size * 0.84, mix(colour, INK, 0.2) if earned else palette.CARD), middle, middle
    )
    sign = polygon(round(size * 0.58), INK if earned else mix(palette.LINE, MUTED, 0.3), *corners)
    stamp(image, sign, middle, middle)
    return lit(image, colour) if earned else image


def ghost_icon(size: int, colour: Colour) -> Surface:
    return _ghost(size, colour, sprites.eyes(size, RIGHT))


def _ghost(size: int, colour: Colour, face: Surface) -> Surface:
    image = sprites.body(size, colour, 0).copy()
    stamp(image, face, image.width / 2, image.height / 2)
    return image
