"""What lies behind the menus."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, transform

from dotcade.render import palette
from dotcade.render.layout import unit_for
from dotcade.render.painter import Painter
from dotcade.render.palette import INK
from dotcade.render.shapes import blank, blurred, disc, glow, opaque, stamp

_MENU_REACH = 500  # Units, from the left of the title's menu to where the bot's game is clear.


@lru_cache(maxsize=1)
def pattern(size: tuple[int, int]) -> Surface:
    """A field of dots, lit from two corners."""
    small = opaque((160, 100))
    stamp(small, glow(260, palette.BLUE, 46), 8, 0)
    stamp(small, glow(260, palette.MAGENTA, 30), 160, 104)
    picture = transform.smoothscale(small, size)
    unit = unit_for(*size)
    gap = max(4, round(36 * unit))
    dot = disc(3 * unit, palette.LINE).copy()
    dot.set_alpha(120)
    across, down = (range(side // 2 % gap, side, gap) for side in size)
    picture.fblits([(dot, (x, y)) for x in across for y in down])
    return picture


def frosted(picture: Surface) -> Surface:
    small = transform.smoothscale(transform.scale_by(picture, 0.5), [s // 4 for s in picture.size])
    small = blurred(small, 2 * unit_for(*picture.size))
    small.fill((150, 150, 165), special_flags=pygame.BLEND_RGB_MULT)
    return transform.smoothscale(small, picture.size)


def draw_attract(surface: Surface, painter: Painter, between: float) -> None:
    """The bot's game, to the right, fading out where the title's menu lies over it."""
    unit = unit_for(*surface.size)
    left = max(0, surface.width / 2 - 624 * unit)
    right = surface.width - left - 24 * unit
    painter.whole = True
    board = Rect((0, 0), painter.fitted(round(740 * unit), round(surface.height - 40 * unit)))
    board.midright = (round(right), surface.height // 2)
    board.x -= max(0, round(board.x - left - _MENU_REACH * unit) // 2)
    surface.fill(INK)
    painter.draw(surface, board, between)
    clear = round(left + (_MENU_REACH + 30) * unit)
    if board.x < clear:
        surface.blit(_shade(clear - board.x, board.height, round(110 * unit)), board)


@lru_cache(maxsize=1)
def _shade(width: int, height: int, fade: int) -> Surface:
    line = blank(width, 1)
    for x in range(width):
        line.set_at((x, 0), (*INK, round(222 * min(1, (width - x) / fade))))
    return transform.scale(line, (width, height))
