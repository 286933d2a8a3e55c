"""Finding the unlit pegs near a place, in time that does not grow with those already lit."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.physics.bodies import away_from

_CELL: Final = 60.0
_CELLS_ACROSS: Final = 1 << 12  # Far more than the limits on a peg's place need.
_OFFSET: Final = _CELL * _CELLS_ACROSS / 2


@mypyc_attr(acyclic=True)
class Centre:
    def __init__(self, peg: i64, x: float, y: float) -> None:
        self.peg = peg
        self.x = x
        self.y = y


def _line(place: float) -> i64:
    return i64((place + _OFFSET) / _CELL)


def cells_of(centres: list[Centre]) -> dict[int, list[Centre]]:
    cells: dict[int, list[Centre]] = {}
    for centre in centres:
        cells.setdefault(_line(centre.y) * _CELLS_ACROSS + _line(centre.x), []).append(centre)
    return cells


class UnlitPegs:
    """A peg never goes out, so one that is seen to be lit is dropped from its cell for good.

    Games share `cells`, and each keeps only those that it has shortened.
    """

    def __init__(self, cells: dict[int, list[Centre]]) -> None:
        self._cells = cells
        self._shortened: dict[int, list[Centre]] = {}

    def within(self, x: float, y: float, radius: float, lit: bytearray) -> list[int]:
        """The nearest first."""
        found: list[tuple[float, int]] = []
        for row in range(_line(y - radius), _line(y + radius) + 1):
            for column in range(_line(x - radius), _line(x + radius) + 1):
                cell = int(row * _CELLS_ACROSS + column)
                centres = self._shortened.get(cell)
                if centres is None:
                    centres = self._cells.get(cell)
                if not centres:
                    continue
                stale = False
                for centre in centres:
                    if lit[centre.peg]:
                        stale = True
                    elif (distance := away_from(centre.x, centre.y, x, y)[0]) <= radius:
                        found.append((distance, centre.peg))
                if stale:
                    self._shortened[cell] = [each for each in centres if not lit[each.peg]]
        return [peg for _, peg in sorted(found)]
