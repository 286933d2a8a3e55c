"""The ghosts' territory, as a pool of soft light."""

from itertools import pairwise

from pygame import Rect, Surface, Vector2, draw

from dotcade.engine.geometry.points import Point
from dotcade.palette import TEAL, mix

_BLACK = (0, 0, 0)
_FEATHER = 0.7  # Tiles, over which its edge fades.
_MOST_BANDS = 3
_LEAST_BAND = 3  # Pixels.


def draw_territory(
    surface: Surface, laps: list[list[Point]], scale: float, strength: float
) -> None:
    """`laps` are its corners in pixels, again from each far side. `scale` is a tile's size."""
    feather = scale * _FEATHER
    bands = min(_MOST_BANDS, int(feather / _LEAST_BAND))
    view = surface.get_clip().inflate(4 * feather, 4 * feather)
    laps = [corners for corners in laps if view.colliderect(_bounds(corners))]
    sides = (pair for corners in laps for pair in pairwise([*corners, corners[0]]))
    edges = [ends for pair in sides if (ends := view.clipline(pair))]
    surface.fill(_BLACK)
    for band in range(bands, 0, -1):
        colour = mix(_BLACK, TEAL, strength * (1 - band / (bands + 1)))
        reach = feather * band / bands
        for start, end in edges:
            draw.circle(surface, colour, start, reach)
            draw.polygon(surface, colour, _strip(Vector2(start), Vector2(end), reach))
    for corners in laps:
        draw.polygon(surface, mix(_BLACK, TEAL, strength), corners)


def _bounds(corners: list[Point]) -> Rect:
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _strip(start: Vector2, end: Vector2, reach: float) -> list[Vector2]:
    across = (end - start).rotate(90)
    if across:
        across.scale_to_length(reach)
    return [start + across, end + across, end - across, start - across]
