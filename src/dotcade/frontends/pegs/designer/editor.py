"""A board that is being edited: its brush, its selection, and what can be done to them."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from dotcade.designer.document import Document
from dotcade.designer.editor import Editor
from dotcade.designer.tool import Drag, Tool
from dotcade.designer.viewport import Viewport
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.designer import edits, placing, trace, transforms
from dotcade.frontends.pegs.designer.brush import Brush
from dotcade.frontends.pegs.designer.placing import Judged
from dotcade.frontends.pegs.designer.selection import Selection
from dotcade.frontends.pegs.designer.space import Space
from dotcade.frontends.pegs.layout import BUCKET_HEIGHT, show_unit
from dotcade.levels.board import MAX_PEGS, MAX_UNITS, MIN_UNITS, BoardLevel, Peg
from dotcade.levels.problems import LevelError
from dotcade.plurals import counted

GRID = 10.0
_SNAPPED_DEGREES = 15
_NO_ROOM = "There is no room: pegs may not overlap, leave the board or cover the cannon."
_SLACK, _FINGER_SLACK = 2, 10  # Pixels from a peg, within which it is caught.


class BoardEditor(Editor[BoardLevel]):
    def __init__(self, document: Document[BoardLevel]) -> None:
        super().__init__(document, Viewport(whole_pixels=False))
        self.brush = Brush()
        self.snapping = self.mirroring = False
        self.adding = False  # As if Shift were held.
        self.time: float | None = 0.0  # In ticks, while motion plays.
        self.trace: trace.Trace | None = None
        self.carried: Judged = []  # What a drag would drop.
        self.is_lifting = False  # Whether that is the selection.
        self.is_reshaping = False  # Whether its pegs change in size or angle as it goes.
        self._space = Space(self.level)
        self._selection = Selection(self._space, frozenset(), False)

    @property
    def space(self) -> Space:
        if self._space.level is not self.level:
            self._space = Space(self.level)
        return self._space

    def extent(self) -> Point:
        return self.level.width, self.level.height

    def shown_extent(self) -> Point:
        return self.level.width, self.level.height + BUCKET_HEIGHT * show_unit(self.level)

    def status(self) -> str:
        return counted(len(self.level.pegs), "peg")

    def size_hint(self) -> str:
        return f"{MIN_UNITS} to {MAX_UNITS:,} units"

    def warning(self) -> str:
        if self.selection.is_floating:
            return "No room here. Go on changing it until it fits, or it goes back."
        return ""

    def update(self, seconds: float) -> None:
        if self.time is not None:
            self.time += seconds * TICKS_PER_SECOND

    def take_file(self, path: Path) -> bool:
        if is_picture := path.suffix.lower() in trace.SUFFIXES:
            self.trace = trace.read_trace(path)
            self.deselect()
            self.choose("pan")  # Whose settings are the picture's.
        return is_picture

    # For the tools

    def use(self, tool: Tool[Any]) -> None:
        super().use(tool)
        self.adding = False

    def peg_under(self) -> int | None:
        """One that moves is caught where it is now, and also where it rests."""
        if self.pointer is None:
            return None
        slack = (_FINGER_SLACK if self.by_touch else _SLACK) / self.viewport.scale
        selection = self.selection
        if selection.is_floating and (held := selection.peg_at(*self.pointer, slack)) is not None:
            return held
        moving = None if self.time is None else self.space.mover_at(*self.pointer, slack, self.time)
        found = self.space.peg_at(*self.pointer, slack) if moving is None else moving
        return None if selection.is_floating and found in selection.with_twins else found

    def lifted(self) -> frozenset[int]:
        """The pegs that are not shown where the level has them."""
        selection = self.selection
        return selection.with_twins if self.is_lifting or selection.is_floating else frozenset()

    def snapped(self, at: Point) -> Point:
        step = GRID if self.snapping else 1
        return round(at[0] / step) * step, round(at[1] / step) * step

    def angle_step(self) -> int:
        return _SNAPPED_DEGREES if self.snapping else 1

    def judge_new(self, pegs: list[Peg], ignored: frozenset[int] = frozenset()) -> Judged:
        if self.mirroring:
            pegs = placing.with_reflections(self.space, pegs)
        return placing.judge_new(self.space, pegs, ignored)

    def add(self, judged: Judged, instead_of: frozenset[int] = frozenset()) -> list[Peg]:
        """Those that fit, which it returns."""
        pegs, level = [peg for peg, fits in judged if fits], edits.remove(self.level, instead_of)
        if len(level.pegs) + len(pegs) > MAX_PEGS:
            self.complaint = f"A board may have up to {MAX_PEGS:,} pegs."
            return []
        if pegs:
            self.document.edit(edits.add(level, pegs))
        else:
            self.complaint = _NO_ROOM
        return pegs

    def lift(self, pegs_for: Callable[[Point], list[Peg] | None], as_one: bool) -> Drag:
        """Drag the selection. It stays where it is for as long as `pegs_for` gives None."""

        def move(at: Point) -> None:
            if (pegs := pegs_for(at)) is not None:
                self.is_lifting, self.carried = True, self.selection.judge(pegs, as_one)

        def drop() -> None:
            if not all(fits for _, fits in self.carried):
                self.complaint = _NO_ROOM
            elif self.is_lifting:
                self.change([peg for peg, _ in self.carried[: len(self.selected)]], as_one)

        return Drag(move, drop)

    def cancel(self) -> None:
        super().cancel()
        self.is_lifting, self.is_reshaping, self.carried = False, False, []

    # The selection

    @property
    def selection(self) -> Selection:
        old = self._selection
        if old.space is not self.space or old.mirroring != self.mirroring:
            self._selection = Selection(self.space, old.numbers, self.mirroring)
        return self._selection

    @property
    def selected(self) -> frozenset[int]:
        return self._selection.numbers

    def select(self, numbers: Iterable[int]) -> None:
        if self._selection.is_floating:
            self.complaint = "There was no room for that change, so it is undone."
        self._selection = Selection(self.space, frozenset(numbers), self.mirroring)

    def select_within(self, low: Point, high: Point) -> None:
        places = enumerate(peg.middle for peg in self.level.pegs)
        within = {n for n, (x, y) in places if low[0] <= x <= high[0] and low[1] <= y <= high[1]}
        self.select(self.selected | within)

    def select_all(self) -> None:
        self.choose("select")
        self.select(range(len(self.level.pegs)))

    def deselect(self) -> None:
        self.select(())

    def has_selection(self) -> bool:
        return bool(self.selected)

    def change(self, pegs: list[Peg], as_one: bool = False) -> None:
        """The selected pegs become these. With no room they float, to be changed again."""
        selection = self.selection
        if not pegs:
            return
        if not as_one and edits.measures_of(pegs[-1]) != edits.measures_of(selection.pegs[-1]):
            self.brush.keep_size_of(pegs[-1])
        floating = None
        if all(fits for _, fits in selection.judge(pegs, as_one)):
            self.document.edit(edits.swap(self.level, selection.changes(pegs)))
        else:
            floating = pegs
        self._selection = Selection(self.space, selection.numbers, self.mirroring, floating)

    def change_each(self, change: Callable[[Peg], Peg]) -> None:
        self.change([change(peg) for peg in self.selection.pegs])

    def settle(self) -> None:
        super().settle()
        self.select(self.selected)

    def can_undo(self) -> bool:
        return self.selection.is_floating or super().can_undo()

    def undo(self) -> None:
        """What floats is not in the history yet, so it is undone first."""
        if self.selection.is_floating:
            self.cancel()
            self._selection = Selection(self.space, self.selected, self.mirroring)
        else:
            super().undo()

    def delete(self) -> None:
        level = edits.remove(self.level, self.selection.with_twins)
        self._selection = Selection(self.space, frozenset(), self.mirroring)
        self.replace(level)

    def selected_piece(self) -> BoardLevel | None:
        return replace(self.level, pegs=tuple(self.selection.pegs)) if self.selected else None

    def paste_piece(self, piece: BoardLevel) -> None:
        """As near as there is room to the pointer or, from the button, to where it was."""
        self.cancel()
        left, top, right, bottom = transforms.bounds_of(piece.pegs)
        middle = (left + right) / 2, (top + bottom) / 2
        x, y = self.pointer or middle
        for step in range(400):
            reach, turn = 18 * math.sqrt(step), step * 2.4  # A sunflower's spiral.
            dx, dy = self.snapped(
                (x - middle[0] + reach * math.cos(turn), y - middle[1] + reach * math.sin(turn))
            )
            if all(self.space.fits(edits.shifted(peg, dx, dy), ()) for peg in piece.pegs):
                self.choose("select")
                before = len(self.level.pegs)
                self.add([(edits.shifted(peg, dx, dy), True) for peg in piece.pegs])
                self.select(range(before, len(self.level.pegs)))
                return
        self.complaint = _NO_ROOM

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        self.cancel()
        step = GRID if far or self.snapping else 1
        self.change(self.selection.shifted(dx * step, dy * step), as_one=True)

    def reset(self) -> None:
        self.replace(replace(self.level, pegs=()))

    def resize(self, width: float, height: float, anchor: Point) -> None:
        level = replace(self.level, width=float(width), height=float(height))
        dx, dy = (width - self.level.width) * anchor[0], (height - self.level.height) * anchor[1]
        level = replace(
            level, pegs=tuple(edits.shifted(p, dx, dy) if dx or dy else p for p in level.pegs)
        )
        before, after, everyone = self.space, Space(level), range(len(level.pegs))
        for old, new in zip(self.level.pegs, level.pegs, strict=True):
            if before.fits(old, everyone) and not after.fits(new, everyone):
                raise LevelError(
                    "at that size, some pegs would leave the board or cover the cannon"
                )
        self.replace(level)
