"""The scenes that have no horizon."""

import math

from dotcade.engine.geometry.points import Point, rotated
from dotcade.frontends.pegs.scenery.brush import Brush, dark
from dotcade.palette import BLUE, MAGENTA, TEXT, mix


def space(brush: Brush) -> None:
    rng, cyan, violet = brush.rng, brush.first, brush.second
    brush.sky(dark(violet, 0.05), dark(BLUE, 0.06), dark(violet, 0.11))
    side = brush.at_a_side()
    for step, colour in enumerate((violet, MAGENTA, violet, BLUE, cyan)):
        x = side + (1 - 2 * side) * step / 4
        brush.light(x, 0.75 - step * 0.15 + rng.uniform(-0.06, 0.06), 0.8, colour, 46)
    brush.specks(240, 0, 1)
    _ringed_planet(brush, 1 - side, 0.15, 0.062)
    brush.light(side, 1.1, 1.2, cyan, 70)
    brush.disc(side, 1.62, 0.76, dark(cyan, 0.42))
    for step in range(8):  # The air thins into the night side.
        colour = mix(dark(cyan, 0.24), dark(BLUE, 0.07), math.sqrt(step / 7))
        brush.disc(side, 1.623 + step * 0.006, 0.76, colour)


def _ringed_planet(brush: Brush, x: float, y: float, radius: float) -> None:
    def ring(start: int, far: float) -> list[Point]:
        turns = [math.radians(start + 6 * step) for step in range(31)]
        points = rotated([(far * math.cos(t), far * 0.24 * math.sin(t)) for t in turns], -18)
        return [(x + a * brush.across, y + b) for a, b in points]

    def half(start: int) -> None:
        for near, far, share in ((1.35, 1.62, 0.3), (1.7, 1.95, 0.22)):
            corners = ring(start, near * radius) + ring(start, far * radius)[::-1]
            brush.shape(corners, dark(mix(brush.second, TEXT, 0.3), share))

    half(180)
    for step in range(10):
        shift = radius * step * 0.035
        colour = dark(brush.second, 0.15 + 0.022 * step)
        brush.disc(x - shift * brush.across, y - shift, radius - 1.45 * shift, colour)
    half(0)


def ocean(brush: Brush) -> None:
    rng, teal, blue = brush.rng, brush.first, brush.second
    brush.sky(
        dark(teal, 0.26), dark(mix(teal, blue, 0.6), 0.16), dark(blue, 0.11), dark(blue, 0.06)
    )
    rays = []
    for number in range(7):
        x, wide = (number + rng.random()) / 7, rng.uniform(0.015, 0.04)
        foot, deep = x + (x - 0.5) * 0.5, rng.uniform(0.6, 0.95)
        rays.append((teal, 22, [(x - wide, -0.1), (x + wide, -0.1), (foot, deep)]))
    brush.haze(rays, 4)
    side = brush.at_a_side()
    for _ in range(13):
        _fish(brush, rng.gauss(side, 0.06), rng.gauss(0.17, 0.04), math.copysign(0.016, 0.5 - side))
    brush.land(brush.hills(0.89, 0.025), dark(blue, 0.12), dark(blue, 0.22))
    for number in range(16):
        x = rng.uniform(0, 0.17) if number % 2 else rng.uniform(0.83, 1)
        _kelp(brush, x, rng.uniform(0.18, 0.5), 0.09 + number * 0.006)
    brush.land(brush.hills(0.965, 0.012), dark(blue, 0.04), dark(teal, 0.3))
    for x in (rng.uniform(0.03, 0.1), rng.uniform(0.9, 0.97)):
        for step in range(9):
            at = x + rng.uniform(-0.012, 0.012), 0.6 - step * 0.06 + rng.uniform(-0.02, 0.02)
            brush.disc(*at, rng.uniform(0.002, 0.006), dark(teal, 0.42), 1)


def _fish(brush: Brush, x: float, y: float, length: float) -> None:
    back = [(1.0, 0.0), (0.6, 0.3), (0.0, 0.38), (-0.7, 0.08), (-1.1, 0.4)]
    outline = [*back, (-0.95, 0.0), *((a, -b) for a, b in reversed(back))]
    corners = [(x + a * length * brush.across, y + b * length) for a, b in outline]
    brush.shape(corners, dark(brush.second, 0.13))


def _kelp(brush: Brush, x: float, height: float, share: float) -> None:
    sway = brush.rng.uniform(0, math.tau)
    left, right = [], []
    for step in range(31):
        up = step / 30
        middle = x + 0.012 * math.sin(sway + up * height * 28)
        wide = 0.008 * math.sqrt(1 - up) * (1 + 0.3 * math.sin(sway + up * height * 60))
        left.append((middle - wide, 1 - up * height))
        right.append((middle + wide, 1 - up * height))
    brush.shape(left + right[::-1], dark(brush.first, share))
