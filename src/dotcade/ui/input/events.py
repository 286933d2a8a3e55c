"""What a person can do, whatever the device."""

from dataclasses import dataclass, field
from typing import Literal, TypeGuard

from msgspec import Struct

PadButton = Literal[
    "up", "left", "down", "right", "a", "b", "x", "y", "start", "back", "shoulder left",
    "shoulder right",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Key:
    """A key by its position, as a USB scancode."""

    scancode: int
    down: bool = True
    # Shortcuts go by what is printed on the key, as in other programs. These are not compared.
    letter: str = field(default="", compare=False)
    control: bool = field(default=False, compare=False)
    shift: bool = field(default=False, compare=False)


class Repeat(Struct, frozen=True):
    """A key is being held down."""

    key: Key


class Typed(Struct, frozen=True):
    """Text from the keyboard, an input method or the clipboard."""

    text: str


class Dropped(Struct, frozen=True):
    """A file was dropped on the window."""

    path: str


class Pad(Struct, frozen=True):
    """A button, or a push of the stick. Pads are numbered from 0 as they are plugged in."""

    number: int
    button: PadButton
    down: bool = True


class Pointer(Struct, frozen=True):
    """The mouse or a finger, in the canvas's units."""

    phase: Literal["move", "down", "up"]
    x: float
    y: float
    button: Literal["left", "middle", "right"] = "left"
    shift: bool = False
    touch: bool = False


class Wheel(Struct, frozen=True):
    """Positive is away from the user."""

    turns: int


class FocusLost(Struct, frozen=True):
    """The window lost focus, or a pad was unplugged."""


Input = Key | Repeat | Typed | Dropped | Pad | Pointer | Wheel | FocusLost


def is_press(given: Input) -> TypeGuard[Key | Pad]:
    return isinstance(given, Key | Pad) and given.down


def is_paste(given: Input) -> bool:
    return isinstance(given, Key) and given.down and given.control and given.letter == "v"


def unrepeated(given: Input) -> Input:
    """For where holding a key is the same as pressing it again."""
    return given.key if isinstance(given, Repeat) else given
