"""Bodies that move as one."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.colliders import Collider
from dotcade.engine.physics.motion import Bounds, Motion, at_rest, turned

_TOLERANCE: Final = 0.1  # The most by which a piece of a path may differ from a straight line.


@mypyc_attr(acyclic=True)
class Boxes:
    """Kept as bare numbers, as there may be thousands to look through on every step."""

    def __init__(self, boxes: list[Bounds]) -> None:
        self._sides = vec[float]([side for box in boxes for side in box])

    def next_within(self, start: i64, box: Bounds) -> i64:
        """The first from `start` that touches a box, or -1."""
        left, top, right, bottom = box
        sides = self._sides
        for at in range(4 * start, len(sides), 4):
            if sides[at + 1] <= bottom and sides[at + 3] >= top:  # noqa: SIM102
                if sides[at] <= right and sides[at + 2] >= left:
                    return at >> 2
        return -1


def box_of_path(x: float, y: float, to_x: float, to_y: float, reach: float) -> Bounds:
    return min(x, to_x) - reach, min(y, to_y) - reach, max(x, to_x) + reach, max(y, to_y) + reach


@mypyc_attr(acyclic=True)
class Group:
    """A ball's path is taken into the frame in which they are at rest, and swept there."""

    def __init__(self, motion: Motion, numbers: list[int], bodies: list[Collider]) -> None:
        self._motion = motion
        self._numbers = vec[i64](numbers)
        self._bodies = vec[Collider](bodies)
        self._boxes = Boxes([body.bounds() for body in bodies])
        ranges = [motion.range_of(body.bounds()) for body in bodies]
        self.range: Bounds = (
            min([box[0] for box in ranges]),
            min([box[1] for box in ranges]),
            max([box[2] for box in ranges]),
            max([box[3] for box in ranges]),
        )
        speed = max([top_speed(body, motion) for body in bodies])
        self._acceleration = speed * max(motion.cycle_rate, motion.turn_rate)

    def sweep(self, ball: Ball, solid: vec[u8], step: i64) -> None:
        """Seen from a frame that turns, a straight path bends, so a long one is cut in pieces."""
        motion, start, span = self._motion, float(step) + ball.since, ball.hit_after
        speed = math.fabs(ball.dx) + math.fabs(ball.dy)
        sag = (self._acceleration + 2 * motion.turn_rate * speed) * span * span / 8
        pieces = 1 + i64(math.sqrt(sag / _TOLERANCE))
        piece = span / float(pieces)
        x, y = at_rest(motion.pose(start), ball.x, ball.y)
        for count in range(pieces):
            done = piece * float(count + 1)
            pose = motion.pose(start + done)
            to_x, to_y = at_rest(pose, ball.x + ball.dx * done, ball.y + ball.dy * done)
            probe = self._sweep_at_rest(ball, solid, x, y, to_x, to_y)
            if probe is not None and probe.hit != NO_BODY:
                after = piece * (float(count) + probe.hit_after)
                nx, ny = turned(motion.pose(start + after), probe.nx, probe.ny)
                ball.meets(probe.hit, after, nx, ny)
                ball.bend = probe.bend
                return
            x, y = to_x, to_y

    def _sweep_at_rest(
        self, ball: Ball, solid: vec[u8], x: float, y: float, to_x: float, to_y: float
    ) -> Ball | None:
        box = box_of_path(x, y, to_x, to_y, ball.radius)
        at = self._boxes.next_within(0, box)
        if at < 0:
            return None
        probe = ball.probe(x, y, to_x - x, to_y - y, 1.0)
        while at >= 0:
            if solid[self._numbers[at]]:
                self._bodies[at].sweep(probe, self._numbers[at])
            at = self._boxes.next_within(at + 1, box)
        return probe

    def near(self, x: float, y: float, reach: float, time: float) -> list[int]:
        x, y = at_rest(self._motion.pose(time), x, y)
        box, found = box_of_path(x, y, x, y, reach), []
        at = self._boxes.next_within(0, box)
        while at >= 0:
            found.append(int(self._numbers[at]))
            at = self._boxes.next_within(at + 1, box)
        return found


def top_speed(body: Collider, motion: Motion) -> float:
    """Of any part of it, in units a step."""
    x, y = motion.pivot()
    return motion.top_speed(body.farthest_from(x, y))


def groups_of(bodies: list[Collider]) -> list[Group]:
    """One for each `Motion` object."""
    members: dict[Motion, list[int]] = {}
    for number, body in enumerate(bodies):
        if body.motion is not None:
            members.setdefault(body.motion, []).append(number)
    return [Group(motion, ns, [bodies[n] for n in ns]) for motion, ns in members.items()]
