"""What the tools for mazes and for boards have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple

from dotcade.designer.document import Document, L
from dotcade.designer.viewport import Viewport
from dotcade.engine.geometry.points import Point


class Tool(NamedTuple):
    name: str
    icon: str
    tip: str
    letter: str = ""


class Drag(NamedTuple):
    """What a press began. `move` follows the pointer, and `drop` ends it."""

    move: Callable[[Point], None]
    drop: Callable[[], None] = lambda: None


SELECT = Tool("select", "select", "Select, move and copy", "v")
PAN = Tool("pan", "pan", "Pan", "h")
DELETE = Tool("delete", "delete", "Delete", "e")


class Editor(ABC, Generic[L]):
    """Points are in the level's own measure: tiles, or a board's units."""

    tool: str

    def __init__(self, document: Document[L], viewport: Viewport) -> None:
        self.document = document
        self.viewport = viewport
        self.pointer: Point | None = None
        self.box: tuple[Point, Point] | None = None  # Being dragged out, to select.
        self.complaint = ""  # Why the last thing asked for was not done.
        self._drag: Drag | None = None

    @property
    def level(self) -> L:
        return self.document.level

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
        self._drag = (
            self._erase() if erasing or self.tool == DELETE.name else self._begin(at, adding)
        )
        self.hover(at)

    def release(self) -> None:
        drag, self._drag = self._drag, None
        if drag is not None:
            drag.drop()
        self.cancel()

    def cancel(self) -> None:
        """Let go of whatever is being dragged, without dropping it."""
        self._drag = self.box = None

    def choose(self, tool: str) -> None:
        self.cancel()
        self.tool = tool

    def is_chosen(self, tool: str) -> bool:
        return tool == self.tool

    def travel(self, forward: bool) -> None:
        """Undo or redo."""
        self.cancel()
        self.deselect()
        (self.document.redo if forward else self.document.undo)()

    def replace(self, level: L) -> None:
        self.cancel()
        self.deselect()
        self.document.edit(level)

    def cut(self) -> None:
        self.copy()
        self.delete()

    def _select_box(self, start: Point, take: Callable[[Point, Point], None]) -> Drag:
        def move(at: Point) -> None:
            xs, ys = sorted((start[0], at[0])), sorted((start[1], at[1]))
            self.box = (xs[0], ys[0]), (xs[1], ys[1])

        return Drag(move, lambda: take(*self.box) if self.box else None)

    @abstractmethod
    def tools(self) -> list[list[Tool]]:
        """In groups."""

    def hint(self) -> str:
        return "Drag to move. Right-click deletes."

    @abstractmethod
    def can_delete_by_holding(self) -> bool:
        """Whether the pointer is on something that a long press deletes."""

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

    @abstractmethod
    def resize(self, width: float, height: float) -> None:
        """Raises LevelError if it cannot be that size."""

    @abstractmethod
    def _begin(self, at: Point, adding: bool) -> Drag | None: ...

    @abstractmethod
    def _erase(self) -> Drag: ...
