"""What scenery is painted with. Places are shares of the picture, and sizes of its height."""

import math
import random
from collections.abc import Sequence

from pygame import Surface, draw, transform

from dotcade.engine.geometry.points import Point
from dotcade.palette import INK, TEXT, Colour, Theme, mix
from dotcade.render.shapes import blank, blurred, disc, glow, opaque, smooth_polygon, stamp

_HAZE_SIZE = (200, 160)
_HILL_STEPS = 80


class Brush:
    """All of it is dim, so that the pegs stand out."""

    def __init__(self, surface: Surface, theme: Theme, rng: random.Random) -> None:
        self.surface = surface
        self.first, self.second = theme
        self.rng = rng
        self.across = surface.height / surface.width  # A size, as a share of the width.

    def pixel(self, x: float, y: float) -> Point:
        return x * self.surface.width, y * self.surface.height

    def sky(self, *colours: Colour) -> None:
        """From the top down."""
        strip = opaque((2, len(colours)))
        for row, colour in enumerate(colours):
            strip.fill(colour, (0, row, 2, 1))
        transform.smoothscale(strip, self.surface.size, self.surface)

    def light(self, x: float, y: float, size: float, colour: Colour, strength: int) -> None:
        image = transform.smoothscale(glow(64, colour, strength), [size * self.surface.height] * 2)
        stamp(self.surface, image, *self.pixel(x, y))

    def haze(self, shapes: Sequence[tuple[Colour, int, Sequence[Point]]], blur: float) -> None:
        """Soft shapes, each with its colour, its opacity and its corners."""
        width, height = _HAZE_SIZE
        sheet = blank(width, height, shapes[0][0])
        for colour, opacity, corners in shapes:
            draw.polygon(sheet, (*colour, opacity), [(x * width, y * height) for x, y in corners])
        self.surface.blit(transform.smoothscale(blurred(sheet, blur), self.surface.size))

    def specks(self, count: int, top: float, bottom: float, colour: Colour = TEXT) -> None:
        for _ in range(count):
            size = round(self.rng.uniform(1.2, 3) * min(1.4, self.surface.width / 1000) + 0.5, 1)
            speck = disc(size, mix(INK, colour, self.rng.choice((0.25, 0.35, 0.55))))
            stamp(
                self.surface, speck, *self.pixel(self.rng.random(), self.rng.uniform(top, bottom))
            )

    def disc(self, x: float, y: float, radius: float, colour: Colour, line: int = 0) -> None:
        draw.aacircle(self.surface, colour, self.pixel(x, y), radius * self.surface.height, line)

    def shape(self, corners: Sequence[Point], colour: Colour) -> None:
        smooth_polygon(self.surface, colour, [self.pixel(x, y) for x, y in corners])

    def line(self, points: Sequence[Point], colour: Colour) -> None:
        draw.aalines(self.surface, colour, False, [self.pixel(x, y) for x, y in points])

    def land(self, skyline: Sequence[Point], colour: Colour, rim: Colour) -> None:
        self.shape([*skyline, (1.1, 1.1), (-0.1, 1.1)], colour)
        self.line(skyline, rim)

    def hills(self, y: float, height: float) -> list[Point]:
        """A skyline that rolls."""
        long, short = self.rng.uniform(0, math.tau), self.rng.uniform(0, math.tau)
        xs = [step / _HILL_STEPS for step in range(-1, _HILL_STEPS + 2)]
        return [
            (x, y + height * (math.sin(5 * x + long) + 0.4 * math.sin(11 * x + short))) for x in xs
        ]

    def at_a_side(self) -> float:
        """Where something large is clear of the cannon and of most pegs."""
        return self.rng.choice((0.17, 0.83)) + self.rng.uniform(-0.03, 0.03)


def dark(colour: Colour, share: float) -> Colour:
    return mix(INK, colour, share)
