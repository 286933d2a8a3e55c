"""The tools that place, select and delete pegs."""

import math
from functools import partial
from typing import Any, cast

from dotcade.designer.commands import Number, Row, Update
from dotcade.designer.tool import Drag, Tool
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.aiming import angle_toward
from dotcade.frontends.pegs.designer import edits, handles, placing
from dotcade.frontends.pegs.designer.editor import BoardEditor
from dotcade.frontends.pegs.designer.numbers import measure_number
from dotcade.frontends.pegs.designer.paths import Path
from dotcade.frontends.pegs.designer.placing import Judged
from dotcade.levels.board import MAX_UNITS, Peg, PegKind, Shape

_HANDLE_REACH = 30  # Pixels from a peg to its turning handle.
_GRIP, _FINGER_GRIP = 10, 22  # Pixels within which a handle is caught.
_SLOP, _FINGER_SLOP = 4, 10  # Pixels within which a press is not yet a drag.
_MOST_HANDLED = 200  # More pegs than this are dragged without their handles.


class BoardTool(Tool[BoardEditor]):
    """The canvas draws what these say."""

    hint = "Click a peg to select it, or drag a box round several."

    def placeholder(self) -> Judged:
        """What a click would place, or a drag would drop, and whether each fits."""
        editor = self.editor
        if editor.carried:
            return editor.carried
        if editor.selection.is_floating:
            return editor.selection.judged
        if editor.pointer is None or editor.is_dragging:
            return []
        return editor.judge_new(self.preview(editor.pointer))

    def preview(self, at: Point) -> list[Peg]:
        """What a click would place."""
        return []

    def handles(self) -> dict[str, Point]:
        return {}

    def guide(self) -> tuple[Path, int] | None:
        """What it is laying pegs along, and how many."""
        return None

    def would_delete(self) -> int | None:
        return None

    def aim(self) -> int | None:
        """The angle of a shot to show."""
        return None

    def rows(self) -> list[Row]:
        """Its settings, for the side panel."""
        return []

    def take_brush(self, new_kind: bool) -> None:
        """The brush has a new kind or a new shape, which most tools have no use for."""
        self.editor.choose("place")

    def take_size(self) -> None:
        """The brush has a new size."""

    def shape(self) -> Shape:
        """Of the pegs that it makes."""
        return self.editor.brush.shape

    def brush_numbers(self) -> list[Number]:
        brush, shape = self.editor.brush, self.shape()

        def change(key: str, update: Update) -> None:
            peg = brush.peg(shape)
            brush.keep_size_of(edits.resized(peg, **{key: update(edits.measures_of(peg)[key])}))
            self.take_size()

        sizes = edits.measures_of(brush.peg(shape))
        return [measure_number(key, size, partial(change, key)) for key, size in sizes.items()]

    def grip(self) -> float:
        return (_FINGER_GRIP if self.editor.by_touch else _GRIP) / self.editor.viewport.scale

    def handle_at(self, at: Point) -> str:
        gaps = [(math.dist(at, place), name) for name, place in self.handles().items()]
        return min(gaps)[1] if gaps and min(gaps)[0] <= self.grip() else ""


class Select(BoardTool):
    def press(self, at: Point, adding: bool) -> Drag | None:
        editor, adding = self.editor, adding or self.editor.adding
        if handle := self.handle_at(at):
            return self._reshape(handle, at)
        under = editor.peg_under()
        if under is None:
            if adding:
                return editor.drag_box(at)
            return self._press_on_nothing(at)
        if adding:
            editor.select(editor.selected ^ {under})
            return None
        if under not in editor.selected:
            editor.select({under})
        return self._move(at, editor.selection.pegs[sorted(editor.selected).index(under)])

    def handles(self) -> dict[str, Point]:
        editor = self.editor
        reach = _HANDLE_REACH / editor.viewport.scale
        if not editor.is_lifting:
            return editor.selection.handles(reach)
        pegs = [peg for peg, _ in editor.carried[: min(len(editor.selected), _MOST_HANDLED + 1)]]
        return handles.handles_of(pegs, reach) if len(pegs) <= _MOST_HANDLED else {}

    def handle_at(self, at: Point) -> str:
        """On a small peg, a handle leaves the middle to move it by."""
        name, pegs = super().handle_at(at), self.editor.selection.pegs
        if name == "size" and len(pegs) == 1:
            return (
                name if math.dist(at, self.handles()[name]) < math.dist(at, pegs[0].middle) else ""
            )
        return name

    def can_delete_by_holding(self) -> bool:
        editor = self.editor
        if editor.is_lifting or editor.pointer is None or self.handle_at(editor.pointer):
            return False
        return editor.peg_under() is not None

    def take_brush(self, new_kind: bool) -> None:
        editor = self.editor
        if new_kind and editor.selected:
            editor.change_each(lambda peg: edits.with_kind(peg, editor.brush.kind))
        else:
            super().take_brush(new_kind)

    def _press_on_nothing(self, at: Point) -> Drag | None:
        self.editor.deselect()
        return self.editor.drag_box(at)

    def _has_moved(self, start: Point, at: Point) -> bool:
        editor = self.editor
        slop = _FINGER_SLOP if editor.by_touch else _SLOP
        return editor.is_lifting or math.dist(start, at) * editor.viewport.scale >= slop

    def _move(self, start: Point, held: Peg) -> Drag:
        editor, (from_x, from_y) = self.editor, held.middle

        def pegs_for(at: Point) -> list[Peg] | None:
            if not self._has_moved(start, at):
                return None
            dx, dy = round(at[0] - start[0]), round(at[1] - start[1])
            x, y = editor.snapped((from_x + dx, from_y + dy))
            return editor.selection.shifted(
                *((x - from_x, y - from_y) if editor.snapping else (dx, dy))
            )

        return editor.lift(pegs_for, as_one=True)

    def _reshape(self, handle: str, start: Point) -> Drag:
        editor, selection, held = self.editor, self.editor.selection, self.handles()[handle]
        degrees = editor.angle_step()
        editor.is_reshaping = True

        def pegs_for(at: Point) -> list[Peg] | None:
            if not self._has_moved(start, at):
                return None
            to = at if handle == "turn" else editor.snapped(at)
            pegs = handles.dragged(selection.pegs, handle, held, to, degrees)
            return pegs if handle == "centre" else selection.on_their_wheels(pegs)

        return editor.lift(pegs_for, as_one=len(selection.pegs) > 1)


class Place(Select):
    """On a peg it selects, and anywhere else it places one."""

    hint = "Click to place a peg. Click a peg to select it, or drag it."

    def preview(self, at: Point) -> list[Peg]:
        editor = self.editor
        if editor.peg_under() is not None or self.handle_at(at):
            return []
        return [edits.put(editor.brush.peg(), editor.snapped(at))]

    def rows(self) -> list[Row]:
        return ["The brush", *self.brush_numbers()]

    def take_brush(self, new_kind: bool) -> None:
        self.editor.cancel()
        self.editor.deselect()

    def _press_on_nothing(self, at: Point) -> Drag:
        editor = self.editor
        editor.deselect()

        def move(to: Point) -> None:
            editor.carried = editor.judge_new([edits.put(editor.brush.peg(), editor.snapped(to))])

        def drop() -> None:
            editor.add(editor.carried)

        return Drag(move, drop)


class Erase(BoardTool):
    hint = "Click or drag over pegs to delete them."

    def press(self, at: Point, adding: bool) -> Drag:
        editor, gesture = self.editor, object()
        editor.deselect()

        def move(to: Point) -> None:
            if (under := editor.peg_under()) is not None:
                twins = placing.twins_of(editor.space, {under}) if editor.mirroring else {}
                editor.document.edit(edits.remove(editor.level, {under, *twins.values()}), gesture)

        return Drag(move)

    def would_delete(self) -> int | None:
        return self.editor.peg_under()


class Pan(BoardTool):
    hint = "Drag to move the view. The wheel zooms."
    pans = True

    def rows(self) -> list[Row]:
        editor, trace = self.editor, self.editor.trace
        if trace is None:
            return []

        def number(label: str, key: str, low: float, high: float, step: float) -> Number:
            def change(update: Update) -> None:
                changes: dict[str, Any] = {key: update(getattr(trace, key))}
                editor.trace = trace._replace(**changes)

            return Number(label, getattr(trace, key), change, low, high, step)

        return [
            "The picture",
            number("Size, %", "percent", 5, 400, 2),
            number("Across", "x", -MAX_UNITS, MAX_UNITS, 5),
            number("Down", "y", -MAX_UNITS, MAX_UNITS, 5),
            number("Opacity, %", "opacity", 5, 100, 5),
        ]


class TryShot(BoardTool):
    hint = "Point to try a shot, as the game begins."
    keeps_pointer = True

    def aim(self) -> int | None:
        pointer = self.editor.pointer
        return None if pointer is None else angle_toward(self.editor.level, *pointer)


class KindButton(BoardTool):
    def choose(self) -> None:
        self.editor.brush.kind = cast("PegKind", self.name)
        tool_of(self.editor).take_brush(new_kind=True)

    def is_chosen(self) -> bool:
        return self.editor.brush.kind == self.name


class ShapeButton(BoardTool):
    def __init__(self, editor: BoardEditor, shape: Shape, name: str, tip: str) -> None:
        super().__init__(editor, name, tip, name[0])
        self._shape = shape

    def choose(self) -> None:
        self.editor.brush.shape = self._shape
        tool_of(self.editor).take_brush(new_kind=False)

    def is_chosen(self) -> bool:
        return tool_of(self.editor).shape() == self._shape


def tool_of(editor: BoardEditor) -> BoardTool:
    assert isinstance(editor.tool, BoardTool)
    return editor.tool
