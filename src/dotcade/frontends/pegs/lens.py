"""Zooming and shaking the finished picture of a board."""

import math

import pygame
from pygame import Rect, Surface, transform

from dotcade.palette import INK
from dotcade.render.frame import CloseUp
from dotcade.render.layout import Placement

SHAKE_SECONDS = 0.35
_CLOSEST = 1.9


def zoom(surface: Surface, area: Rect, place: Placement, close_up: CloseUp) -> None:
    area, amount = area.clip(surface.get_rect()), close_up.amount
    times = 1 + (_CLOSEST - 1) * amount**2 * (3 - 2 * amount)
    x, y = place.pixel(*close_up.focus)
    part = Rect(x - (x - area.x) / times, y - (y - area.y) / times, area.w / times, area.h / times)
    picture = surface.subsurface(part.clamp(area)).copy()
    transform.smoothscale(picture, area.size, surface.subsurface(area))


def shake(surface: Surface, area: Rect, left: float) -> None:
    """With a flash. `left` is the share of the shake that is still to come."""
    area = area.clip(surface.get_rect())
    surface.set_clip(area)
    reach = area.width / 110 * left * left
    surface.scroll(round(reach * math.sin(left * 41)), round(reach * math.cos(left * 53)))
    flash = [round(channel * left**3) for channel in (70, 42, 26)]
    surface.fill(flash, area, pygame.BLEND_RGB_ADD)
    surface.fill(INK, area, pygame.BLEND_RGB_MAX)
    surface.set_clip(None)
