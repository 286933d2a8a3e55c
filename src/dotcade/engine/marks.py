"""What an algorithm can have the X-ray draw, in the board's own units."""

from typing import NamedTuple

from dotcade.engine.geometry.points import Point


class Dashes(NamedTuple):
    start: Point
    end: Point


class Dot(NamedTuple):
    at: Point


class Ring(NamedTuple):
    centre: Point
    radius: float


type Mark = Dashes | Dot | Ring
