"""Stepping balls through time."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.colliders import GRAZE, MISS, Collider, away_from, time_to_circle
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.motion import Motion, at_rest, placed
from dotcade.engine.physics.rebound import rebound, slides, tip_over
from dotcade.engine.physics.squeeze import Squeeze

_MAX_BOUNCES: Final = 12  # A ball wedged so tightly waits where it is for the rest of the step.
_SQUEEZED_SPEED: Final = 400.0  # The most with which a ball comes out.
_CLEAR: Final = 1e-4  # How far ahead of a moving surface it is kept.


@mypyc_attr(acyclic=True)
class Contact:
    """A ball, with its centre at x, y, met a body or, if `body` is NO_BODY, another ball.

    One that is squeezed out has such a contact too, where it comes out.
    """

    def __init__(self, ball: Ball, body: i64, nx: float, ny: float, speed: float) -> None:
        self.ball = ball
        self.body = body
        self.x = ball.x
        self.y = ball.y
        self.time = ball.since  # Within the step, from 0 to 1.
        self.nx = nx
        self.ny = ny
        self.speed = speed  # Of the approach, along the normal.
        self.slides = False  # Along a hollow face, with no bounce.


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
        self.steps: i64 = 0  # The time, which says where the moving bodies are.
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
            self._plan(ball, None)
            busy = busy or ball.hit != NO_BODY
        while busy:
            busy = self._collide_next()
        for ball in self.balls:
            self._move(ball, 1.0)
        if self._grid.moves:
            for ball in self.balls:
                if ball.bounces:  # A moving surface is met a little early or late.
                    self._squeeze_out(ball)
        self.steps += 1

    def make_room(self) -> None:
        """Between steps, move any ball out of a body that has just become solid."""
        for ball in self.balls:
            ball.since = 0.0
            ball.dx = ball.dy = 0.0
        for ball in self.balls:
            self._squeeze_out(ball)

    def is_free(self, x: float, y: float, radius: float) -> bool:
        for ball in self.balls:
            if away_from(x, y, ball.x, ball.y)[0] < radius + ball.radius:
                return False
        return self.grid.clearance(self.solid, float(self.steps), x, y)[0] >= radius

    def _plan(self, ball: Ball, pushed_by: Motion | None) -> None:
        """Find a ball's path for the rest of the step, and the first body on it."""
        left = 1.0 - ball.since
        ball.hit, ball.hit_after = NO_BODY, left
        if ball.bounces >= _MAX_BOUNCES:
            self._wait(ball)
            return
        half = 0.5 * left * self.seconds
        ball.dx = (ball.vx + ball.ax * half) * self.seconds
        ball.dy = (ball.vy + ball.ay * half) * self.seconds
        if pushed_by is not None and left > GRAZE:
            self._keep_ahead(ball, pushed_by)
        self._grid.sweep(ball, self.solid, self.steps)

    def _keep_ahead(self, ball: Ball, motion: Motion) -> None:
        """A surface that turns or gathers speed would catch the ball up, so it pushes it along."""
        left = 1.0 - ball.since
        now, end = motion.pose(float(self.steps) + ball.since), motion.pose(float(self.steps + 1))
        x, y = at_rest(now, ball.x, ball.y)
        x, y = placed(end, x, y)
        out_x, out_y = at_rest(now, ball.x + ball.nx, ball.y + ball.ny)
        out_x, out_y = placed(end, out_x, out_y)
        nx, ny = out_x - x, out_y - y
        behind = (x - ball.x - ball.dx * left) * nx + (y - ball.y - ball.dy * left) * ny
        push = behind / left + _CLEAR
        if push > 0:
            ball.dx, ball.dy = ball.dx + push * nx, ball.dy + push * ny

    def _wait(self, ball: Ball) -> None:
        ball.dx = ball.dy = ball.ax = ball.ay = 0.0
        x, y = ball.x, ball.y
        if self._grid.moves and self._squeeze_out(ball):
            speed = min(_SQUEEZED_SPEED, math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy))
            _, nx, ny = away_from(ball.x, ball.y, x, y)
            ball.vx, ball.vy = speed * nx, speed * ny
            self.contacts.append(Contact(ball, NO_BODY, nx, ny, 0.0))

    def _squeeze_out(self, ball: Ball) -> bool:
        spot = Squeeze(ball, self.balls, self.grid, self.solid, self.steps).way_out()
        if spot is not None:
            ball.x, ball.y = spot
        return spot is not None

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
        motion = self._grid.bodies[ball.hit].motion
        if motion is None:
            self._rebound(ball)
        else:  # It is the same bounce, as seen from the surface.
            vx, vy = motion.velocity(float(self.steps) + time, ball.x, ball.y)
            vx, vy = vx / self.seconds, vy / self.seconds
            ball.vx, ball.vy = ball.vx - vx, ball.vy - vy
            self._rebound(ball)
            ball.vx, ball.vy = ball.vx + vx, ball.vy + vy
        ball.bounces += 1
        self._plan(ball, motion)

    def _rebound(self, ball: Ball) -> None:
        closing = -(ball.vx * ball.nx + ball.vy * ball.ny)
        contact = Contact(ball, ball.hit, ball.nx, ball.ny, max(0.0, closing))
        self.contacts.append(contact)
        contact.slides = slides(ball, closing)
        rebound(ball, closing, 0.0 if contact.slides else self.bounce, self.seconds)

    def _bounce_apart(self, one: Ball, other: Ball, time: float) -> None:
        self._move(one, time)
        self._move(other, time)
        _, nx, ny = away_from(one.x, one.y, other.x, other.y)
        closing = max(0.0, (other.vx - one.vx) * nx + (other.vy - one.vy) * ny)
        self.contacts.append(Contact(one, NO_BODY, nx, ny, closing))
        kick = (1 + self.bounce) * closing / 2
        one.vx, one.vy = one.vx + kick * nx, one.vy + kick * ny
        other.vx, other.vy = other.vx - kick * nx, other.vy - kick * ny
        tip_over(one)
        one.bounces += 1
        other.bounces += 1
        self._plan(one, None)
        self._plan(other, None)


def _meeting(one: Ball, other: Ball) -> float:
    start = max(one.since, other.since)
    x = one.x + one.dx * (start - one.since) - other.x - other.dx * (start - other.since)
    y = one.y + one.dy * (start - one.since) - other.y - other.dy * (start - other.since)
    radius = one.radius + other.radius
    return start + time_to_circle(x, y, one.dx - other.dx, one.dy - other.dy, radius)
