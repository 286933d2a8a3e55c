"""The broad phase: a uniform grid that says which bodies are near a place."""

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u8

from dotcade.engine.physics.ball import Ball
from dotcade.engine.physics.colliders import Collider

_MARGIN: Final = 9.0
_MIN_CELL: Final = 8.0
_MAX_CELLS_A_SIDE: Final = 250
_MAX_ENTRIES: Final = 400_000  # Beyond this, as with many huge bodies, cells are made larger.


@mypyc_attr(acyclic=True)
class Grid:
    """Each cell lists the bodies within `reach` of it: the radius of the largest ball.

    It adds a margin to that, so that a short piece of a ball's path needs only its middle's cell.
    The cells on the rim stand for everything beyond it too. Nothing changes, so worlds share it.
    """

    def __init__(self, bodies: list[Collider], width: float, height: float, reach: float) -> None:
        self.width = width
        self.height = height
        self.reach = reach
        reach += _MARGIN
        cell = _cell_size(bodies, width, height, reach)
        self.bodies = vec[Collider](bodies)
        self.all_solid = vec[u8]([1] * len(bodies))
        self._scale = 1 / cell
        self._columns = i64(width / cell) + 1
        self._rows = i64(height / cell) + 1
        self._starts = vec[i64]([0])  # Cell n's are from _entries[_starts[n]] up to the next's.
        self._entries = vec[i64]()
        self._fill(reach)

    def _fill(self, reach: float) -> None:
        cells: list[list[int]] = [[] for _ in range(self._columns * self._rows)]
        for number in range(len(self.bodies)):
            body = self.bodies[number]
            first, last = self._column(body.left - reach), self._column(body.right + reach)
            for row in range(self._row(body.top - reach), self._row(body.bottom + reach) + 1):
                for column in range(first, last + 1):
                    cells[row * self._columns + column].append(number)
        for cell in cells:
            for entry in cell:
                self._entries = append(self._entries, entry)
            self._starts = append(self._starts, len(self._entries))

    def sweep(self, ball: Ball, solid: vec[u8]) -> None:
        """Tell a ball of the first solid body on its path."""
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

    def near(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        """In order, the bodies that may be within `reach` of a box."""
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
