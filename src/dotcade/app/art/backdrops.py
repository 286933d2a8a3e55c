"""What lies behind the menus."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, transform

from dotcade import palette
from dotcade.palette import INK
from dotcade.render.frame import Frame
from dotcade.render.layout import unit_for
from dotcade.render.scene import Scene
from dotcade.render.shapes import blurred, disc, glow, opaque, stamp

_MENU_REACH = 484  # Units that the title's menu takes up, with its margins.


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
    xs, ys = (range(side // 2 % gap, side, gap) for side in size)
    picture.fblits([(dot, (x, y)) for x in xs for y in ys])
    return picture


def frosted(picture: Surface) -> Surface:
    small = transform.smoothscale(transform.scale_by(picture, 0.5), [s // 4 for s in picture.size])
    small = blurred(small, 2 * unit_for(*picture.size))
    small.fill((150, 150, 165), special_flags=pygame.BLEND_RGB_MULT)
    return transform.smoothscale(small, picture.size)


def draw_attract(surface: Surface, scene: Scene, frame: Frame) -> None:
    """The bot's game, in the room beside the title's menu."""
    unit = unit_for(*surface.size)
    edge = max(0, surface.width / 2 - 624 * unit)
    left = edge + _MENU_REACH * unit
    room = Rect(
        left, 20 * unit, surface.width - edge - left - 12 * unit, surface.height - 40 * unit
    )
    board = Rect((0, 0), scene.hud.board_size(*room.size, whole=True)).move_to(center=room.center)
    surface.fill(INK)
    scene.draw_board(surface, board, frame._replace(whole=True))
