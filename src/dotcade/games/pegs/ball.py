"""A ball in play, which knows when it is stuck."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.physics.ball import Ball
from dotcade.games.pegs.state import BallState

_STILL_TICKS: Final = 90
_STILL_RADIUS: Final = 20.0
_IDLE_TICKS: Final = 240


@mypyc_attr(acyclic=True)
class PlayBall(Ball):
    def __init__(self, x: float, y: float, vx: float, vy: float, radius: float) -> None:
        super().__init__(x, y, vx, vy, radius)
        self.settled = True  # The game puts a ball only where there is room.
        self.returns: i64 = 0  # How many more times it comes in again at the top.
        # The box round where it has lately been.
        self.left = self.right = x
        self.top = self.bottom = y
        self.ticks_in_box: i64 = 0
        self.depth = y
        self.ticks_without_progress: i64 = 0

    def watch(self) -> bool:
        """Count a tick, and say whether the ball is now stuck."""
        self.ticks_in_box += 1
        self.ticks_without_progress += 1
        self.left, self.right = min(self.left, self.x), max(self.right, self.x)
        self.top, self.bottom = min(self.top, self.y), max(self.bottom, self.y)
        wide, high = self.right - self.left, self.bottom - self.top
        if wide * wide + high * high > 4 * _STILL_RADIUS * _STILL_RADIUS:
            self.left = self.right = self.x
            self.top = self.bottom = self.y
            self.ticks_in_box = 0
        self.reach(self.y)
        return self.ticks_in_box >= _STILL_TICKS or self.ticks_without_progress >= _IDLE_TICKS

    def reach(self, y: float) -> None:
        if y >= self.depth + self.radius:
            self.depth, self.ticks_without_progress = y, 0

    def copy(self) -> "PlayBall":
        clone = PlayBall(self.x, self.y, self.vx, self.vy, self.radius)
        clone.returns = self.returns
        clone.left, clone.top, clone.right, clone.bottom = (
            self.left,
            self.top,
            self.right,
            self.bottom,
        )
        clone.depth = self.depth
        clone.ticks_in_box = self.ticks_in_box
        clone.ticks_without_progress = self.ticks_without_progress
        return clone

    def save(self) -> BallState:
        return BallState(
            self.x,
            self.y,
            self.vx,
            self.vy,
            self.returns,
            [self.left, self.top, self.right, self.bottom],
            self.ticks_in_box,
            self.depth,
            self.ticks_without_progress,
        )


def load_ball(state: BallState, radius: float) -> PlayBall:
    ball = PlayBall(state.x, state.y, state.vx, state.vy, radius)
    ball.returns = state.returns
    ball.left, ball.top, ball.right, ball.bottom = state.box
    ball.depth = state.depth
    ball.ticks_in_box = state.ticks_in_box
    ball.ticks_without_progress = state.ticks_without_progress
    return ball
