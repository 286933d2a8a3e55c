"""The scenes that have a horizon."""

import math
from itertools import pairwise

from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.scenery.brush import Brush, dark
from dotcade.palette import CREAM, CYAN, GREEN, TEAL, TEXT, VIOLET, Colour, mix


def desert(brush: Brush) -> None:
    orange, magenta = brush.first, brush.second
    dusk = mix(magenta, orange, 0.35)
    brush.sky(
        dark(VIOLET, 0.05),
        dark(VIOLET, 0.11),
        dark(magenta, 0.14),
        dark(dusk, 0.3),
        dark(dusk, 0.3),
    )
    brush.specks(70, 0, 0.4)
    side = brush.at_a_side()
    brush.light(side, 0.78, 0.9, orange, 44)
    brush.disc(side, 0.78, 0.11, dark(mix(orange, magenta, 0.45), 0.42))
    for x, size in ((1 - side, 0.17), (1 - side + 0.11, 0.1)):
        wide, top, ridge = (
            size * brush.across * 1.25,
            (x, 0.86 - size),
            (x + (side - 0.5) * size, 0.86),
        )
        brush.shape([(x - wide, 0.86), top, (x + wide, 0.86)], dark(magenta, 0.09))
        brush.shape([(x + math.copysign(wide, side - 0.5), 0.86), top, ridge], dark(dusk, 0.2))
    for y, share in ((0.82, 0.17), (0.88, 0.11), (0.95, 0.05)):
        brush.land(brush.hills(y, 0.016), dark(magenta, share), dark(orange, 0.2 + share))
    _cactus(brush, 0.5 + (0.5 - side) * 1.3, 0.17)
    _cactus(brush, side + 0.06, 0.11)


def _cactus(brush: Brush, x: float, height: float) -> None:
    limbs = [
        [(0.0, 0.0), (0.0, 1.0)],
        [(0, 0.4), (-0.24, 0.44), (-0.26, 0.72)],
        [(0, 0.55), (0.22, 0.58), (0.24, 0.85)],
    ]
    for limb in limbs:
        for (a, b), (to_a, to_b) in pairwise(limb):
            for step in range(24):
                across, up = a + (to_a - a) * step / 23, b + (to_b - b) * step / 23
                at = x + across * height * brush.across, 0.99 - up * height
                brush.disc(*at, height * 0.06, dark(brush.second, 0.03))


def mountains(brush: Brush) -> None:
    blue, pink = brush.first, brush.second
    brush.sky(
        dark(blue, 0.04), dark(blue, 0.09), dark(VIOLET, 0.15), dark(pink, 0.24), dark(pink, 0.2)
    )
    brush.specks(130, 0, 0.6)
    curtains = []
    for y, colour in ((0.3, VIOLET), (0.2, TEAL)):
        for (x, hem), (to_x, to_hem) in pairwise(brush.hills(y, 0.05)):
            high = brush.rng.uniform(0.08, 0.16)
            for share, opacity in ((1.0, 14), (0.55, 28), (0.2, 46)):
                top = hem - high * share
                curtains.append(
                    (colour, opacity, [(x, hem), (to_x, to_hem), (to_x, top), (x, top)])
                )
    brush.haze(curtains, 2)
    for y, height, share in ((0.8, 0.2, 0.17), (0.9, 0.15, 0.1), (0.99, 0.1, 0.04)):
        ridge = _peaks(brush, y, height)
        brush.land(ridge, dark(blue, share), dark(mix(blue, pink, 0.5), 0.2 + share))
        for left, peak, right in zip(ridge[::2], ridge[1::2], ridge[2::2], strict=False):
            brush.shape(_snow(left, peak, right), dark(mix(blue, TEXT, 0.5), share + 0.07))


def _peaks(brush: Brush, y: float, height: float) -> list[Point]:
    """A valley first, and then a peak and a valley in turn. The middle is the lowest."""
    rng, ridge, x = brush.rng, [(-0.1, y)], -0.1
    while x < 1:
        rise = height * rng.uniform(0.6, 1) * (0.5 + abs(x - 0.42))
        ridge.append((x + rise * rng.uniform(0.6, 0.9), y - rise))
        x = ridge[-1][0] + rise * rng.uniform(0.5, 0.8)
        ridge.append((x, y - rise * rng.uniform(0, 0.3)))
    return ridge


def _snow(left: Point, peak: Point, right: Point) -> list[Point]:
    def down(to_left: float, to_right: float) -> Point:
        x, y = (
            top + (one - top) * to_left + (other - top) * to_right
            for top, one, other in zip(peak, left, right, strict=True)
        )
        return x, y

    return [peak, down(0, 0.36), down(0.06, 0.2), down(0.2, 0.22), down(0.2, 0.06), down(0.34, 0)]


def forest(brush: Brush) -> None:
    rng, lime, teal = brush.rng, brush.first, brush.second
    brush.sky(
        dark(teal, 0.03), dark(teal, 0.07), dark(teal, 0.13), dark(GREEN, 0.19), dark(GREEN, 0.19)
    )
    brush.specks(90, 0, 0.55)
    _moon(brush, mix(lime, TEXT, 0.6))
    for y, height, share in ((0.83, 0.07, 0.14), (0.9, 0.11, 0.09), (0.98, 0.17, 0.04)):
        ground = brush.hills(y, 0.018)
        brush.land(ground, dark(teal, share), dark(teal, share))
        for x, foot in ground[:: round(height * 22)]:
            tall = height * rng.uniform(0.7, 1.1) * (0.55 + 5 * (x - 0.5) ** 2)
            _pine(brush, x + rng.uniform(-0.008, 0.008), foot + 0.01, tall, dark(teal, share))
    for _ in range(22):  # Fireflies.
        at = rng.random(), rng.uniform(0.72, 0.98)
        brush.light(*at, 0.03, lime, 70)
        brush.disc(*at, 0.0016, dark(lime, 0.7))


def _pine(brush: Brush, x: float, foot: float, height: float, colour: Colour) -> None:
    tiers = 5
    side = [(0.0, 1.0)]
    for tier in range(1, tiers + 1):
        up = 1 - 0.9 * tier / tiers
        side += [(0.055 * tier + 0.02, up), (0.028 * tier, up + 0.02)]
    side[-1:] = [(0.02, 0.1), (0.02, 0.0)]
    outline = side + [(-a, b) for a, b in reversed(side)]
    brush.shape([(x + a * height * brush.across, foot - b * height) for a, b in outline], colour)


def _moon(brush: Brush, colour: Colour) -> None:
    x, y, radius = brush.at_a_side(), 0.14, 0.05
    brush.light(x, y, 0.6, colour, 46)
    brush.disc(x, y, radius, dark(colour, 0.42))
    for a, b, size in (
        (-0.35, -0.25, 0.24),
        (0.3, 0.35, 0.3),
        (0.35, -0.4, 0.13),
        (-0.4, 0.4, 0.11),
    ):
        brush.disc(x + a * radius * brush.across, y + b * radius, size * radius, dark(colour, 0.36))


def city(brush: Brush) -> None:
    rng, violet, red = brush.rng, brush.first, brush.second
    brush.sky(
        dark(violet, 0.04), dark(violet, 0.09), dark(violet, 0.16), dark(red, 0.24), dark(red, 0.24)
    )
    brush.specks(60, 0, 0.45)
    _moon(brush, mix(violet, TEXT, 0.6))
    beams = []
    for x in (0.12, 0.4, 0.85):
        top = x + rng.uniform(-0.3, 0.3)
        beams.append((violet, 20, [(x, 1.0), (top - 0.06, 0.0), (top + 0.06, 0.0)]))
    brush.haze(beams, 2)
    for height, share, is_lit in ((0.36, 0.16, False), (0.26, 0.1, True), (0.14, 0.04, True)):
        x = -rng.uniform(0, 0.04)
        while x < 1:
            wide = rng.uniform(0.04, 0.075)
            tall = height * rng.uniform(0.6, 1) * (0.6 + 2.6 * (x - 0.47) ** 2)
            _tower(brush, x, wide, 1 - tall, dark(violet, share), is_lit)
            x += wide + rng.uniform(0, 0.008)


def _tower(brush: Brush, x: float, wide: float, roof: float, colour: Colour, is_lit: bool) -> None:
    def block(left: float, top: float, width: float, height: float, paint: Colour) -> None:
        brush.surface.fill(paint, (*brush.pixel(left, top), *brush.pixel(width, height)))

    rng = brush.rng
    block(max(0, x), roof, wide + min(0, x), 1, colour)
    if rng.random() < 0.4 and x > 0:
        block(x + wide * 0.25, roof - 0.015, wide * 0.5, 0.017, colour)
        brush.line([(x + wide / 2, roof), (x + wide / 2, roof - 0.05)], colour)
    columns = int(wide / 0.012)
    for row in range(int((1 - roof) / 0.02) if is_lit and x > 0 else 0):
        for column in range(columns):
            if rng.random() < 0.25:
                paint = mix(colour, rng.choice((CREAM, CYAN, brush.second)), rng.uniform(0.1, 0.26))
                block(
                    x + wide * (column + 0.3) / columns,
                    roof + 0.02 * row + 0.01,
                    0.005,
                    0.008,
                    paint,
                )
