"""The tools for a board of pegs."""

import math
from collections.abc import Callable
from typing import cast, get_args

from msgspec.structs import replace

from dotcade.designer import board_edits as edits
from dotcade.designer.document import Document
from dotcade.designer.editor import DELETE, PAN, SELECT, Drag, Editor, Tool
from dotcade.designer.viewport import Viewport
from dotcade.engine.geometry.points import Point
from dotcade.games.pegs.space import Space
from dotcade.levels.board import MAX_PEGS, BoardLevel, Peg, PegKind, Shape
from dotcade.levels.problems import LevelError

GRID = 10.0
HANDLE_REACH = 26  # Pixels from a peg to its turning handle.
_GRIP, _SLOP = 9, 4  # Pixels within which a handle is caught, and a press is not yet a drag.
_KINDS, _SHAPES = get_args(PegKind), get_args(Shape)
_NO_ROOM = "There is no room: pegs may not overlap, leave the board or cover the cannon."


class BoardEditor(Editor[BoardLevel]):
    def __init__(self, document: Document[BoardLevel]) -> None:
        super().__init__(document, Viewport(whole_pixels=False))
        self.tool = "place"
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

    def tools(self) -> list[list[Tool]]:
        kinds = [
            Tool(k, k, f"{k.title()} peg".replace("Block peg", "Block"), str(n))
            for n, k in enumerate(_KINDS, 1)
        ]
        shapes = [Tool(shape, shape, shape.title(), shape[0]) for shape in _SHAPES]
        laying = [
            Tool("place", "place", "Place one at a time", "p"),
            Tool("line", "line", "Lay along a line", "l"),
            Tool("arc", "arc", "Lay along an arc: draw its curve", "a"),
        ]
        return [
            kinds,
            shapes,
            [*laying, DELETE, SELECT, PAN, Tool("shot", "shot", "Test a shot", "s")],
        ]

    def choose(self, tool: str) -> None:
        """With the select tool, a kind is also given to the selected pegs."""
        if tool not in _KINDS + _SHAPES:
            super().choose(tool)
            return
        if tool in _SHAPES:
            self.brush = edits.new_peg(self.brush.kind, cast("Shape", tool))
        else:
            self.brush = replace(self.brush, kind=tool)
        if tool in _KINDS and self.tool == SELECT.name and self.selected:
            pegs = self.level.pegs
            changes = {
                n: replace(pegs[n], kind=tool, powers=pegs[n].powers * (tool != "block"))
                for n in self.selected
            }
            self.document.edit(edits.swap(self.level, changes))
        elif self.tool not in ("line", "arc"):
            super().choose("place")

    def is_chosen(self, tool: str) -> bool:
        return tool in (self.tool, self.brush.kind, self.brush.shape)

    # What the pointer is over

    def peg_under(self) -> int | None:
        slack = 2 / self.viewport.scale
        return None if self.pointer is None else self.space.peg_at(*self.pointer, slack)

    def handles(self) -> dict[str, Point]:
        if len(self.selected) != 1 or self.tool not in ("place", SELECT.name):
            return {}
        peg = self.carried[0][0] if self.lifted else self.level.pegs[min(self.selected)]
        return edits.handles(peg, HANDLE_REACH / self.viewport.scale)

    def placeholder(self) -> list[tuple[Peg, bool]]:
        """What a click would place, or a drag would drop, and whether each fits."""
        if self.is_dragging or self.pointer is None or self.tool not in ("place", "line", "arc"):
            return self.carried
        if self.tool == "place" and (self.peg_under() is not None or self._handle_at(self.pointer)):
            return []
        return self._judged([edits.put(self.brush, *self._snapped(self.pointer))])

    # Dragging

    def cancel(self) -> None:
        super().cancel()
        self.lifted, self.carried = set(), []

    def can_delete_by_holding(self) -> bool:
        holding = self.tool in ("place", SELECT.name) and not self.lifted
        return holding and self.peg_under() is not None

    def hint(self) -> str:
        if self.tool in ("line", "arc"):
            return "Draw a stroke to lay pegs along it."
        return (
            "Point to try a shot."
            if self.tool == "shot"
            else "Click a peg for its handles, or drag it."
        )

    def _begin(self, at: Point, adding: bool) -> Drag | None:
        if self.tool in ("line", "arc"):
            return self._lay(at)
        if self.tool not in ("place", SELECT.name):
            return None
        if handle := self._handle_at(at):
            return self._reshape(handle)
        under = self.peg_under()
        if under is not None and adding:
            self.selected ^= {under}
            return None
        if under is not None:
            self.selected = self.selected if under in self.selected else {under}
            return self._move(at, self.level.pegs[under])
        if not adding:
            self.deselect()
        if adding or self.tool == SELECT.name:
            return self._select_box(at, self._select_within)
        return self._carry(lambda to: [edits.put(self.brush, *self._snapped(to))])

    def _carry(self, pegs_for: Callable[[Point], list[Peg]]) -> Drag:
        def move(at: Point) -> None:
            self.carried = self._judged(pegs_for(at))

        def drop() -> None:
            fitting = [peg for peg, fits in self.carried if fits]
            if self.lifted:
                self._put_down([peg for peg, _ in self.carried])
            elif self.carried:
                self._add(fitting)

        return Drag(move, drop)

    def _lay(self, start: Point) -> Drag:
        stroke = [self._snapped(start)]
        self.deselect()

        def pegs_for(at: Point) -> list[Peg]:
            stroke.append(self._snapped(at))
            return edits.lay(self.brush, stroke, curved=self.tool == "arc")

        return self._carry(pegs_for)

    def _move(self, start: Point, held: Peg) -> Drag:
        def pegs_for(at: Point) -> list[Peg]:
            if not self.lifted and math.dist(start, at) * self.viewport.scale < _SLOP:
                return []
            self.lifted = self.selected
            x, y = self._snapped((held.x + at[0] - start[0], held.y + at[1] - start[1]))
            return self._shifted(x - held.x, y - held.y)

        return self._carry(pegs_for)

    def _reshape(self, handle: str) -> Drag:
        peg, self.lifted = self.level.pegs[min(self.selected)], self.selected

        def pegs_for(at: Point) -> list[Peg]:
            if handle == "size":
                return [edits.stretch(peg, at)]
            degrees = math.degrees(math.atan2(at[0] - peg.x, peg.y - at[1]))
            return [edits.turn(peg, round(degrees / 15) * 15 if self.snapping else degrees)]

        return self._carry(pegs_for)

    def _erase(self) -> Drag:
        gesture = object()
        self.deselect()

        def move(at: Point) -> None:
            if (under := self.peg_under()) is not None:
                self.document.edit(edits.remove(self.level, {under}), gesture)

        return Drag(move)

    # The selection

    def _select_within(self, low: Point, high: Point) -> None:
        pegs = enumerate(self.level.pegs)
        self.selected |= {
            n for n, p in pegs if low[0] <= p.x <= high[0] and low[1] <= p.y <= high[1]
        }

    def select_all(self) -> None:
        self.choose(SELECT.name)
        self.selected = set(range(len(self.level.pegs)))

    def deselect(self) -> bool:
        had, self.selected = bool(self.selected), set()
        return had

    def delete(self) -> None:
        self.replace(edits.remove(self.level, self.selected))

    def copy(self) -> None:
        self._copied = [self.level.pegs[n] for n in sorted(self.selected)] or self._copied

    def paste(self) -> None:
        """At the pointer, or as near to it as there is room."""
        self.cancel()
        if not self._copied:
            return
        xs, ys = [peg.x for peg in self._copied], [peg.y for peg in self._copied]
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        x, y = self.pointer or middle
        for step in range(400):
            reach, turn = 18 * math.sqrt(step), step * 2.4  # A sunflower's spiral.
            dx, dy = self._snapped(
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
        self._put_down(self._shifted(dx * step, dy * step))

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

    def _shifted(self, dx: float, dy: float) -> list[Peg]:
        pegs = (self.level.pegs[number] for number in sorted(self.selected))
        return [edits.put(peg, peg.x + dx, peg.y + dy) for peg in pegs]

    def _judged(self, pegs: list[Peg]) -> list[tuple[Peg, bool]]:
        space = self.space
        return [(peg, space.fits(peg, self.lifted)) for peg in pegs]

    def _handle_at(self, at: Point) -> str:
        grip = _GRIP / self.viewport.scale
        if (
            len(self.selected) == 1
        ):  # On a small peg, the handle must leave something to move it by.
            grip = min(grip, max(min(self.level.pegs[min(self.selected)].size) / 3, grip / 2))
        return next(
            (name for name, place in self.handles().items() if math.dist(at, place) <= grip), ""
        )

    def _snapped(self, at: Point) -> Point:
        step = GRID if self.snapping else 1
        return round(at[0] / step) * step, round(at[1] / step) * step
