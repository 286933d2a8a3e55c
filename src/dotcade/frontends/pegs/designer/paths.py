"""The lines and curves that pegs are laid along. Angles are degrees clockwise from the top."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from dotcade.engine.geometry.points import Point

MAX_RADIUS = 5000.0  # Anything flatter is a line.
_LEAST_BULGE = 0.02  # Of a stroke's length, for it to be a curve.
_CLOSED = 0.2  # Of a stroke's reach. Ends that are nearer than this make a ring.


class Line(NamedTuple):
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def heading(self) -> float:
        return bearing(self.start, self.end) if self.length else 90.0

    def at(self, distance: float) -> tuple[Point, float]:
        """The place so far along it, and the angle of a brick that lies there."""
        return toward(self.start, self.heading, distance), self.heading - 90


class Curve(NamedTuple):
    centre: Point
    radius: float
    start: float
    sweep: float  # Negative for anticlockwise.

    @property
    def length(self) -> float:
        return self.radius * math.radians(abs(self.sweep))

    @property
    def is_ring(self) -> bool:
        return abs(self.sweep) >= 360

    def at(self, distance: float) -> tuple[Point, float]:
        angle = self.start + math.degrees(distance / self.radius) * math.copysign(1, self.sweep)
        return toward(self.centre, angle, self.radius), angle


Path = Line | Curve


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def toward(start: Point, degrees: float, distance: float) -> Point:
    turn = math.radians(degrees)
    return start[0] + distance * math.sin(turn), start[1] - distance * math.cos(turn)


def ring(centre: Point, radius: float, start: float = 0.0) -> Curve:
    return Curve(centre, min(MAX_RADIUS, max(1.0, radius)), start, 360.0)


def through(start: Point, bend: Point, end: Point) -> Path:
    before, after = complex(*bend) - complex(*start), complex(*end) - complex(*bend)
    # The angle that a stroke turns through at any point on an arc is half the arc's.
    return _bent(start, end, 2 * math.degrees(cmath.phase(after / before)) if before else 0)


def leaving(start: Point, heading: float, end: Point) -> Path:
    """The one that sets off in a given direction, and so joins a brick without a kink."""
    if math.dist(start, end) < 1:
        return Line(start, start)
    path = _bent(start, end, 2 * ((bearing(start, end) - heading + 180) % 360 - 180))
    return path if isinstance(path, Curve) else Line(start, toward(start, heading, path.length))


def along(stroke: Sequence[Point]) -> Path:
    """The line, arc or ring that a stroke is most like."""
    start, end = stroke[0], stroke[-1]
    far = max(stroke, key=lambda point: math.dist(start, point))
    if math.dist(start, end) < _CLOSED * math.dist(start, far):
        xs, ys = zip(*stroke, strict=True)
        centre = round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2)
        return ring(centre, round((max(xs) - min(xs) + max(ys) - min(ys)) / 4))
    chord = complex(*end) - complex(*start)

    def bulge(point: Point) -> float:
        return abs(((complex(*point) - complex(*start)) / chord).imag) if chord else 0

    apex = max(stroke, key=bulge)
    return through(start, apex, end) if bulge(apex) > _LEAST_BULGE else Line(start, end)


def _bent(start: Point, end: Point, sweep: float) -> Path:
    half, sine = math.dist(start, end) / 2, abs(math.sin(math.radians(sweep / 2)))
    if half < 1 or half > MAX_RADIUS * sine:
        return Line(start, end)
    inward = bearing(start, end) - sweep / 2 + math.copysign(90, sweep)
    return Curve(toward(start, inward, half / sine), half / sine, inward + 180, sweep)
