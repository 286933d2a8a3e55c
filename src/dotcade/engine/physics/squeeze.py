"""Getting a ball out from between bodies that close on it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.geometry.points import Point, cos_sin_of_turns
from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.colliders import away_from
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.motion import placed

_TOUCHING: Final = 1e-7  # An overlap no deeper than this is rounding.
_DIRECTIONS: Final = 16
_NUDGE: Final = 0.01
_MAX_SPOTS: Final = 20_000
_FARTHEST: Final = 100_000.0  # Beyond any body.


class Squeeze:
    """A ball at the moment `ball.since` of a step, and what is round it."""

    def __init__(
        self, ball: Ball, balls: list[Ball], grid: Grid, solid: vec[u8], step: i64
    ) -> None:
        self._ball = ball
        self._balls = balls
        self._grid = grid
        self._solid = solid
        self._step = step
        self._time = float(step) + ball.since

    def way_out(self) -> Point | None:
        """The nearest spot at which it can wait out the step, or None if it can where it is.

        It goes along the crack, and through a body only if it is shut in on every side.
        """
        ball = self._ball
        gap, nx, ny = self._grid.clearance(self._solid, self._time, ball.x, ball.y)
        if gap >= ball.radius - _TOUCHING and not self._is_struck(ball.x, ball.y):
            return None
        far = max(0.0, ball.radius - gap) + _NUDGE
        x, y = ball.x + nx * far, ball.y + ny * far
        if self._is_safe(x, y, self._room_at(x, y)):
            return x, y
        return self._along_cracks(gap, nx, ny) or self._anywhere()

    def _along_cracks(self, gap: float, nx: float, ny: float) -> Point | None:
        """Breadth first, over a lattice that is square to the nearest surface."""
        ball = self._ball
        stride = ball.radius / 4  # Too short to step over a body without coming nearer than this.
        narrowest, lattice = min(stride, gap), (nx * stride, ny * stride, ball.x, ball.y)
        queue, seen = [(0, 0)], {(0, 0)}
        for out, along in queue:
            for spot in [(out + 1, along), (out, along + 1), (out, along - 1), (out - 1, along)]:
                if spot not in seen and len(seen) < _MAX_SPOTS:
                    seen.add(spot)
                    x, y = placed(lattice, float(spot[0]), float(spot[1]))
                    room = self._room_at(x, y)
                    if self._is_safe(x, y, room):
                        return x, y
                    if room >= narrowest:
                        queue.append(spot)
        return None

    def _anywhere(self) -> Point | None:
        ball, far = self._ball, self._ball.radius
        while far < _FARTHEST:
            for number in range(_DIRECTIONS):
                across, down = cos_sin_of_turns(number / _DIRECTIONS)
                x, y = ball.x + across * far, ball.y + down * far
                if self._is_safe(x, y, self._room_at(x, y)):
                    return x, y
            far *= 1.1
        return None

    def _room_at(self, x: float, y: float) -> float:
        return self._grid.clearance(self._solid, self._time, x, y)[0]

    def _is_safe(self, x: float, y: float, room: float) -> bool:
        ball = self._ball
        if room < ball.radius - _TOUCHING:
            return False
        for other in self._balls:
            passed = ball.since - other.since
            gap = away_from(x, y, other.x + other.dx * passed, other.y + other.dy * passed)[0]
            if other is not ball and gap < ball.radius + other.radius:
                return False
        return not self._is_struck(x, y)

    def _is_struck(self, x: float, y: float) -> bool:
        """By a moving body, if it waited there for the rest of the step."""
        probe = self._ball.probe(x, y, 0.0, 0.0, 1.0 - self._ball.since)
        self._grid.sweep_groups(probe, self._solid, self._step)
        return probe.hit != NO_BODY
