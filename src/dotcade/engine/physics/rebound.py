"""What a surface at rest does to a ball that meets it."""

import math
from typing import Final

from dotcade.engine.physics.ball import Ball

_COS_ONE_DEGREE: Final = 0.999847695156
_SIN_ONE_DEGREE: Final = 0.017452406437
_GLANCING: Final = 0.5  # The sine of the steepest hit on a hollow face that slides.
_STEEPEST_CHORD: Final = 0.25  # As a sine too.
_CHORD_SPARE: Final = 1.05  # So that the step ends before the chord does.


def slides(ball: Ball, closing: float) -> bool:
    """Whether the hit is a glancing one, on a hollow face."""
    return ball.bend > 0 and closing < _GLANCING * math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy)


def rebound(ball: Ball, closing: float, bounce: float, seconds: float) -> None:
    """`closing` is its speed into the surface, and `seconds` the length of a step."""
    if closing > 0:
        ball.vx += (1 + bounce) * closing * ball.nx
        ball.vy += (1 + bounce) * closing * ball.ny
        tip_over(ball)
    if ball.bend:
        _follow_curve(ball, (1 - ball.since) * seconds)
    nx, ny = ball.nx, ball.ny
    leaving, pull = ball.vx * nx + ball.vy * ny, ball.ax * nx + ball.ay * ny
    if leaving + 0.5 * pull * (1 - ball.since) * seconds < 0:
        # It would be back on the surface within the step, so the surface carries it instead.
        ball.vx, ball.vy = ball.vx - leaving * nx, ball.vy - leaving * ny
        ball.ax, ball.ay = ball.ax - pull * nx, ball.ay - pull * ny


def _follow_curve(ball: Ball, seconds: float) -> None:
    """A tangent leads into a hollow face, so the chord to where the ball is going stands for it."""
    nx, ny = ball.nx, ball.ny
    vx, vy = ball.vx + ball.ax * seconds / 2, ball.vy + ball.ay * seconds / 2
    sin = (vy * nx - vx * ny) * seconds * ball.bend / 2 * _CHORD_SPARE
    sin = max(-_STEEPEST_CHORD, min(_STEEPEST_CHORD, sin))
    cos = math.sqrt(1 - sin * sin)
    ball.nx, ball.ny = nx * cos + ny * sin, ny * cos - nx * sin


def tip_over(ball: Ball) -> None:
    """Turn an exactly vertical bounce one degree to the right, so that nothing balances."""
    if ball.vx == 0:
        ball.vx, ball.vy = math.fabs(ball.vy) * _SIN_ONE_DEGREE, ball.vy * _COS_ONE_DEGREE
