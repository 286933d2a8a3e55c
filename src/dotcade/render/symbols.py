"""The designer's tools as small drawings, each a list of strokes in hundredths of a square."""

import math
from itertools import pairwise

from pygame import Surface, draw

from dotcade.engine.geometry.points import Point
from dotcade.palette import CYAN, PINK, RED, TEXT, Colour
from dotcade.render.shapes import FINE, blank, reduced

Stroke = list[Point]  # One point alone is a dot.

_ARC = [
    (50 - 42 * math.cos(n * math.pi / 4), 74 - 46 * math.sin(n * math.pi / 4)) for n in range(5)
]
_ROUND = [
    (50 + 38 * math.cos(n * math.tau / 32), 50 + 38 * math.sin(n * math.tau / 32))
    for n in range(33)
]
SYMBOLS: dict[str, tuple[Colour, list[Stroke]]] = {
    "select": (
        TEXT,
        [[(26, 8), (26, 80), (44, 64), (56, 92), (68, 86), (56, 60), (80, 58), (26, 8)]],
    ),
    "pan": (
        TEXT,
        [
            [(6, 50), (94, 50)],
            [(50, 6), (50, 94)],
            [(20, 36), (6, 50), (20, 64)],
            [(80, 36), (94, 50), (80, 64)],
            [(36, 20), (50, 6), (64, 20)],
            [(36, 80), (50, 94), (64, 80)],
        ],
    ),
    "delete": (RED, [[(18, 18), (82, 82)], [(82, 18), (18, 82)]]),
    "place": (TEXT, [[(50, 16), (50, 84)], [(16, 50), (84, 50)]]),
    "line": (TEXT, [[(12 + 25 * n, 88 - 25 * n)] for n in range(4)]),
    "arc": (TEXT, [[point] for point in _ARC]),
    "shot": (CYAN, [[(14, 8), (26, 40), (44, 84), (56, 54), (68, 44), (80, 50)], [(88, 66)]]),
    "circle": (TEXT, [_ROUND]),
    "rectangle": (TEXT, [[(8, 28), (92, 28), (92, 72), (8, 72), (8, 28)]]),
    "triangle": (TEXT, [[(50, 14), (92, 84), (8, 84), (50, 14)]]),
    "wall": (CYAN, [[(12, 12), (88, 12), (88, 44), (44, 44), (44, 88), (12, 88), (12, 12)]]),
    "floor": ((90, 96, 150), [[(16, 16), (84, 16), (84, 84), (16, 84), (16, 16)]]),
    "door": (PINK, [[(8, 50), (92, 50)]]),
}


def symbol(name: str, size: int) -> Surface:
    colour, strokes = SYMBOLS[name]
    large = blank(size * FINE, size * FINE, colour)
    scale = large.width / 100
    for stroke in strokes:
        if len(stroke) == 1:
            draw.circle(large, colour, [side * scale for side in stroke[0]], 10 * scale)
        for one, other in pairwise(stroke):
            steps = math.ceil(math.dist(one, other))
            for step in range(steps + 1):
                at = [(a + (b - a) * step / steps) * scale for a, b in zip(one, other, strict=True)]
                draw.circle(large, colour, at, 4 * scale)
    return reduced(large)
