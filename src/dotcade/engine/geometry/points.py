"""Places, and turning them."""

import math

from mypy_extensions import i64

type Point = tuple[float, float]
type Tile = tuple[int, int]


def cos_sin(degrees: float) -> Point:
    """Rounded, so that every system's maths library gives the same."""
    radians = math.radians(degrees)
    return _rounded(math.cos(radians)), _rounded(math.sin(radians))


def cos_sin_of_turns(turns: float) -> Point:
    """By their series, which need no maths library. `turns` is -1,000 or more."""
    quarters = i64(turns * 4 + 4000.5) - 4000
    x = (turns - float(quarters) / 4) * math.tau
    s = x * x
    sin = 1 / 120 - s * (1 / 5040 - s * (1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800))))
    sin = x * (1 - s * (1 / 6 - s * sin))
    cos = 1 / 720 - s * (1 / 40320 - s * (1 / 3628800 - s * (1 / 479001600 - s / 87178291200)))
    cos = 1 - s * (0.5 - s * (1 / 24 - s * cos))
    if quarters & 1:
        cos, sin = -sin, cos
    return (-cos, -sin) if quarters & 2 else (cos, sin)


def _rounded(number: float) -> float:
    return float(i64(number * 1e12 + (0.5 if number > 0 else -0.5))) / 1e12


def rotated(points: list[Point], degrees: float, x: float = 0.0, y: float = 0.0) -> list[Point]:
    """Points that are given about x, y, turned clockwise on screen."""
    cos, sin = cos_sin(degrees)
    return [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in points]
