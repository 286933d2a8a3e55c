"""What every editor has: a level, a view of it, a pointer and tools."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from dotcade.designer.clipboard import Clipboard
from dotcade.designer.document import Document
from dotcade.designer.panel import Panel
from dotcade.designer.tool import Drag, Tool
from dotcade.designer.viewport import Viewport
from dotcade.engine.geometry.points import Point
from dotcade.levels.level import Level


class Editor[L: Level](ABC):
    """Points are in the level's own measure, such as tiles."""

    tool: Tool[Any]
    panel: Panel

    def __init__(self, document: Document[L], viewport: Viewport) -> None:
        self.document = document
        self.viewport = viewport
        self.palette: list[list[Tool[Any]]] = []  # In groups.
        self.clipboard = Clipboard()
        self.pointer: Point | None = None
        self.by_touch = False
        self.box: tuple[Point, Point] | None = None  # Being dragged out, to select.
        self.complaint = ""  # Why the last thing asked for was not done.
        self._tools: dict[str, Tool[Any]] = {}
        self._drag: Drag | None = None

    @property
    def level(self) -> L:
        return self.document.level

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed."""

    def take_file(self, path: Path) -> bool:
        """Whether it has a use for a file that was dropped on it."""
        return False

    # Tools

    def add_tools(self, *tools: Tool[Any], in_palette: bool = True) -> None:
        """As one group."""
        self._tools.update((tool.name, tool) for tool in tools)
        if in_palette:
            self.palette.append(list(tools))

    def choose(self, name: str) -> None:
        self._tools[name].choose()

    def use(self, tool: Tool[Any]) -> None:
        self.cancel()
        self.tool = tool

    # The pointer

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def hover(self, at: Point | None) -> None:
        self.pointer = at
        if self._drag is not None and at is not None:
            self._drag.move(at)

    def press(self, at: Point, erasing: bool = False, adding: bool = False) -> None:
        self.cancel()
        self.pointer = at
        tool = self._tools["delete"] if erasing else self.tool
        self._drag = tool.press(at, adding)
        self.hover(at)

    def release(self) -> None:
        drag, self._drag = self._drag, None
        if drag is not None and drag.drop is not None:
            drag.drop()
        self.cancel()

    def cancel(self) -> None:
        """Let go of whatever is being dragged, without dropping it."""
        self._drag = self.box = None

    def drag_box(self, start: Point) -> Drag:
        def move(at: Point) -> None:
            xs, ys = sorted((start[0], at[0])), sorted((start[1], at[1]))
            self.box = (xs[0], ys[0]), (xs[1], ys[1])

        return Drag(move, lambda: self.select_within(*self.box) if self.box else None)

    # Edits

    def can_undo(self) -> bool:
        return self.document.can_undo

    def settle(self) -> None:
        """Give up any change that is not in the level, before that is saved or played."""
        self.cancel()

    def undo(self) -> None:
        self.cancel()
        self.deselect()
        self.document.undo()

    def redo(self) -> None:
        self.cancel()
        self.deselect()
        self.document.redo()

    def replace(self, level: L) -> None:
        self.cancel()
        self.deselect()
        self.document.edit(level)

    def copy(self) -> None:
        if (piece := self.selected_piece()) is not None:
            self.clipboard.copy_piece(piece)

    def pastable(self) -> L | None:
        piece = self.clipboard.piece
        return piece if isinstance(piece, type(self.level)) else None

    def paste(self) -> None:
        if (piece := self.pastable()) is not None:
            self.paste_piece(piece)
        else:
            self.complaint = "Copy part of a level of this kind first."

    def cut(self) -> None:
        self.copy()
        self.delete()

    # Each editor supplies these, or the abstract ones among them.

    @abstractmethod
    def extent(self) -> Point:
        """The level's width and height."""

    def shown_extent(self) -> Point:
        return self.extent()

    def warning(self) -> str:
        """Shown in place of the tool's hint."""
        return ""

    @abstractmethod
    def status(self) -> str:
        """A fact about the level, for the line below it."""

    @abstractmethod
    def size_hint(self) -> str: ...

    @abstractmethod
    def resize(self, width: float, height: float, anchor: Point) -> None:
        """`anchor` is the share of the change that is at the left, and at the top.

        Raises LevelError if it cannot be that size.
        """

    @abstractmethod
    def select_within(self, low: Point, high: Point) -> None: ...

    @abstractmethod
    def select_all(self) -> None: ...

    @abstractmethod
    def deselect(self) -> None: ...

    @abstractmethod
    def delete(self) -> None: ...

    @abstractmethod
    def has_selection(self) -> bool: ...

    @abstractmethod
    def selected_piece(self) -> L | None:
        """The selection, as a level of its own."""

    @abstractmethod
    def paste_piece(self, piece: L) -> None: ...

    @abstractmethod
    def nudge(self, dx: int, dy: int, far: bool) -> None: ...

    @abstractmethod
    def reset(self) -> None: ...
