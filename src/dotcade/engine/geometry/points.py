"""Places, and turning them."""

import math
from typing import TypeAlias

from mypy_extensions import i64

Point: TypeAlias = tuple[float, float]
Tile: TypeAlias = tuple[int, int]


def cos_sin(degrees: float) -> Point:
    """Rounded, so that every system's maths library gives the same."""
    radians = math.radians(degrees)
    return _rounded(math.cos(radians)), _rounded(math.sin(radians))


def _rounded(number: float) -> float:
    return float(i64(number * 1e12 + (0.5 if number > 0 else -0.5))) / 1e12


def rotated(points: list[Point], degrees: float, x: float = 0.0, y: float = 0.0) -> list[Point]:
    """Points that are given about x, y, turned clockwise on screen."""
    cos, sin = cos_sin(degrees)
    return [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in points]
