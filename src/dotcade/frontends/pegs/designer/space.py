"""Where on a board there is room for a peg."""

from typing import Final

from dotcade.engine.physics.colliders import Collider
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.overlap import overlap
from dotcade.games.pegs.shapes import body_of
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.levels.board import BoardLevel, Peg

CANNON_ROOM: Final = 56.0  # As far as the barrel reaches, which is more than the largest ball.
_TOUCHING: Final = 0.02  # An overlap no deeper than this is rounding.


class Space:
    def __init__(self, level: BoardLevel) -> None:
        self.level = level
        self.bodies = [body_of(peg) for peg in level.pegs]
        self._grid = Grid(self.bodies, level.width, level.height, 0)

    def fits(self, peg: Peg, ignored: set[int]) -> bool:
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


def collide(one: Collider, other: Collider) -> bool:
    if one.right < other.left or other.right < one.left:
        return False
    return overlap(one, other) > _TOUCHING
