"""The outline of a peg, about its middle."""

import math
from typing import NamedTuple

from dotcade.engine.geometry.points import Point, rotated
from dotcade.levels.board import Peg

_MOST_STEPS = 180  # Along an arc.
_SPECK = 0.01  # For a size that would round to nothing.


class Form(NamedTuple):
    shape: str
    width: float  # An arc's length.
    height: float
    angle: float
    curve: float  # An arc's radius.

    def scaled(self, times: float) -> Form:
        return Form(
            self.shape, self.width * times, self.height * times, self.angle, self.curve * times
        )

    def outline(self, inset: float = 0) -> list[Point]:
        """Of any shape but a circle, with its sides moved in by `inset`."""
        x, y = self.width / 2, self.height / 2
        if self.shape == "triangle":
            radius = self.inner_radius()
            share, middle = max(0, 1 - inset / radius), y - radius
            corners = [
                (a * share, middle + (b - middle) * share) for a, b in [(0, -y), (x, y), (-x, y)]
            ]
            return rotated(corners, self.angle)
        x, y = max(0, x - inset), max(0, y - inset)
        if self.shape == "rectangle":
            return rotated([(-x, -y), (x, -y), (x, y), (-x, y)], self.angle)
        steps = min(_MOST_STEPS, math.ceil(x / math.sqrt(self.curve)) + 1)
        turns = [x / self.curve * (2 * step / steps - 1) for step in range(steps + 1)]
        faces = [(self.curve + y, turns), (self.curve - y, turns[::-1])]
        points = [(r * math.sin(t), self.curve - r * math.cos(t)) for r, ts in faces for t in ts]
        return rotated(points, self.angle)

    def inner_radius(self) -> float:
        width, height = self.width, self.height
        if self.shape == "triangle":
            return width * height / (width + 2 * math.hypot(width / 2, height))
        return min(width, height) / 2

    def heart(self) -> Point:
        """The middle of the largest circle that fits, where a peg's mark goes."""
        return self.outline(math.inf)[0] if self.shape == "triangle" else (0, 0)


def form_of(peg: Peg, scale: float = 1) -> Form:
    """Rounded, so that pegs which look alike share a picture."""
    width, height = peg.size
    width, height = round(width * scale, 1) or _SPECK, round(height * scale, 1) or _SPECK
    if peg.shape == "circle":
        return Form("circle", width, height, 0, 0)
    curve = round(peg.radius * scale, 1) or _SPECK if peg.radius else 0
    return Form(peg.shape, width, height, round(peg.angle, 1), curve)
