"""A moving circle."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.physics.body import Body
from dotcade.engine.physics.forces import Force, checked_forces

NO_BODY: Final = -1
_MIN_RADIUS: Final = 0.5
_MAX_RADIUS: Final = 200.0


@mypyc_attr(acyclic=True)
class Ball(Body):
    """Balls all have the same mass."""

    def __init__(
        self,
        x: float,
        y: float,
        vx: float,
        vy: float,
        radius: float,
        forces: tuple[Force, ...] = (),
    ) -> None:
        super().__init__(x, y, vx, vy)
        self._radius = radius
        self._forces = forces
        # The rest lasts only for a step, whose time runs from 0 to 1.
        self.force_x = 0.0
        self.force_y = 0.0
        self.ax = 0.0  # The same, less whatever a surface is carrying.
        self.ay = 0.0
        self.since = 0.0  # When it was at x, y.
        self.dx = 0.0  # Where its present path would take it in a whole step.
        self.dy = 0.0
        self.bounces: i64 = 0
        self.hit: i64 = NO_BODY  # The first body on that path,
        self.hit_after = 0.0  # how long after `since` it is met,
        self.nx = 0.0  # and its outward normal there.
        self.ny = 0.0
        self.bend = 0.0  # Where that surface is hollow, 1 over the radius of a path along it.

    @property
    def radius(self) -> float:
        return self._radius

    @radius.setter
    def radius(self, radius: float) -> None:
        if not _MIN_RADIUS <= radius <= _MAX_RADIUS:
            raise ValueError(
                f"a ball's radius must be from {_MIN_RADIUS} to {_MAX_RADIUS}, not {radius}"
            )
        self._radius = float(radius)

    @property
    def forces(self) -> tuple[Force, ...]:
        return self._forces

    @forces.setter
    def forces(self, forces: tuple[Force, ...]) -> None:
        self._forces = checked_forces(forces)

    def copy(self) -> Ball:
        return Ball(self.x, self.y, self.vx, self.vy, self.radius, self.forces)

    def meets(self, body: i64, after: float, nx: float, ny: float) -> None:
        self.hit, self.hit_after, self.nx, self.ny = body, after, nx, ny
        self.bend = 0.0

    def probe(self, x: float, y: float, dx: float, dy: float, span: float) -> Ball:
        """A ball like this one, to sweep along another path."""
        probe = Ball(x, y, 0.0, 0.0, self._radius)
        probe.since, probe.dx, probe.dy, probe.hit_after = self.since, dx, dy, span
        return probe
