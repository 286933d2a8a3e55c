"""How a body moves. Its place follows from the time alone, which is counted in steps."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from dotcade.engine.geometry.points import Point, cos_sin_of_turns

type Pose = tuple[float, float, float, float]  # A turn's cosine and sine, and then a shift.
type Bounds = tuple[float, float, float, float]  # Left, top, right and bottom.
_INSTANT: Final = 1 / 64
_SAMPLES_A_TURN: Final = 12
_BULGE: Final = 0.035  # Of a circle between two of those, as a share of its radius.


def turned(pose: Pose, x: float, y: float) -> Point:
    return x * pose[0] - y * pose[1], x * pose[1] + y * pose[0]


def placed(pose: Pose, x: float, y: float) -> Point:
    """Where a point of a body at rest has gone."""
    x, y = turned(pose, x, y)
    return x + pose[2], y + pose[3]


def at_rest(pose: Pose, x: float, y: float) -> Point:
    """The reverse of `placed`."""
    x, y = x - pose[2], y - pose[3]
    return x * pose[0] + y * pose[1], y * pose[0] - x * pose[1]


@mypyc_attr(acyclic=True)
class Motion:
    """It repeats after `steps`, and runs backward if that is negative. It never changes."""

    def __init__(self, steps: float, phase: float) -> None:
        self.steps = steps
        self._phase = phase  # The share of a cycle that is done at time 0.
        self.cycle_rate = math.tau / math.fabs(steps)  # These two are in radians a step.
        self.turn_rate = 0.0  # The most.

    def pose(self, time: float) -> Pose:
        raise NotImplementedError

    def degrees(self, time: float) -> float:
        """How far it has turned a body clockwise."""
        return 0.0

    def range_of(self, box: Bounds) -> Bounds:
        """A box round everywhere that it takes this one."""
        raise NotImplementedError

    def top_speed(self, distance: float) -> float:
        """In units a step, of a point that is so far from the `pivot`."""
        raise NotImplementedError

    def pivot(self) -> Point:
        return 0.0, 0.0

    def velocity(self, time: float, x: float, y: float) -> Point:
        """In units a step, of whatever it has brought to x, y."""
        x, y = at_rest(self.pose(time), x, y)
        from_x, from_y = placed(self.pose(time - _INSTANT), x, y)
        to_x, to_y = placed(self.pose(time + _INSTANT), x, y)
        return (to_x - from_x) / (2 * _INSTANT), (to_y - from_y) / (2 * _INSTANT)

    def _cycles(self, time: float) -> float:
        return time / math.fabs(self.steps) + self._phase


@mypyc_attr(acyclic=True)
class Slide(Motion):
    """To and fro, by up to dx, dy each way, slowing at the ends as a pendulum does."""

    def __init__(self, steps: float, phase: float, dx: float, dy: float) -> None:
        super().__init__(steps, phase)
        self._dx = dx if steps > 0 else -dx
        self._dy = dy if steps > 0 else -dy

    def pose(self, time: float) -> Pose:
        share = cos_sin_of_turns(self._cycles(time))[1]
        return 1.0, 0.0, self._dx * share, self._dy * share

    def range_of(self, box: Bounds) -> Bounds:
        x, y = math.fabs(self._dx), math.fabs(self._dy)
        return box[0] - x, box[1] - y, box[2] + x, box[3] + y

    def top_speed(self, distance: float) -> float:
        return self.cycle_rate * math.sqrt(self._dx * self._dx + self._dy * self._dy)


@mypyc_attr(acyclic=True)
class Turn(Motion):
    """About x, y: clockwise all the way round or, with a `swing`, so many degrees each way."""

    def __init__(self, steps: float, phase: float, x: float, y: float, swing: float) -> None:
        super().__init__(steps, phase)
        self._x = x
        self._y = y
        self._swing = swing / 360
        self.turn_rate = self.cycle_rate * (math.tau * self._swing if swing else 1.0)

    def pose(self, time: float) -> Pose:
        return self._pose_after(self._turns(time))

    def _pose_after(self, turns: float) -> Pose:
        cos, sin = cos_sin_of_turns(turns)
        if self.steps < 0:
            sin = -sin
        x, y = self._x, self._y
        return cos, sin, x - x * cos + y * sin, y - x * sin - y * cos

    def degrees(self, time: float) -> float:
        return math.copysign(360.0, self.steps) * self._turns(time) % 360

    def range_of(self, box: Bounds) -> Bounds:
        x, y = max(self._x - box[0], box[2] - self._x), max(self._y - box[1], box[3] - self._y)
        far = math.sqrt(x * x + y * y)
        if not self._swing:
            return self._x - far, self._y - far, self._x + far, self._y + far
        count = math.ceil(self._swing * _SAMPLES_A_TURN)
        poses = [self._pose_after(self._swing * n / count) for n in range(-count, count + 1)]
        corners = [(box[0], box[1]), (box[2], box[1]), (box[2], box[3]), (box[0], box[3])]
        points = [placed(pose, a, b) for pose in poses for a, b in corners]
        xs, ys, bulge = [a for a, _ in points], [b for _, b in points], far * _BULGE
        return min(xs) - bulge, min(ys) - bulge, max(xs) + bulge, max(ys) + bulge

    def top_speed(self, distance: float) -> float:
        return self.turn_rate * distance

    def pivot(self) -> Point:
        return self._x, self._y

    def _turns(self, time: float) -> float:
        cycles = self._cycles(time)
        return self._swing * cos_sin_of_turns(cycles)[1] if self._swing else cycles


@mypyc_attr(acyclic=True)
class Ride(Motion):
    """Stays upright, and goes where a turn takes the point x, y, as a big wheel's car does."""

    def __init__(self, turn: Turn, x: float, y: float) -> None:
        super().__init__(turn.steps, 0.0)
        self._turn = turn
        self._x = x
        self._y = y
        self.cycle_rate = max(turn.cycle_rate, turn.turn_rate)

    def pose(self, time: float) -> Pose:
        x, y = placed(self._turn.pose(time), self._x, self._y)
        return 1.0, 0.0, x - self._x, y - self._y

    def range_of(self, box: Bounds) -> Bounds:
        x, y = self._x, self._y
        left, top, right, bottom = self._turn.range_of((x, y, x, y))
        return left + box[0] - x, top + box[1] - y, right + box[2] - x, bottom + box[3] - y

    def top_speed(self, distance: float) -> float:
        x, y = self._turn.pivot()
        x, y = self._x - x, self._y - y
        return self._turn.top_speed(math.sqrt(x * x + y * y))
