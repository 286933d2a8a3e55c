"""What can happen in any game."""

from typing import ClassVar

from msgspec import Struct


class Event(Struct, frozen=True, gc=False):
    """Something that happened during a step, on the tick `tick`."""

    marked: ClassVar[bool] = False  # Whether a replay's timeline shows it.

    tick: int


class Won(Event, frozen=True):
    """The game ended in a win."""

    marked = True


class Lost(Event, frozen=True):
    """The game ended in a loss."""

    marked = True
