"""What lies behind a board's pegs."""

import random

from pygame import Rect, Surface, draw

from dotcade.frontends.pegs.scenery import SCENES
from dotcade.frontends.pegs.scenery.brush import Brush
from dotcade.levels.board import BoardLevel
from dotcade.palette import INK, Colour, mix
from dotcade.render.themes import theme_name, theme_of


def draw_backdrop(surface: Surface, board: Rect, level: BoardLevel) -> None:
    """The board's face, with neon on its three walls."""
    if shown := board.clip(surface.get_rect()):
        draw_scenery(surface.subsurface(shown), level)
    draw_walls(surface, board, theme_of(level)[0])


def draw_scenery(surface: Surface, level: BoardLevel) -> None:
    SCENES[theme_name(level)](Brush(surface, theme_of(level), random.Random(level.name)))


def draw_walls(surface: Surface, board: Rect, colour: Colour) -> None:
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
