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
        self.anchor_x = x
        self.anchor_y = y
        self.ticks_near_anchor: i64 = 0
        self.depth = y
        self.ticks_without_progress: i64 = 0

    def watch(self) -> bool:
        """Count a tick, and say whether the ball is now stuck."""
        self.ticks_near_anchor += 1
        self.ticks_without_progress += 1
        dx, dy = self.x - self.anchor_x, self.y - self.anchor_y
        if dx * dx + dy * dy > _STILL_RADIUS * _STILL_RADIUS:
            self.anchor_x, self.anchor_y, self.ticks_near_anchor = self.x, self.y, 0
        self.reach(self.y)
        return self.ticks_near_anchor >= _STILL_TICKS or self.ticks_without_progress >= _IDLE_TICKS

    def reach(self, y: float) -> None:
        if y >= self.depth + self.radius:
            self.depth, self.ticks_without_progress = y, 0

    def copy(self) -> "PlayBall":
        twin = PlayBall(self.x, self.y, self.vx, self.vy, self.radius)
        twin.returns = self.returns
        twin.anchor_x, twin.anchor_y, twin.depth = self.anchor_x, self.anchor_y, self.depth
        twin.ticks_near_anchor = self.ticks_near_anchor
        twin.ticks_without_progress = self.ticks_without_progress
        return twin

    def save(self) -> BallState:
        return BallState(
            self.x,
            self.y,
            self.vx,
            self.vy,
            self.returns,
            self.anchor_x,
            self.anchor_y,
            self.ticks_near_anchor,
            self.depth,
            self.ticks_without_progress,
        )


def load_ball(state: BallState, radius: float) -> PlayBall:
    ball = PlayBall(state.x, state.y, state.vx, state.vy, radius)
    ball.returns = state.returns
    ball.anchor_x, ball.anchor_y, ball.depth = state.anchor_x, state.anchor_y, state.depth
    ball.ticks_near_anchor = state.ticks_near_anchor
    ball.ticks_without_progress = state.ticks_without_progress
    return ball
