"""Slow motion, zoom, shake and flash."""

import math

import pygame
from pygame import Rect, Surface, transform

from dotcade.games.pegs.game import Pegs
from dotcade.palette import INK
from dotcade.render.effects import Placement

_WARNING_TICKS = 14  # How long before the last orange peg is hit that the slow motion starts.
_LINGER_SECONDS = 0.8
_SLOWEST = 0.16
_CLOSEST = 1.9
_JOLT_SECONDS = 0.35


class Camera:
    def __init__(self) -> None:
        self._drama = 0.0  # From 0, for an ordinary moment, to 1.
        self._held_until = -1.0
        self._focus = (0.0, 0.0)
        self._jolted = -math.inf
        self._time = 0.0

    @property
    def pace(self) -> float:
        return 1 - (1 - _SLOWEST) * min(1.0, self._drama * 2)

    def jolt(self) -> None:
        self._jolted = self._time

    def watch(self, game: Pegs, time: float) -> None:
        seconds, self._time = time - self._time, time
        if game.orange_left and game.world.balls and game.orange_left <= 3:
            future = game.copy()
            future.silent = True
            future.advance(_WARNING_TICKS)
            if future.orange_left == 0:
                pegs = game.stage.level.pegs
                last = next(p for n, p in enumerate(pegs) if p.kind == "orange" and not game.lit[n])
                self._focus, self._held_until = (last.x, last.y), time + _LINGER_SECONDS
        change = seconds * (2.5 if time < self._held_until else -2.0)
        self._drama = min(1.0, max(0.0, self._drama + change))

    def apply(self, surface: Surface, area: Rect, place: Placement, calm: bool) -> None:
        """Change the finished picture in `area`."""
        area = area.clip(surface.get_rect())
        if self._drama:
            zoom = 1 + (_CLOSEST - 1) * self._drama**2 * (3 - 2 * self._drama)
            x, y = place.pixel(*self._focus)
            part = Rect(
                x - (x - area.x) / zoom, y - (y - area.y) / zoom, area.w / zoom, area.h / zoom
            )
            transform.smoothscale(
                surface.subsurface(part.clamp(area)).copy(), area.size, surface.subsurface(area)
            )
        left = 1 - (self._time - self._jolted) / _JOLT_SECONDS
        if left > 0 and not calm:
            surface.set_clip(area)
            reach = area.width / 110 * left * left
            surface.scroll(round(reach * math.sin(left * 41)), round(reach * math.cos(left * 53)))
            flash = [round(channel * left**3) for channel in (70, 42, 26)]
            surface.fill(flash, area, pygame.BLEND_RGB_ADD)
            surface.fill(INK, area, pygame.BLEND_RGB_MAX)
            surface.set_clip(None)
