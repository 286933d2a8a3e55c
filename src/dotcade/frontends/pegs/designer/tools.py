"""The tools for a board of pegs."""

import math
from typing import cast, get_args

from msgspec.structs import replace

from dotcade.designer.document import Document
from dotcade.designer.tool import DELETE, PAN, SELECT, Drag, Tool
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.aiming import angle_toward
from dotcade.frontends.pegs.designer import edits
from dotcade.frontends.pegs.designer.editor import BoardEditor
from dotcade.levels.board import BoardLevel, Peg, PegKind, Shape

_BRUSH_SHAPES = ("circle", "rectangle", "triangle")
_HANDLE_REACH = 26  # Pixels from a peg to its turning handle.
_GRIP, _SLOP = 9, 4  # Pixels within which a handle is caught, and a press is not yet a drag.


class BoardTool(Tool[BoardEditor]):
    """The canvas draws what these say."""

    hint = "Click a peg for its handles, or drag it."

    def placeholder(self) -> list[tuple[Peg, bool]]:
        """What a click would place, or a drag would drop, and whether each fits."""
        editor = self.editor
        if editor.pointer is None or editor.is_dragging:
            return editor.carried
        return editor.judged(self.preview(editor.pointer))

    def preview(self, at: Point) -> list[Peg]:
        """What a click would place."""
        return []

    def handles(self) -> dict[str, Point]:
        return {}

    def would_delete(self) -> int | None:
        return None

    def aim(self) -> int | None:
        """The angle of a shot to show."""
        return None

    def take_brush(self, new_kind: bool) -> None:
        """The brush has a new kind or a new shape, which most tools have no use for."""
        self.editor.choose("place")


class Select(BoardTool):
    def press(self, at: Point, adding: bool) -> Drag | None:
        editor = self.editor
        if handle := self._handle_at(at):
            return self._reshape(handle)
        under = editor.peg_under()
        if under is None:
            if adding:
                return editor.drag_box(at)
            editor.deselect()
            return self._press_on_nothing(at)
        if adding:
            editor.selected ^= {under}
            return None
        if under not in editor.selected:
            editor.selected = {under}
        return self._move(at, editor.level.pegs[under])

    def handles(self) -> dict[str, Point]:
        editor = self.editor
        if len(editor.selected) != 1:
            return {}
        peg = editor.carried[0][0] if editor.lifted else editor.level.pegs[min(editor.selected)]
        return edits.handles(peg, _HANDLE_REACH / editor.viewport.scale)

    def can_delete_by_holding(self) -> bool:
        return not self.editor.lifted and self.editor.peg_under() is not None

    def take_brush(self, new_kind: bool) -> None:
        if new_kind and self.editor.selected:
            self.editor.give_kind(self.editor.brush.kind)
        else:
            super().take_brush(new_kind)

    def _press_on_nothing(self, at: Point) -> Drag:
        return self.editor.drag_box(at)

    def _move(self, start: Point, held: Peg) -> Drag:
        editor = self.editor

        def pegs_for(at: Point) -> list[Peg]:
            if not editor.lifted and math.dist(start, at) * editor.viewport.scale < _SLOP:
                return []
            editor.lifted = editor.selected
            x, y = editor.snapped((held.x + at[0] - start[0], held.y + at[1] - start[1]))
            return editor.shifted(x - held.x, y - held.y)

        return editor.carry(pegs_for)

    def _reshape(self, handle: str) -> Drag:
        editor = self.editor
        peg, editor.lifted = editor.level.pegs[min(editor.selected)], editor.selected

        def pegs_for(at: Point) -> list[Peg]:
            if handle == "size":
                return [edits.stretch(peg, at)]
            degrees = math.degrees(math.atan2(at[0] - peg.x, peg.y - at[1]))
            return [edits.turn(peg, round(degrees / 15) * 15 if editor.snapping else degrees)]

        return editor.carry(pegs_for)

    def _handle_at(self, at: Point) -> str:
        editor, grip = self.editor, _GRIP / self.editor.viewport.scale
        for name, place in self.handles().items():
            # On a small peg, the handle must leave something to move it by.
            third = min(editor.level.pegs[min(editor.selected)].size) / 3
            if math.dist(at, place) <= min(grip, max(third, grip / 2)):
                return name
        return ""


class Place(Select):
    """On a peg it selects, and anywhere else it places one."""

    def preview(self, at: Point) -> list[Peg]:
        if self.editor.peg_under() is not None or self._handle_at(at):
            return []
        return [self.editor.brush_at(at)]

    def take_brush(self, new_kind: bool) -> None:
        self.editor.cancel()

    def _press_on_nothing(self, at: Point) -> Drag:
        return self.editor.carry(lambda to: [self.editor.brush_at(to)])


class Line(BoardTool):
    hint = "Draw a stroke to lay pegs along it."
    curved = False

    def press(self, at: Point, adding: bool) -> Drag:
        editor = self.editor
        stroke = [editor.snapped(at)]
        editor.deselect()

        def pegs_for(to: Point) -> list[Peg]:
            stroke.append(editor.snapped(to))
            return edits.lay(editor.brush, stroke, self.curved)

        return editor.carry(pegs_for)

    def preview(self, at: Point) -> list[Peg]:
        return [self.editor.brush_at(at)]

    def take_brush(self, new_kind: bool) -> None:
        """It goes on laying, with the new brush."""


class Arc(Line):
    curved = True


class Erase(BoardTool):
    def press(self, at: Point, adding: bool) -> Drag:
        editor, gesture = self.editor, object()
        editor.deselect()

        def move(to: Point) -> None:
            if (under := editor.peg_under()) is not None:
                editor.document.edit(edits.remove(editor.level, {under}), gesture)

        return Drag(move)

    def would_delete(self) -> int | None:
        return self.editor.peg_under()


class Pan(BoardTool):
    pans = True


class TryShot(BoardTool):
    hint = "Point to try a shot."

    def aim(self) -> int | None:
        pointer = self.editor.pointer
        return None if pointer is None else angle_toward(self.editor.level, *pointer)


class KindButton(BoardTool):
    def choose(self) -> None:
        self.editor.brush = replace(self.editor.brush, kind=self.name)
        tool_of(self.editor).take_brush(new_kind=True)

    def is_chosen(self) -> bool:
        return self.editor.brush.kind == self.name


class ShapeButton(BoardTool):
    def choose(self) -> None:
        self.editor.brush = edits.new_peg(self.editor.brush.kind, cast("Shape", self.name))
        tool_of(self.editor).take_brush(new_kind=False)

    def is_chosen(self) -> bool:
        return self.editor.brush.shape == self.name


def tool_of(editor: BoardEditor) -> BoardTool:
    assert isinstance(editor.tool, BoardTool)
    return editor.tool


def board_editor(document: Document[BoardLevel]) -> BoardEditor:
    editor = BoardEditor(document)
    editor.add_tools(
        *(
            KindButton(editor, kind, "Block" if kind == "block" else f"{kind.title()} peg", str(n))
            for n, kind in enumerate(get_args(PegKind), 1)
        )
    )
    editor.add_tools(*(ShapeButton(editor, name, name.title(), name[0]) for name in _BRUSH_SHAPES))
    editor.add_tools(
        Place(editor, "place", "Place one at a time", "p"),
        Line(editor, "line", "Lay along a line", "l"),
        Arc(editor, "arc", "Lay along an arc: draw its curve", "a"),
        Erase(editor, *DELETE),
        Select(editor, *SELECT),
        Pan(editor, *PAN),
        TryShot(editor, "shot", "Test a shot", "s"),
    )
    editor.choose("place")
    return editor
