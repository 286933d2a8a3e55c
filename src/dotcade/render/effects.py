"""Sparks, rings and rising scores. They are only for show, and have a generator of their own."""

import math
import random
from dataclasses import dataclass

from pygame import Surface, draw

from dotcade.palette import INK, Colour, mix
from dotcade.render import text
from dotcade.render.layout import Placement
from dotcade.render.shapes import disc, ease_out, haloed, stamp

_MAX_EFFECTS = 400


@dataclass(slots=True)
class _Effect:
    x: float
    y: float
    size: float
    colour: Colour
    born: float
    life: float

    def draw(self, surface: Surface, place: Placement, share: float) -> None:
        raise NotImplementedError


@dataclass(slots=True)
class _Spark(_Effect):
    reach_x: float
    reach_y: float
    fall: float

    def draw(self, surface: Surface, place: Placement, share: float) -> None:
        flown = ease_out(share)
        y = self.y + self.reach_y * flown + self.fall * share * share
        diameter = round(self.size * place.scale * (1 - share * share))
        if diameter:
            stamp(
                surface, disc(diameter, self.colour), *place.pixel(self.x + self.reach_x * flown, y)
            )


@dataclass(slots=True)
class _Ring(_Effect):
    def draw(self, surface: Surface, place: Placement, share: float) -> None:
        radius = self.size * place.scale * ease_out(share)
        width = max(1, round(self.size * place.scale * 0.06 * (1 - share)))
        colour = mix(self.colour, INK, share * share)
        draw.aacircle(surface, colour, place.pixel(self.x, self.y), radius + width, width)


@dataclass(slots=True)
class _Words(_Effect):
    words: str
    rise: float  # In its own heights.
    image: Surface | None = None

    def draw(self, surface: Surface, place: Placement, share: float) -> None:
        size = max(14, round(self.size * place.scale))
        if self.image is None:
            self.image = haloed(text.line(self.words, "title", size, self.colour), INK, 3, 255)
        self.image.set_alpha(round(255 * min(1, 3 * (1 - share))))
        x, y = place.pixel(self.x, self.y)
        at = self.image.get_rect(
            center=(round(x), round(y - size * self.rise * (0.4 + ease_out(share))))
        )
        surface.blit(self.image, at.clamp(surface.get_clip()))


class Effects:
    """Places and sizes are in the board's units, and times in seconds."""

    def __init__(self) -> None:
        self.time = 0.0
        self.rng = random.Random(0)
        self._effects: list[_Effect] = []

    def pass_time(self, seconds: float) -> None:
        self.time += seconds
        live = [effect for effect in self._effects if self.time < effect.born + effect.life]
        self._effects = live[-_MAX_EFFECTS:]

    def clear(self) -> None:
        self._effects = []

    def burst(
        self,
        x: float,
        y: float,
        colour: Colour,
        sparks: int,
        reach: float,
        size: float,
        life: float = 0.55,
        delay: float = 0.0,
    ) -> None:
        for _ in range(sparks):
            angle = self.rng.uniform(0, math.tau)
            far = reach * self.rng.uniform(0.35, 1)
            lasts = life * self.rng.uniform(0.7, 1.2)
            flight = (far * math.cos(angle), far * math.sin(angle), reach * life * 0.3)
            self._effects.append(_Spark(x, y, size, colour, self.time + delay, lasts, *flight))

    def ring(self, x: float, y: float, colour: Colour, radius: float, delay: float = 0.0) -> None:
        self._effects.append(_Ring(x, y, radius, colour, self.time + delay, 0.5))

    def words(
        self,
        x: float,
        y: float,
        colour: Colour,
        words: str,
        size: float,
        life: float = 1.0,
        delay: float = 0.0,
        rise: float = 1.0,
    ) -> None:
        self._effects.append(_Words(x, y, size, colour, self.time + delay, life, words, rise))

    def fireworks(self, width: float, height: float, colours: tuple[Colour, ...]) -> None:
        reach = min(width, height) / 5
        for number in range(9):
            x, y = self.rng.uniform(0.15, 0.85) * width, self.rng.uniform(0.15, 0.7) * height
            colour = colours[number % len(colours)]
            self.burst(x, y, colour, 34, reach, reach / 16, life=0.9, delay=number * 0.12)

    def draw(self, surface: Surface, place: Placement) -> None:
        for effect in self._effects:
            if effect.born <= self.time:
                effect.draw(surface, place, (self.time - effect.born) / effect.life)
