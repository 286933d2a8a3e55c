"""The ghosts' territory, as a pool of soft light."""

from itertools import pairwise

from pygame import Surface, Vector2, draw

from dotcade.engine.geometry.points import Point
from dotcade.palette import TEAL, mix

_BLACK = (0, 0, 0)
_BANDS = 4  # In which its edge fades.
_FEATHER = 0.7  # Tiles.


def draw_territory(
    surface: Surface, laps: list[list[Point]], scale: float, strength: float
) -> None:
    """`laps` are its corners in pixels, again from each far side. `scale` is a tile's size."""
    surface.fill(_BLACK)
    for band in range(_BANDS, 0, -1):
        colour = mix(_BLACK, TEAL, strength * (1 - band / (_BANDS + 1)))
        reach = scale * _FEATHER * band / _BANDS
        for corners in laps:
            for one, other in pairwise([*corners, corners[0]]):
                draw.circle(surface, colour, one, reach)
                draw.polygon(surface, colour, _strip(one, other, reach))
    for corners in laps:
        draw.polygon(surface, mix(_BLACK, TEAL, strength), corners)


def _strip(one: Point, other: Point, reach: float) -> list[Point]:
    across = Vector2(other) - one
    if across:
        across = across.rotate(90).normalize() * reach
    x, y = across
    return [
        (one[0] + x, one[1] + y),
        (other[0] + x, other[1] + y),
        (other[0] - x, other[1] - y),
        (one[0] - x, one[1] - y),
    ]
