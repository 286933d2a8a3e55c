"""An editor's own part of the side panel."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from dotcade.designer.commands import Dialogs, EditorCommand, Row


class Panel(ABC):
    """From the top down."""

    @abstractmethod
    def switches(self) -> list[EditorCommand]:
        """They are always in view."""

    def tabs(self) -> list[EditorCommand]:
        return []

    def selection_rows(self, dialogs: Dialogs) -> list[Row]:
        """If there are any, they take the place of all that follows."""
        return []

    @abstractmethod
    def tool_rows(self) -> list[Row]: ...

    @abstractmethod
    def level_commands(self, dialogs: Dialogs) -> list[EditorCommand]:
        """Beside those that every level has."""


def flips_and_turns(
    flip: Callable[[bool], object], turn: Callable[[int], object], idle: bool = False
) -> list[EditorCommand]:
    """`flip` is told whether it is top for bottom, and `turn` the quarters clockwise."""
    actions = {
        "flip across": (partial(flip, False), "Flip left for right"),
        "flip over": (partial(flip, True), "Flip top for bottom"),
        "turn left": (partial(turn, -1), "A quarter turn to the left"),
        "turn right": (partial(turn, 1), "A quarter turn to the right"),
    }
    return [EditorCommand(name, *action, idle=idle, icon=name) for name, action in actions.items()]
