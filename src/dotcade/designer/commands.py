"""The buttons and forms that an editor offers, as data."""

from collections.abc import Callable
from typing import NamedTuple


class EditorCommand(NamedTuple):
    words: str
    press: Callable[[], object]
    tip: str
    shortcut: str = ""
    chosen: bool = False
    idle: bool = False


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


Ask = Callable[[NumberForm], None]
