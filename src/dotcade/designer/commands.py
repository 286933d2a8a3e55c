"""The buttons, numbers and forms that an editor offers, as data."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

Update = Callable[[float], float]  # From a number's old value to its new one.


class EditorCommand(NamedTuple):
    words: str
    press: Callable[[], object]
    tip: str
    shortcut: str = ""
    chosen: bool = False
    idle: bool = False
    icon: str = ""  # Shown in place of the words.


class Number(NamedTuple):
    """One that can be stepped, dragged or typed. With several things, each one's is updated."""

    label: str
    value: float | None  # None where there is no one value, and `unset` is shown.
    change: Callable[[Update], object]
    low: float
    high: float
    step: float = 1
    tip: str = ""
    unset: str = "mixed"


Row = list[EditorCommand] | Number | str  # Of the side panel: buttons, a number or a heading.


class NumberField(NamedTuple):
    label: str
    value: float
    hint: str


class NumberForm(NamedTuple):
    """`submit` is given each field's number, and may raise ValueError."""

    title: str
    fields: list[NumberField]
    submit: Callable[..., object]
    verb: str = "Apply"


class Dialogs(Protocol):
    def ask_for_numbers(self, form: NumberForm) -> None: ...

    def ask_for_file(
        self, title: str, suffixes: tuple[str, ...], take: Callable[[Path], object]
    ) -> None: ...
