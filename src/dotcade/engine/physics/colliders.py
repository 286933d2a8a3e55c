"""The shapes of bodies, and when a moving ball first touches one."""

import math
from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.geometry.points import Point, cos_sin, rotated
from dotcade.engine.physics.ball import Ball
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.motion import Bounds, Motion, at_rest, placed, turned

MISS: Final = 2.0  # Later than the end of any step.
# Slower than this toward a surface, in units a step, is along it. Otherwise rounding would make a
# sliding ball hit the same surface for ever.
GRAZE: Final = 1e-9
FAR: Final = 1e9
_RIM_POINTS: Final = 12  # Round a circle, or along a side.


def time_to_circle(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    """When a point at x, y, moving by dx, dy, comes within `radius` of the origin."""
    toward = x * dx + y * dy
    if toward > -GRAZE * radius:
        return MISS
    outside = x * x + y * y - radius * radius
    if outside <= 0:
        return 0.0
    discriminant = toward * toward - (dx * dx + dy * dy) * outside
    # The smaller root, in the form that loses no digits when it is near 0.
    return MISS if discriminant < 0 else outside / (math.sqrt(discriminant) - toward)


def sweep_circle(ball: Ball, body: i64, x: float, y: float, radius: float) -> None:
    x, y = ball.x - x, ball.y - y
    after = time_to_circle(x, y, ball.dx, ball.dy, radius + ball.radius)
    if after < ball.hit_after:
        x, y = x + ball.dx * after, y + ball.dy * after
        length = math.sqrt(x * x + y * y)
        ball.meets(body, after, x / length, y / length)


def away_from(x: float, y: float, from_x: float, from_y: float) -> tuple[float, float, float]:
    """The distance between two points and its direction, which is up if they are the same."""
    x, y = x - from_x, y - from_y
    length = math.sqrt(x * x + y * y)
    return (length, x / length, y / length) if length else (0.0, 0.0, -1.0)


@mypyc_attr(acyclic=True)
class Collider(Body):
    """A body that balls bounce off. Worlds share it, so it is never changed.

    With a `motion`, its own numbers are those of the body at rest.
    """

    def __init__(
        self, x: float, y: float, left: float, top: float, right: float, bottom: float
    ) -> None:
        super().__init__(x, y, 0.0, 0.0)
        self.left = left
        self.top = top
        self.right = right
        self.bottom = bottom
        self.angle = 0.0
        self.motion: Motion | None = None

    def bounds(self) -> Bounds:
        return self.left, self.top, self.right, self.bottom

    def place_at(self, time: float) -> Point:
        motion = self.motion
        return (self.x, self.y) if motion is None else placed(motion.pose(time), self.x, self.y)

    def separation_at(self, time: float, x: float, y: float) -> tuple[float, float, float]:
        motion = self.motion
        if motion is None:
            return self.separation(x, y)
        pose = motion.pose(time)
        x, y = at_rest(pose, x, y)
        gap, nx, ny = self.separation(x, y)
        nx, ny = turned(pose, nx, ny)
        return gap, nx, ny

    def farthest_from(self, x: float, y: float) -> float:
        return max([away_from(a, b, x, y)[0] for a, b in self.rim()])

    def rim(self) -> list[Point]:
        """Points all round its outline."""
        raise NotImplementedError

    def sweep(self, ball: Ball, number: i64) -> None:
        """Tell the ball if it meets this body before anything that it knows of."""
        raise NotImplementedError

    def separation(self, x: float, y: float) -> tuple[float, float, float]:
        """A point's distance from the surface, negative inside, and the direction outward."""
        raise NotImplementedError


@mypyc_attr(acyclic=True)
class Circle(Collider):
    def __init__(self, x: float, y: float, radius: float, angle: float = 0.0) -> None:
        super().__init__(x, y, x - radius, y - radius, x + radius, y + radius)
        self.radius = radius
        self.angle = angle

    def sweep(self, ball: Ball, number: i64) -> None:
        sweep_circle(ball, number, self.x, self.y, self.radius)

    def farthest_from(self, x: float, y: float) -> float:
        return away_from(self.x, self.y, x, y)[0] + self.radius

    def rim(self) -> list[Point]:
        turns = [cos_sin(360 * step / _RIM_POINTS) for step in range(_RIM_POINTS)]
        return [(self.x + self.radius * cos, self.y + self.radius * sin) for cos, sin in turns]

    def separation(self, x: float, y: float) -> tuple[float, float, float]:
        length, nx, ny = away_from(x, y, self.x, self.y)
        return length - self.radius, nx, ny


@mypyc_attr(acyclic=True)
class Wall(Collider):
    """Everything behind a line through x, y with the outward normal nx, ny."""

    def __init__(self, x: float, y: float, nx: float, ny: float) -> None:
        super().__init__(
            x,
            y,
            x if nx == -1 else -FAR,
            y if ny == -1 else -FAR,
            x if nx == 1 else FAR,
            y if ny == 1 else FAR,
        )
        self.nx = nx
        self.ny = ny

    def height(self, x: float, y: float) -> float:
        return (x - self.x) * self.nx + (y - self.y) * self.ny

    def time_to(self, ball: Ball) -> float:
        closing = -(ball.dx * self.nx + ball.dy * self.ny)
        if closing < GRAZE:
            return MISS
        gap = self.height(ball.x, ball.y) - ball.radius
        return gap / closing if gap > 0 else 0.0

    def sweep(self, ball: Ball, number: i64) -> None:
        after = self.time_to(ball)
        if after < ball.hit_after:
            ball.meets(number, after, self.nx, self.ny)

    def separation(self, x: float, y: float) -> tuple[float, float, float]:
        return self.height(x, y), self.nx, self.ny


@mypyc_attr(acyclic=True)
class Side(Wall):
    """A polygon's side, from one corner to the next."""

    def __init__(self, start: Point, end: Point) -> None:
        length, along_x, along_y = away_from(end[0], end[1], start[0], start[1])
        super().__init__(start[0], start[1], along_y, -along_x)
        self.length = length

    def along(self, x: float, y: float) -> float:
        return (y - self.y) * self.nx - (x - self.x) * self.ny

    def point(self, along: float) -> Point:
        return self.x - self.ny * along, self.y + self.nx * along

    def sweep(self, ball: Ball, number: i64) -> None:
        """Its face, and the corner at its start."""
        after = self.time_to(ball)
        if after < ball.hit_after and self.height(ball.x, ball.y) > 0:
            along = self.along(ball.x + ball.dx * after, ball.y + ball.dy * after)
            if 0 <= along <= self.length:
                ball.meets(number, after, self.nx, self.ny)
        sweep_circle(ball, number, self.x, self.y, 0.0)

    def rim(self) -> list[Point]:
        return [self.point(self.length * step / _RIM_POINTS) for step in range(_RIM_POINTS)]


@mypyc_attr(acyclic=True)
class Polygon(Collider):
    """It fills a box about x, y, which is then turned clockwise on screen by `angle` degrees."""

    def __init__(self, x: float, y: float, width: float, height: float, angle: float = 0.0) -> None:
        corners = rotated(self.outline(width / 2, height / 2), angle, x, y)
        xs, ys = [a for a, _ in corners], [b for _, b in corners]
        super().__init__(x, y, min(xs), min(ys), max(xs), max(ys))
        self.width = width
        self.height = height
        self.angle = angle
        self.corners = corners
        self.sides = [Side(corners[at - 1], corners[at]) for at in range(len(corners))]

    def outline(self, x: float, y: float) -> list[Point]:
        """Its corners, clockwise, in a box that reaches x and y from the centre. It is convex."""
        raise NotImplementedError

    def sweep(self, ball: Ball, number: i64) -> None:
        """The ball's centre meets the polygon grown by its radius: sides, and round corners."""
        for side in self.sides:
            side.sweep(ball, number)

    def farthest_from(self, x: float, y: float) -> float:
        return max([away_from(a, b, x, y)[0] for a, b in self.corners])

    def rim(self) -> list[Point]:
        return [point for side in self.sides for point in side.rim()]

    def separation(self, x: float, y: float) -> tuple[float, float, float]:
        facing = self.sides[0]
        for side in self.sides:
            if side.height(x, y) > facing.height(x, y):
                facing = side
        if facing.height(x, y) <= 0:
            return facing.separation(x, y)
        return from_nearest(self.sides, x, y)


def from_nearest(sides: list[Side], x: float, y: float) -> tuple[float, float, float]:
    """A point's distance from the nearest of some sides, and the direction from there."""
    nearest = (FAR, 0.0, 0.0)
    for side in sides:
        side_x, side_y = side.point(min(side.length, max(0.0, side.along(x, y))))
        found = away_from(x, y, side_x, side_y)
        if found[0] < nearest[0]:
            nearest = found
    return nearest


@mypyc_attr(acyclic=True)
class Rectangle(Polygon):
    def outline(self, x: float, y: float) -> list[Point]:
        return [(-x, -y), (x, -y), (x, y), (-x, y)]


@mypyc_attr(acyclic=True)
class Triangle(Polygon):
    def outline(self, x: float, y: float) -> list[Point]:
        return [(0.0, -y), (x, y), (-x, y)]
