"""Where on a board there is room for a peg."""

import math
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from typing import Final

from dotcade.engine.geometry.points import Point
from dotcade.engine.physics.colliders import Collider
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.overlap import overlap
from dotcade.games.pegs.shapes import body_of, moving_bodies
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.levels.board import BoardLevel, Peg

CANNON_ROOM: Final = 56.0  # As far as the barrel reaches, which is more than the largest ball.
_TOUCHING: Final = 0.02  # An overlap no deeper than this is rounding.
_ALIKE: Final = 0.2  # In units, and in degrees.


class Space:
    def __init__(self, level: BoardLevel) -> None:
        self.level = level
        self.bodies = [body_of(peg) for peg in level.pegs]
        self._grid = Grid(self.bodies, level.width, level.height, 0)

    @cached_property
    def moving(self) -> dict[int, Collider]:
        """The bodies of the pegs that move, with their motions."""
        pegs = {n: peg for n, peg in enumerate(self.level.pegs) if peg.motion is not None}
        return dict(zip(pegs, moving_bodies(tuple(pegs.values())), strict=True))

    def fits(self, peg: Peg, ignored: Container[int]) -> bool:
        """Whether it is on the board, and clear of the cannon and of all pegs but those ignored."""
        body, level = body_of(peg), self.level
        if (
            min(body.left, body.top, level.width - body.right, level.height - body.bottom)
            < -_TOUCHING
        ):
            return False
        if body.separation(level.width / 2, CANNON_Y)[0] < CANNON_ROOM:
            return False
        for number in self._grid.near(body.left, body.top, body.right, body.bottom):
            if number not in ignored and collide(body, self.bodies[number]):
                return False
        return True

    def peg_at(self, x: float, y: float, slack: float) -> int | None:
        """The peg at a point, or else the nearest within `slack` of it."""
        near = self._grid.near(x - slack, y - slack, x + slack, y + slack)
        gaps = [(max(0.0, self.bodies[number].separation(x, y)[0]), -number) for number in near]
        return -min(gaps)[1] if gaps and min(gaps)[0] <= slack else None

    def mover_at(self, x: float, y: float, slack: float, time: float) -> int | None:
        """The same, of the pegs that move, where they are at a time."""
        gaps = [(body.separation_at(time, x, y)[0], n) for n, body in self.moving.items()]
        return min(gaps)[1] if gaps and min(gaps)[0] <= slack else None

    def number_of(self, peg: Peg) -> int | None:
        """Of a peg that stands and moves just as this one does, whatever its kind."""
        number = self.peg_at(*peg.middle, 0)
        return number if number is not None and are_alike(peg, self.level.pegs[number]) else None

    def has_one_at(self, middle: Point) -> bool:
        number = self.peg_at(*middle, 0)
        return number is not None and math.dist(middle, self.level.pegs[number].middle) < 1


def clashes(pegs: Sequence[Peg]) -> Iterator[tuple[int, int]]:
    """Each pair that overlaps, in the order of the later one. A `Grid` is too slow to make."""
    bodies = [body_of(peg) for peg in pegs]
    side = max([1.0, *(max(b.right - b.left, b.bottom - b.top) for b in bodies)])
    cells: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for number, body in enumerate(bodies):
        columns, rows = (
            {body.left // side, body.right // side},
            {body.top // side, body.bottom // side},
        )
        own = [cells[int(column), int(row)] for column in columns for row in rows]
        for other in sorted({other for cell in own for other in cell}):
            if collide(body, bodies[other]):
                yield other, number
        for cell in own:
            cell.append(number)


def are_alike(one: Peg, other: Peg) -> bool:
    period = {"circle": 1e-9, "rectangle": 180}.get(one.shape, 360)
    apart = (one.angle - other.angle) % period
    near = math.dist((*one.middle, *one.size), (*other.middle, *other.size)) < _ALIKE
    return (
        near
        and min(apart, period - apart) < _ALIKE
        and (one.shape, one.motion) == (other.shape, other.motion)
    )


def collide(one: Collider, other: Collider) -> bool:
    if one.right < other.left or other.right < one.left:
        return False
    return overlap(one, other) > _TOUCHING
