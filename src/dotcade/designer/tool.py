"""The interface of every tool in the designer's palette."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from dotcade.engine.geometry.points import Point


class Drag(NamedTuple):
    """What a press began. `move` follows the pointer, and `drop` ends it."""

    move: Callable[[Point], None]
    drop: Callable[[], None] | None = None


class ToolHolder(Protocol):
    tool: Any

    def use(self, tool: Any) -> None: ...


class Tool[E: ToolHolder]:
    """Its `name` is also its icon's, unless it has an `icon`, and `letter` is its shortcut."""

    hint = "Drag to move. Right-click deletes."
    pans = False  # Whether dragging with it moves the view.
    keeps_pointer = False  # Whether it still points where a finger has lifted.
    icon = ""

    def __init__(self, editor: E, name: str, tip: str, letter: str = "") -> None:
        self.editor = editor
        self.name = name
        self.tip = tip
        self.letter = letter

    def choose(self) -> None:
        """Its button has been pressed."""
        self.editor.use(self)

    def is_chosen(self) -> bool:
        return self.editor.tool is self

    def press(self, at: Point, adding: bool) -> Drag | None:
        """The pointer has gone down on the level, with Shift held if `adding`."""
        return None

    def can_delete_by_holding(self) -> bool:
        """Whether the pointer is on something that a long press deletes."""
        return False


# The name, tip and letter of the tools that every editor has.
DELETE = ("delete", "Delete", "e")
SELECT = ("select", "Select, move and copy", "v")
PAN = ("pan", "Pan", "h")
