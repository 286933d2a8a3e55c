"""What every editor has: a level, a view of it, a pointer and tools."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from dotcade.designer.commands import Ask, EditorCommand
from dotcade.designer.document import Document, L
from dotcade.designer.tool import Drag, Tool
from dotcade.designer.viewport import Viewport
from dotcade.engine.geometry.points import Point


class Editor(ABC, Generic[L]):
    """Points are in the level's own measure, such as tiles."""

    tool: Tool[Any]

    def __init__(self, document: Document[L], viewport: Viewport) -> None:
        self.document = document
        self.viewport = viewport
        self.palette: list[list[Tool[Any]]] = []  # In groups.
        self.pointer: Point | None = None
        self.box: tuple[Point, Point] | None = None  # Being dragged out, to select.
        self.complaint = ""  # Why the last thing asked for was not done.
        self._tools: dict[str, Tool[Any]] = {}
        self._drag: Drag | None = None

    @property
    def level(self) -> L:
        return self.document.level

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

    def cut(self) -> None:
        self.copy()
        self.delete()

    # Each editor supplies these.

    @abstractmethod
    def extent(self) -> Point:
        """The level's width and height."""

    @abstractmethod
    def status(self) -> str:
        """A fact about the level, for the line below it."""

    @abstractmethod
    def commands(self, ask: Ask) -> list[list[EditorCommand]]:
        """Its own buttons, in rows."""

    @abstractmethod
    def size_hint(self) -> str: ...

    @abstractmethod
    def resize(self, width: float, height: float) -> None:
        """Raises LevelError if it cannot be that size."""

    @abstractmethod
    def select_within(self, low: Point, high: Point) -> None: ...

    @abstractmethod
    def select_all(self) -> None: ...

    @abstractmethod
    def deselect(self) -> bool:
        """Whether anything was selected."""

    @abstractmethod
    def delete(self) -> None: ...

    @abstractmethod
    def copy(self) -> None: ...

    @abstractmethod
    def paste(self) -> None: ...

    @abstractmethod
    def nudge(self, dx: int, dy: int, far: bool) -> None: ...

    @abstractmethod
    def reset(self) -> None: ...
