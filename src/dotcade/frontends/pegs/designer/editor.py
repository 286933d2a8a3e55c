"""A board that is being edited: its brush, its selection, and what can be done to them."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from dotcade.designer.commands import Ask, EditorCommand
from dotcade.designer.document import Document
from dotcade.designer.editor import Editor
from dotcade.designer.tool import Drag
from dotcade.designer.viewport import Viewport
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.designer import edits
from dotcade.frontends.pegs.designer.space import Space
from dotcade.levels.board import MAX_PEGS, MAX_UNITS, MIN_UNITS, BoardLevel, Peg, PegKind
from dotcade.levels.problems import LevelError

GRID = 10.0
_NO_ROOM = "There is no room: pegs may not overlap, leave the board or cover the cannon."


class BoardEditor(Editor[BoardLevel]):
    def __init__(self, document: Document[BoardLevel]) -> None:
        super().__init__(document, Viewport(whole_pixels=False))
        self.brush = edits.new_peg("orange", "circle")
        self.snapping = False
        self.selected: set[int] = set()
        self.lifted: set[int] = set()  # Pegs that a drag is carrying, shown in `carried`.
        self.carried: list[tuple[Peg, bool]] = []  # Each with whether it fits.
        self._space = Space(self.level)
        self._copied: list[Peg] = []

    @property
    def space(self) -> Space:
        if self._space.level is not self.level:
            self._space = Space(self.level)
        return self._space

    def extent(self) -> Point:
        return self.level.width, self.level.height

    def status(self) -> str:
        return f"{len(self.level.pegs):,} pegs"

    def size_hint(self) -> str:
        return f"{MIN_UNITS} to {MAX_UNITS:,} units"

    def commands(self, ask: Ask) -> list[list[EditorCommand]]:
        tip = "Snap places and angles"
        return [[EditorCommand("Snap to grid", self.toggle_snapping, tip, "G", self.snapping)]]

    def toggle_snapping(self) -> None:
        self.snapping = not self.snapping

    # For the tools

    def peg_under(self) -> int | None:
        slack = 2 / self.viewport.scale
        return None if self.pointer is None else self.space.peg_at(*self.pointer, slack)

    def brush_at(self, at: Point) -> Peg:
        return edits.put(self.brush, *self.snapped(at))

    def carry(self, pegs_for: Callable[[Point], list[Peg]]) -> Drag:
        """They take the place of the lifted pegs or, with none lifted, are added."""

        def move(at: Point) -> None:
            self.carried = self.judged(pegs_for(at))

        def drop() -> None:
            if self.lifted:
                self._put_down([peg for peg, _ in self.carried])
            elif self.carried:
                self._add([peg for peg, fits in self.carried if fits])

        return Drag(move, drop)

    def cancel(self) -> None:
        super().cancel()
        self.lifted, self.carried = set(), []

    # The selection

    def select_within(self, low: Point, high: Point) -> None:
        places = enumerate(peg.middle for peg in self.level.pegs)
        self.selected |= {
            n for n, (x, y) in places if low[0] <= x <= high[0] and low[1] <= y <= high[1]
        }

    def select_all(self) -> None:
        self.choose("select")
        self.selected = set(range(len(self.level.pegs)))

    def deselect(self) -> bool:
        had, self.selected = bool(self.selected), set()
        return had

    def give_kind(self, kind: PegKind) -> None:
        """A block loses its powers."""
        pegs = self.level.pegs
        changes = {
            n: replace(pegs[n], kind=kind, powers=() if kind == "block" else pegs[n].powers)
            for n in self.selected
        }
        self.document.edit(edits.swap(self.level, changes))

    def delete(self) -> None:
        self.replace(edits.remove(self.level, self.selected))

    def copy(self) -> None:
        self._copied = [self.level.pegs[n] for n in sorted(self.selected)] or self._copied

    def paste(self) -> None:
        """At the pointer, or as near to it as there is room."""
        self.cancel()
        if not self._copied:
            return
        xs, ys = zip(*(peg.middle for peg in self._copied), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        x, y = self.pointer or middle
        for step in range(400):
            reach, turn = 18 * math.sqrt(step), step * 2.4  # A sunflower's spiral.
            dx, dy = self.snapped(
                (x - middle[0] + reach * math.cos(turn), y - middle[1] + reach * math.sin(turn))
            )
            if all(self.space.fits(edits.put(p, p.x + dx, p.y + dy), set()) for p in self._copied):
                before = len(self.level.pegs)
                self._add([edits.put(p, p.x + dx, p.y + dy) for p in self._copied])
                self.selected = set(range(before, len(self.level.pegs)))
                return
        self.complaint = _NO_ROOM

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        self.cancel()
        step = GRID if far or self.snapping else 1
        self._put_down(self.shifted(dx * step, dy * step))

    def reset(self) -> None:
        self.replace(replace(self.level, pegs=()))

    def resize(self, width: float, height: float) -> None:
        level = replace(self.level, width=float(width), height=float(height))
        before, after, everyone = self.space, Space(level), set(range(len(level.pegs)))
        if any(before.fits(peg, everyone) and not after.fits(peg, everyone) for peg in level.pegs):
            raise LevelError("at that size, some pegs would leave the board or cover the cannon")
        self.replace(level)

    def _put_down(self, pegs: list[Peg]) -> None:
        if all(self.space.fits(peg, self.selected) for peg in pegs):
            self.document.edit(
                edits.swap(self.level, dict(zip(sorted(self.selected), pegs, strict=True)))
            )
        else:
            self.complaint = _NO_ROOM

    def _add(self, pegs: list[Peg]) -> None:
        if len(self.level.pegs) + len(pegs) > MAX_PEGS:
            self.complaint = f"A board may have up to {MAX_PEGS:,} pegs."
        elif pegs:
            self.document.edit(edits.add(self.level, pegs))
        else:
            self.complaint = _NO_ROOM

    def shifted(self, dx: float, dy: float) -> list[Peg]:
        pegs = (self.level.pegs[number] for number in sorted(self.selected))
        return [edits.put(peg, peg.x + dx, peg.y + dy) for peg in pegs]

    def judged(self, pegs: list[Peg]) -> list[tuple[Peg, bool]]:
        space = self.space
        return [(peg, space.fits(peg, self.lifted)) for peg in pegs]

    def snapped(self, at: Point) -> Point:
        step = GRID if self.snapping else 1
        return round(at[0] / step) * step, round(at[1] / step) * step
