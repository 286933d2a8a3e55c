"""Telling when a ball is stuck."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.physics.ball import Ball

_STILL_TICKS: Final = 90
_STILL_RADIUS: Final = 20.0
_IDLE_TICKS: Final = 240


@mypyc_attr(acyclic=True)
class StuckTimer:
    def __init__(self, x: float, y: float) -> None:
        # The box round where the ball has lately been.
        self.left = self.right = x
        self.top = self.bottom = y
        self.ticks_in_box: i64 = 0
        self.depth = y
        self.ticks_without_progress: i64 = 0

    def tick(self, ball: Ball) -> bool:
        """Says whether the ball is now stuck."""
        self.ticks_in_box += 1
        self.ticks_without_progress += 1
        self.left, self.right = min(self.left, ball.x), max(self.right, ball.x)
        self.top, self.bottom = min(self.top, ball.y), max(self.bottom, ball.y)
        wide, high = self.right - self.left, self.bottom - self.top
        if wide * wide + high * high > 4 * _STILL_RADIUS * _STILL_RADIUS:
            self.left = self.right = ball.x
            self.top = self.bottom = ball.y
            self.ticks_in_box = 0
        self.reach(ball.y, ball.radius)
        return self.ticks_in_box >= _STILL_TICKS or self.ticks_without_progress >= _IDLE_TICKS

    def reach(self, y: float, radius: float) -> None:
        if y >= self.depth + radius:
            self.depth, self.ticks_without_progress = y, 0

    def copy_from(self, other: StuckTimer) -> None:
        self.left, self.top, self.right, self.bottom = (
            other.left,
            other.top,
            other.right,
            other.bottom,
        )
        self.ticks_in_box = other.ticks_in_box
        self.depth = other.depth
        self.ticks_without_progress = other.ticks_without_progress
