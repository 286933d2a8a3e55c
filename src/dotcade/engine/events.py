"""What can happen in any game."""

from msgspec import Struct


class Event(Struct, frozen=True, gc=False):
    """Something that happened during a step, on the tick `tick`."""

    tick: int


class Won(Event, frozen=True):
    """The game ended in a win."""


class Lost(Event, frozen=True):
    """The game ended in a loss."""
