"""What lies behind a board's pegs."""

import random

from pygame import Rect, Surface, draw, transform

from dotcade.frontends.pegs.scenery import SCENES
from dotcade.frontends.pegs.scenery.brush import Brush
from dotcade.levels.board import BoardLevel
from dotcade.palette import INK, Colour, mix
from dotcade.render.shapes import glow, opaque, stamp
from dotcade.render.themes import theme_name, theme_of


def draw_backdrop(surface: Surface, board: Rect, level: BoardLevel, scenery: bool = True) -> None:
    """The board's face, with neon on its three walls."""
    theme, shown = theme_of(level), board.clip(surface.get_rect())
    if shown and scenery:
        brush = Brush(surface.subsurface(shown), theme, random.Random(level.name))
        SCENES[theme_name(level)](brush)
    elif shown:
        small = opaque((100, 80), mix(INK, theme[1], 0.035))
        stamp(small, glow(170, theme[0], 40), 50, 0)
        stamp(small, glow(150, theme[1], 30), 50, 92)
        surface.blit(transform.smoothscale(small, shown.size), shown)
    _draw_walls(surface, board, theme[0])


def _draw_walls(surface: Surface, board: Rect, colour: Colour) -> None:
    thick = max(1, min(3, round(board.width / 400)))
    for step in range(6 * thick, 0, -1):
        strength = 1.0 if step <= thick else 0.3 * (1 - step / (6 * thick)) ** 2
        frame = board.inflate(2 * step, 2 * step)
        corners = [
            (frame.left, board.bottom),
            frame.topleft,
            (frame.right - 1, frame.top),
            (frame.right - 1, board.bottom),
        ]
        draw.lines(surface, mix(INK, colour, strength), False, corners)
