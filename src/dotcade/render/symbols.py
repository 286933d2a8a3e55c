"""The designer's tools as small drawings, each a list of strokes in hundredths of a square."""

import math
from itertools import pairwise

from pygame import Surface, draw

from dotcade.engine.geometry.points import Point
from dotcade.palette import CYAN, PINK, RED, TEXT, YELLOW, Colour
from dotcade.render.shapes import FINE, blank, reduced

Stroke = list[Point]  # One point alone is a dot.


def _curve(x: float, y: float, radius: float, start: float, end: float, steps: int = 24) -> Stroke:
    """Between two angles, in degrees clockwise from the top."""
    turns = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * math.sin(turn), y - radius * math.cos(turn)) for turn in turns]


def _path(*places: float) -> Stroke:
    return list(zip(places[::2], places[1::2], strict=True))


def _box(left: float, top: float, right: float, bottom: float) -> Stroke:
    return _path(left, top, right, top, right, bottom, left, bottom, left, top)


def _flipped(strokes: list[Stroke]) -> list[Stroke]:
    return [[(100 - x, y) for x, y in stroke] for stroke in strokes]


def _transposed(strokes: list[Stroke]) -> list[Stroke]:
    return [[(y, x) for x, y in stroke] for stroke in strokes]


def _brick(y: float, outer: float, inner: float, start: float, end: float) -> Stroke:
    rim = _curve(50, y, outer, start, end)
    return [*rim, *_curve(50, y, inner, end, start), rim[0]]


_UNDO = [[(12, 36), *_curve(62, 61, 25, 0, 180), (36, 86)], _path(34, 14, 12, 36, 34, 58)]
_TURN = [_curve(50, 54, 36, 110, 400), _path(76, 6, 76, 28, 54, 32)]
_FLIP = [
    _path(50, 6, 50, 94),
    _path(34, 24, 34, 76, 6, 76, 34, 24),
    _path(66, 24, 66, 76, 94, 76, 66, 24),
]
_EDGE = [_path(10, 6, 10, 94), _box(26, 20, 90, 40), _box(26, 60, 62, 80)]
_MIDDLE = [_path(50, 6, 50, 94), _box(14, 20, 86, 40), _box(30, 60, 70, 80)]
_SPACE = [_path(8, 10, 8, 90), _box(38, 28, 62, 72), _path(92, 10, 92, 90)]
_LENS = [_curve(42, 42, 34, 0, 360), _path(68, 68, 93, 93), _path(27, 42, 57, 42)]
_BLADE = [_curve(26, 76, 16, 0, 360), _path(36, 62, 76, 8)]
_CORNER = [_path(10, 34, 10, 10, 34, 10), _path(10, 66, 10, 90, 34, 90)]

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
    "arc": (TEXT, [[point] for point in _curve(50, 72, 40, -90, 90, 4)]),
    "shot": (CYAN, [[(14, 8), (26, 40), (44, 84), (56, 54), (68, 44), (80, 50)], [(88, 66)]]),
    "circle": (TEXT, [_curve(50, 50, 38, 0, 360, 32)]),
    "rectangle": (TEXT, [[(8, 28), (92, 28), (92, 72), (8, 72), (8, 28)]]),
    "triangle": (TEXT, [[(50, 14), (92, 84), (8, 84), (50, 14)]]),
    "wall": (CYAN, [[(12, 12), (88, 12), (88, 44), (44, 44), (44, 88), (12, 88), (12, 12)]]),
    "floor": ((90, 96, 150), [[(16, 16), (84, 16), (84, 84), (16, 84), (16, 16)]]),
    "door": (PINK, [[(8, 50), (92, 50)]]),
    "ring": (TEXT, [[point] for point in _curve(50, 50, 39, 0, 315, 7)]),
    "slide": (TEXT, [_brick(22, 62, 38, start, start + 30) for start in (135, 165, 195)]),
    "brick": (TEXT, [_brick(104, 76, 42, -36, 36)]),
    "pencil": (
        TEXT,
        [_path(12, 88, 18, 62, 70, 10, 90, 30, 38, 82, 12, 88), _path(58, 22, 78, 42)],
    ),
    "straight": (TEXT, [_path(14, 86, 86, 14), [(14, 86)], [(86, 14)]]),
    "slab": (TEXT, [_box(8, 28, 92, 72), *(_path(8, y, 92, y) for y in range(34, 72, 5))]),
    "bucket": (
        TEXT,
        [_path(30, 8, 76, 54, 42, 88, 6, 52, 40, 18), _path(6, 52, 74, 52), [(88, 80)]],
    ),
    "house": (PINK, [_path(34, 22, 8, 22, 8, 82, 92, 82, 92, 22, 66, 22), [(34, 56)], [(66, 56)]]),
    "undo": (TEXT, _UNDO),
    "redo": (TEXT, _flipped(_UNDO)),
    "cut": (TEXT, [*_BLADE, *_flipped(_BLADE)]),
    "copy": (TEXT, [_box(36, 36, 92, 92), _path(20, 64, 8, 64, 8, 8, 64, 8, 64, 20)]),
    "paste": (TEXT, [_path(34, 20, 16, 20, 16, 94, 84, 94, 84, 20, 66, 20), _box(34, 8, 66, 30)]),
    "bin": (
        TEXT,
        [_path(10, 24, 90, 24), _path(20, 24, 27, 92, 73, 92, 80, 24), _box(38, 8, 62, 24)],
    ),
    "zoom out": (TEXT, _LENS),
    "zoom in": (TEXT, [*_LENS, _path(42, 27, 42, 57)]),
    "fit": (TEXT, [*_CORNER, *_flipped(_CORNER)]),
    "all": (TEXT, [_box(8, 8, 92, 92), *(_path(x, y) for x in (35, 65) for y in (35, 65))]),
    "several": (
        TEXT,
        [_path(12, 8, 12, 76, 30, 60, 56, 58, 12, 8), _path(56, 76, 94, 76), _path(75, 57, 75, 94)],
    ),
    "flip across": (TEXT, _FLIP),
    "flip over": (TEXT, _transposed(_FLIP)),
    "turn right": (TEXT, _TURN),
    "turn left": (TEXT, _flipped(_TURN)),
    "align left": (TEXT, _EDGE),
    "align centres": (TEXT, _MIDDLE),
    "align right": (TEXT, _flipped(_EDGE)),
    "align tops": (TEXT, _transposed(_EDGE)),
    "align middles": (TEXT, _transposed(_MIDDLE)),
    "align bottoms": (TEXT, _transposed(_flipped(_EDGE))),
    "space across": (TEXT, _SPACE),
    "space down": (TEXT, _transposed(_SPACE)),
    "folder": (YELLOW, [_path(6, 84, 6, 16, 38, 16, 48, 30, 94, 30, 94, 84, 6, 84)]),
    "file": (CYAN, [_path(58, 6, 18, 6, 18, 94, 82, 94, 82, 30, 58, 6, 58, 30, 82, 30)]),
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
