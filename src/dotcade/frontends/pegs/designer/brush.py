"""The peg that the tools place."""

from dotcade.frontends.pegs.designer import edits
from dotcade.levels.board import Peg, PegKind, Shape


class Brush:
    """It keeps the last size of each shape."""

    def __init__(self) -> None:
        self.kind: PegKind = "orange"
        self.shape: Shape = "circle"
        self._measures = dict(edits.MEASURES)

    def peg(self, shape: Shape | None = None) -> Peg:
        shape = shape or self.shape
        return edits.new_peg(self.kind, shape, self._measures[shape])

    def keep_size_of(self, peg: Peg) -> None:
        self._measures[peg.shape] = edits.measures_of(peg)
