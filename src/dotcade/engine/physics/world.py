"""Stepping balls through time."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.colliders import MISS, Collider, away_from, time_to_circle
from dotcade.engine.physics.grid import Grid

_MAX_BOUNCES: Final = 12  # A ball wedged so tightly waits where it is for the rest of the step.
_COS_ONE_DEGREE: Final = 0.999847695156
_SIN_ONE_DEGREE: Final = 0.017452406437


@mypyc_attr(acyclic=True)
class Contact:
    """A ball, with its centre at x, y, met a body or, if `body` is NO_BODY, another ball."""

    def __init__(self, ball: Ball, body: i64, nx: float, ny: float, speed: float) -> None:
        self.ball = ball
        self.body = body
        self.x = ball.x
        self.y = ball.y
        self.nx = nx
        self.ny = ny
        self.speed = speed  # Of the approach, along the normal.


class World:
    """Within a step, a ball is swept along the chord of its parabola.

    The chord ends exactly on the parabola. In between it lies on the side that the forces pull to,
    so a ball stopped there has lost a little energy, and can never have gained any.
    """

    def __init__(self, grid: Grid, solid: vec[u8], bounce: float, seconds: float) -> None:
        self._grid = grid
        self._replaced: dict[int, Collider] | None = None  # Not yet in the grid.
        self.bounce = bounce
        self.seconds = seconds  # Of a step.
        self.solid = solid  # 1 for each of the grid's bodies that is still there.
        self.balls: list[Ball] = []
        self.contacts: list[Contact] = []  # Of the last step, in order.

    @property
    def grid(self) -> Grid:
        """Other worlds may share it, so a change gives this one a new grid."""
        if self._replaced is not None:
            self._rebuild(self._grid.reach)
        return self._grid

    def replace(self, number: int, body: Collider) -> None:
        if self._replaced is None:
            self._replaced = {}
        self._replaced[number] = body

    def _rebuild(self, reach: float) -> None:
        old, replaced = self._grid, self._replaced or {}
        bodies = [replaced.get(n, old.bodies[n]) for n in range(len(old.bodies))]
        self._grid = Grid(bodies, old.width, old.height, max(reach, old.reach))
        self._replaced = None

    def step(self) -> None:
        if self.contacts:
            self.contacts = []
        busy = len(self.balls) > 1
        for ball in self.balls:
            if self._replaced is not None or ball.radius > self._grid.reach:
                self._rebuild(ball.radius)
            sum_x = sum_y = 0.0
            for force in ball.forces:
                ax, ay = force.on(ball)
                sum_x, sum_y = sum_x + ax, sum_y + ay
            ball.force_x = ball.ax = sum_x
            ball.force_y = ball.ay = sum_y
            ball.since, ball.bounces = 0.0, 0
            self._plan(ball)
            busy = busy or ball.hit != NO_BODY
        while busy:
            busy = self._collide_next()
        for ball in self.balls:
            self._move(ball, 1.0)

    def is_free(self, x: float, y: float, radius: float) -> bool:
        for ball in self.balls:
            if away_from(x, y, ball.x, ball.y)[0] < radius + ball.radius:
                return False
        for number in self.grid.near(x, y, x, y):
            if self.solid[number] and self.grid.bodies[number].separation(x, y)[0] < radius:
                return False
        return True

    def _plan(self, ball: Ball) -> None:
        """Find a ball's path for the rest of the step, and the first body on it."""
        left = 1.0 - ball.since
        ball.hit, ball.hit_after = NO_BODY, left
        if ball.bounces >= _MAX_BOUNCES:
            ball.dx = ball.dy = ball.ax = ball.ay = 0.0
            return
        half = 0.5 * left * self.seconds
        ball.dx = (ball.vx + ball.ax * half) * self.seconds
        ball.dy = (ball.vy + ball.ay * half) * self.seconds
        self._grid.sweep(ball, self.solid)

    def _move(self, ball: Ball, time: float) -> None:
        passed = time - ball.since
        ball.since = time
        ball.x += ball.dx * passed
        ball.y += ball.dy * passed
        ball.vx += ball.ax * passed * self.seconds
        ball.vy += ball.ay * passed * self.seconds
        ball.ax, ball.ay = ball.force_x, ball.force_y

    def _collide_next(self) -> bool:
        """Resolve the earliest collision left in the step, if there is one."""
        balls = self.balls
        soonest = MISS
        one: i64 = -1
        other: i64 = -1
        for at in range(i64(len(balls))):
            ball = balls[at]
            if ball.hit != NO_BODY and ball.since + ball.hit_after < soonest:
                soonest, one, other = ball.since + ball.hit_after, at, -1
            for earlier in range(at):
                time = _meeting(ball, balls[earlier])
                if time < 1 and time < soonest:
                    soonest, one, other = time, at, earlier
        if other >= 0:
            self._bounce_apart(balls[one], balls[other], soonest)
        elif one >= 0:
            self._bounce_off(balls[one], soonest)
        return one >= 0

    def _bounce_off(self, ball: Ball, time: float) -> None:
        self._move(ball, time)
        nx, ny = ball.nx, ball.ny
        closing = -(ball.vx * nx + ball.vy * ny)
        self.contacts.append(Contact(ball, ball.hit, nx, ny, max(0.0, closing)))
        if closing > 0:
            ball.vx += (1 + self.bounce) * closing * nx
            ball.vy += (1 + self.bounce) * closing * ny
            _tip_over(ball)
        leaving, pull = ball.vx * nx + ball.vy * ny, ball.ax * nx + ball.ay * ny
        if leaving + 0.5 * pull * (1 - time) * self.seconds < 0:
            # It would be back on the surface within the step, so the surface carries it instead.
            ball.vx, ball.vy = ball.vx - leaving * nx, ball.vy - leaving * ny
            ball.ax, ball.ay = ball.ax - pull * nx, ball.ay - pull * ny
        ball.bounces += 1
        self._plan(ball)

    def _bounce_apart(self, one: Ball, other: Ball, time: float) -> None:
        self._move(one, time)
        self._move(other, time)
        _, nx, ny = away_from(one.x, one.y, other.x, other.y)
        closing = max(0.0, (other.vx - one.vx) * nx + (other.vy - one.vy) * ny)
        self.contacts.append(Contact(one, NO_BODY, nx, ny, closing))
        kick = (1 + self.bounce) * closing / 2
        one.vx, one.vy = one.vx + kick * nx, one.vy + kick * ny
        other.vx, other.vy = other.vx - kick * nx, other.vy - kick * ny
        _tip_over(one)
        one.bounces += 1
        other.bounces += 1
        self._plan(one)
        self._plan(other)


def _meeting(one: Ball, other: Ball) -> float:
    start = max(one.since, other.since)
    x = one.x + one.dx * (start - one.since) - other.x - other.dx * (start - other.since)
    y = one.y + one.dy * (start - one.since) - other.y - other.dy * (start - other.since)
    radius = one.radius + other.radius
    return start + time_to_circle(x, y, one.dx - other.dx, one.dy - other.dy, radius)


def _tip_over(ball: Ball) -> None:
    """Turn an exactly vertical bounce one degree to the right, so that nothing balances."""
    if ball.vx == 0:
        ball.vx, ball.vy = math.fabs(ball.vy) * _SIN_ONE_DEGREE, ball.vy * _COS_ONE_DEGREE
