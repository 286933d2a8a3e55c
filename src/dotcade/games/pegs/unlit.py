"""Finding the unlit pegs near a place, in time that does not grow with those already lit."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.entity import Components
from dotcade.engine.physics.body import Body
from dotcade.engine.physics.colliders import Collider, away_from
from dotcade.games.pegs.components import Lights

_CELL: Final = 60.0
_CELLS_A_SIDE: Final = 1 << 12  # Far more than the limits on a peg's place need.
_FAR: Final = 10 * _CELL  # Beyond this it is quicker to look in every cell that has a peg.
_OFFSET: Final = _CELL * _CELLS_A_SIDE / 2


@mypyc_attr(acyclic=True)
class _Entry:
    def __init__(self, peg: i64, x: float, y: float) -> None:
        self.peg = peg
        self.x = x
        self.y = y


type Cells = dict[int, list[_Entry]]  # The pegs whose centres are in each.


def _line(place: float) -> i64:
    return i64((place + _OFFSET) / _CELL)


def cells_of(pegs: list[Components], time: float) -> Cells:
    cells: Cells = {}
    for number, components in enumerate(pegs):
        if Lights in components:
            x, y = cast("Collider", components[Body]).place_at(time)
            cells.setdefault(_line(y) * _CELLS_A_SIDE + _line(x), []).append(_Entry(number, x, y))
    return cells


class UnlitPegs:
    """A peg that is seen to be lit is dropped from its cell for good.

    Games share `cells`, and each keeps only those that it has shortened.
    """

    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._shortened: Cells = {}

    def within(self, x: float, y: float, radius: float, lit: bytearray) -> list[int]:
        """The nearest first."""
        found: list[tuple[float, int]] = []
        for cell in self._cells_near(x, y, radius):
            entries = self._shortened.get(cell)
            if entries is None:
                entries = self._cells.get(cell)
            if not entries:
                continue
            stale = False
            for entry in entries:
                if lit[entry.peg]:
                    stale = True
                elif (distance := away_from(entry.x, entry.y, x, y)[0]) <= radius:
                    found.append((distance, entry.peg))
            if stale:
                self._shortened[cell] = [each for each in entries if not lit[each.peg]]
        return [peg for _, peg in sorted(found)]

    def _cells_near(self, x: float, y: float, radius: float) -> list[int]:
        if radius > _FAR:
            return list(self._cells)
        return [
            row * _CELLS_A_SIDE + column
            for row in range(_line(y - radius), _line(y + radius) + 1)
            for column in range(_line(x - radius), _line(x + radius) + 1)
        ]
