"""The choices of a game's start menu."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Answer(NamedTuple):
    options: Mapping[str, Any]  # Of `new_game`.
    meaning: str = ""


class MenuChoice(NamedTuple):
    """A row of the start menu. A high-score table's heading names options in the same words."""

    label: str
    answers: Mapping[str, Answer]
