"""A crackling bolt."""

import math
import random
from itertools import pairwise

from pygame import Surface, draw

from dotcade.engine.geometry.points import Point
from dotcade.palette import BLUE, CYAN, INK, WHITE, mix


def draw_bolt(surface: Surface, start: Point, end: Point, scale: float, seed: int) -> None:
    """`scale` is a tile's size in pixels. Each seed gives another shape."""
    rng = random.Random(seed)
    for strand in range(3):
        points = _jagged(start, end, scale, rng)
        thick = max(1, round(scale * 0.13))
        layers = [(mix(INK, BLUE, 0.75), 3 * thick), (CYAN, 2 * thick), (WHITE, thick)]
        for colour, width in layers if strand == 2 else [(mix(BLUE, CYAN, 0.5), 1)]:
            for one, other in pairwise(points):
                draw.aaline(surface, colour, one, other, width)


def _jagged(start: Point, end: Point, scale: float, rng: random.Random) -> list[Point]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    pieces = min(40, max(4, round(math.hypot(dx, dy) / scale * 1.2)))
    points = [start]
    for piece in range(1, pieces):
        x, y = start[0] + dx * piece / pieces, start[1] + dy * piece / pieces
        points.append((x + rng.gauss(0, scale * 0.3), y + rng.gauss(0, scale * 0.3)))
    return [*points, end]
