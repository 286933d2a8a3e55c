"""The broad phase: a uniform grid that says which bodies are near a place."""

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u8

from dotcade.engine.physics.ball import Ball
from dotcade.engine.physics.colliders import FAR, Collider
from dotcade.engine.physics.group import Boxes, Group, box_of_path, groups_of

_MARGIN: Final = 9.0
_MIN_CELL: Final = 8.0
_MAX_CELLS_A_SIDE: Final = 250
_MAX_ENTRIES: Final = 400_000  # Beyond this, as with many huge bodies, cells are made larger.


@mypyc_attr(acyclic=True)
class Grid:
    """Each cell lists the fixed bodies within `reach` of it: the radius of the largest ball.

    It adds a margin to that, so that a short piece of a ball's path needs only its middle's cell.
    The cells on the rim stand for everything beyond it too. Nothing changes, so worlds share it.
    Bodies that move are in groups instead.
    """

    def __init__(self, bodies: list[Collider], width: float, height: float, reach: float) -> None:
        self.width = width
        self.height = height
        self.reach = reach
        reach += _MARGIN
        cell = _cell_size([body for body in bodies if body.motion is None], width, height, reach)
        self.bodies: Final = vec[Collider](bodies)
        self.all_solid = vec[u8]([1] * len(bodies))
        self._scale = 1 / cell
        self._columns = i64(width / cell) + 1
        self._rows = i64(height / cell) + 1
        self._starts = vec[i64]([0])  # Cell n's are from _entries[_starts[n]] up to the next's.
        self._entries = vec[i64]()
        self._fill(reach)
        groups = groups_of(bodies)
        self.moves = len(groups) > 0
        self._groups = vec[Group](groups)
        self._ranges = Boxes([group.range for group in groups])

    def _fill(self, reach: float) -> None:
        cells: list[list[int]] = [[] for _ in range(self._columns * self._rows)]
        for number in range(len(self.bodies)):
            body = self.bodies[number]
            if body.motion is not None:
                continue
            first, last = self._column(body.left - reach), self._column(body.right + reach)
            for row in range(self._row(body.top - reach), self._row(body.bottom + reach) + 1):
                for column in range(first, last + 1):
                    cells[row * self._columns + column].append(number)
        for cell in cells:
            for entry in cell:
                self._entries = append(self._entries, entry)
            self._starts = append(self._starts, len(self._entries))

    def sweep(self, ball: Ball, solid: vec[u8], step: i64) -> None:
        """Tell a ball of the first solid body on its path, in the step that starts at that time."""
        span = ball.hit_after
        length = (math.fabs(ball.dx) + math.fabs(ball.dy)) * span
        piece = span if length <= 2 * _MARGIN else span * 2 * _MARGIN / length
        done = 0.0
        while done < ball.hit_after:
            middle = done + piece / 2
            done += piece
            cell = self._row(ball.y + ball.dy * middle) * self._columns + self._column(
                ball.x + ball.dx * middle
            )
            for entry in range(self._starts[cell], self._starts[cell + 1]):
                number = self._entries[entry]
                if solid[number]:
                    self.bodies[number].sweep(ball, number)
        if self.moves:
            self.sweep_groups(ball, solid, step)

    def sweep_groups(self, ball: Ball, solid: vec[u8], step: i64) -> None:
        x, y, span = ball.x, ball.y, ball.hit_after
        box = box_of_path(x, y, x + ball.dx * span, y + ball.dy * span, ball.radius)
        at = self._ranges.next_within(0, box)
        while at >= 0 and ball.hit_after > 0:
            self._groups[at].sweep(ball, solid, step)
            at = self._ranges.next_within(at + 1, box)

    def near_at(self, time: float, x: float, y: float) -> list[int]:
        """The bodies, moving or not, that may be within `reach` of a point."""
        found, box = self.near(x, y, x, y), box_of_path(x, y, x, y, self.reach)
        at = self._ranges.next_within(0, box)
        while at >= 0:
            found += self._groups[at].near(x, y, self.reach, time)
            at = self._ranges.next_within(at + 1, box)
        return found

    def clearance(
        self, solid: vec[u8], time: float, x: float, y: float
    ) -> tuple[float, float, float]:
        """A point's separation from the nearest solid body, if that is within `reach`."""
        nearest = (FAR, 0.0, -1.0)
        for number in self.near_at(time, x, y):
            if solid[number]:
                found = self.bodies[number].separation_at(time, x, y)
                if found[0] < nearest[0]:
                    nearest = found
        return nearest

    def near(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        """In order, the fixed bodies that may be within `reach` of a box."""
        found: set[int] = set()
        first, last = self._column(left), self._column(right)
        for row in range(self._row(top), self._row(bottom) + 1):
            cell = row * self._columns
            for entry in range(self._starts[cell + first], self._starts[cell + last + 1]):
                found.add(self._entries[entry])
        return sorted(found)

    def _column(self, x: float) -> i64:
        return _index(x * self._scale, self._columns)

    def _row(self, y: float) -> i64:
        return _index(y * self._scale, self._rows)


def _index(place: float, count: i64) -> i64:
    if place <= 0:
        return 0
    return i64(place) if place < float(count) else count - 1


def _cell_size(bodies: list[Collider], width: float, height: float, reach: float) -> float:
    cell = max(_MIN_CELL, max(width, height) / _MAX_CELLS_A_SIDE)
    while cell < max(width, height):
        entries = 0.0
        for body in bodies:
            wide = min(width, body.right - body.left + 2 * reach)
            high = min(height, body.bottom - body.top + 2 * reach)
            entries += (wide / cell + 1) * (high / cell + 1)
        if entries <= _MAX_ENTRIES:
            break
        cell *= 2
    return cell
