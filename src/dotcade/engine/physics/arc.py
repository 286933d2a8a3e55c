"""A curved brick."""

import math
from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.geometry.points import Point, cos_sin_of_turns
from dotcade.engine.physics.ball import Ball
from dotcade.engine.physics.colliders import (
    Collider,
    Side,
    away_from,
    from_nearest,
    sweep_circle,
    time_to_circle,
)

_DEGREES_A_POINT: Final = 2.5  # Of its rim.


def _round(x: float, y: float, radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    cos, sin = cos_sin_of_turns(degrees / 360)
    return x + radius * sin, y - radius * cos


@mypyc_attr(acyclic=True)
class Arc(Collider):
    """`span` degrees of a ring, whose middle lies `angle` degrees clockwise from above the centre.

    Its faces are true circles, so bricks of one ring have no seam. Its x and y are that middle.
    """

    def __init__(
        self,
        centre_x: float,
        centre_y: float,
        radius: float,
        thickness: float,
        span: float,
        angle: float = 0.0,
    ) -> None:
        inner, outer = radius - thickness / 2, radius + thickness / 2
        start, end = angle - span / 2, angle + span / 2
        corners = [
            _round(centre_x, centre_y, far, degrees)
            for far, degrees in [(inner, start), (outer, start), (outer, end), (inner, end)]
        ]
        bulges = range(math.ceil(start / 90), math.floor(end / 90) + 1)
        extremes = corners + [_round(centre_x, centre_y, outer, 90.0 * n) for n in bulges]
        xs, ys = [a for a, _ in extremes], [b for _, b in extremes]
        x, y = _round(centre_x, centre_y, radius, angle)
        super().__init__(x, y, min(xs), min(ys), max(xs), max(ys))
        self.centre_x = centre_x
        self.centre_y = centre_y
        self.radius = radius
        self.thickness = thickness
        self.span = span
        self.angle = angle
        self._inner = inner
        self._outer = outer
        self._ends = [Side(corners[0], corners[1]), Side(corners[2], corners[3])]
        self._other_corners = [corners[1], corners[3]]  # A side sweeps only its first.
        self._out_x, self._out_y = _round(0.0, 0.0, 1.0, angle)
        self._least_cos = cos_sin_of_turns(span / 720)[0] if span < 360 else -2.0

    def _spans(self, x: float, y: float, length: float) -> bool:
        """Whether a direction from the centre, of that length, passes through the brick."""
        return x * self._out_x + y * self._out_y >= self._least_cos * length

    def sweep(self, ball: Ball, number: i64) -> None:
        x, y = ball.x - self.centre_x, ball.y - self.centre_y
        length = math.sqrt(x * x + y * y)
        if length > self._outer:
            after = time_to_circle(x, y, ball.dx, ball.dy, self._outer + ball.radius)
            self._meet_face(ball, number, after, False)
        self._sweep_hollow(ball, number, x, y, length)
        for end in self._ends:
            end.sweep(ball, number)
        for corner_x, corner_y in self._other_corners:
            sweep_circle(ball, number, corner_x, corner_y, 0.0)

    def _sweep_hollow(self, ball: Ball, number: i64, x: float, y: float, length: float) -> None:
        """The ball's centre meets the hollow face as it leaves a circle."""
        room, squared = self._inner - ball.radius, ball.dx * ball.dx + ball.dy * ball.dy
        if room <= 0 or squared == 0:
            return
        inside = (room - length) * (room + length)
        if inside < 0 and length < self._inner and self._spans(x, y, length):
            inside = 0.0  # It is touching.
        outward = x * ball.dx + y * ball.dy
        discriminant = outward * outward + squared * inside
        if discriminant >= 0 and (inside >= 0 or outward < 0):
            after = max(0.0, math.sqrt(discriminant) - outward) / squared
            self._meet_face(ball, number, after, True)

    def _meet_face(self, ball: Ball, number: i64, after: float, hollow: bool) -> None:
        if after >= ball.hit_after:
            return
        x, y = ball.x + ball.dx * after, ball.y + ball.dy * after
        _, nx, ny = away_from(x, y, self.centre_x, self.centre_y)
        if not self._spans(nx, ny, 1.0):
            return
        if hollow:
            ball.meets(number, after, -nx, -ny)
            ball.bend = 1 / (self._inner - ball.radius)
        else:
            ball.meets(number, after, nx, ny)

    def separation(self, x: float, y: float) -> tuple[float, float, float]:
        length, nx, ny = away_from(x, y, self.centre_x, self.centre_y)
        to_end, end_x, end_y = from_nearest(self._ends, x, y)
        if not self._spans(nx, ny, 1.0):
            return to_end, end_x, end_y
        gap = math.fabs(length - self.radius) - self.thickness / 2
        if gap < -to_end and self.span < 360:
            return -to_end, -end_x, -end_y
        return (gap, nx, ny) if length > self.radius else (gap, -nx, -ny)

    def rim(self) -> list[Point]:
        count = math.ceil(self.span / _DEGREES_A_POINT)
        angles = [self.angle + self.span * (step / count - 0.5) for step in range(count + 1)]
        x, y = self.centre_x, self.centre_y
        outside = [_round(x, y, self._outer, degrees) for degrees in angles]
        return outside + [_round(x, y, self._inner, degrees) for degrees in reversed(angles)]
