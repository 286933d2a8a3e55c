"""What the lab's screen needs of whatever it is showing."""

from abc import ABC, abstractmethod
from collections import deque
from typing import NamedTuple

from dotcade.engine.geometry.points import Point
from dotcade.lab.frame import Searches, Slides
from dotcade.render.layout import Box
from dotcade.ui.widgets.plain import Widget

_MAX_UNDOS = 200


class Touch(NamedTuple):
    """The pointer on the picture, in its pixels."""

    phase: str
    at: Point
    is_right: bool
    stage: Box
    unit: float


class Topic[State](ABC):
    """`state` is what the pointer changes."""

    title: str
    hint: str

    def __init__(self, state: State) -> None:
        self.state = state
        self._history: deque[State] = deque(maxlen=_MAX_UNDOS)
        self._undone: list[State] = []
        self._is_changing = False

    @abstractmethod
    def subject(self) -> Searches | Slides: ...

    @abstractmethod
    def tools(self, row: Box) -> list[Widget]: ...

    @abstractmethod
    def touch(self, touch: Touch) -> None: ...

    def change(self, state: State, is_dragged: bool = False) -> None:
        """A whole drag is one step to undo."""
        if state != self.state:
            if not (is_dragged and self._is_changing):
                self._history.append(self.state)
            self.state, self._is_changing, self._undone = state, is_dragged, []

    def let_go(self) -> None:
        self._is_changing = False

    def can_undo(self) -> bool:
        return bool(self._history)

    def undo(self) -> None:
        self.let_go()
        if self._history:
            self._undone.append(self.state)
            self.state = self._history.pop()

    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        self.let_go()
        if self._undone:
            self._history.append(self.state)
            self.state = self._undone.pop()
