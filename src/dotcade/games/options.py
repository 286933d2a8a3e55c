"""What a game can be started with, beside its level and rules."""

import operator
from collections.abc import Collection
from datetime import date
from typing import Any, SupportsIndex

from msgspec import Struct


class Option(Struct, frozen=True, kw_only=True):
    """One that has `help` is also on the command line, as `--name`."""

    default: Any
    help: str = ""
    metavar: str = "N"

    def checked(self, name: str, value: Any, level: Any) -> Any:
        """As plain JSON data. Raises ValueError for a bad one."""
        raise NotImplementedError

    def parsed(self, text: str) -> Any:
        """From the command line. What makes no sense is left for `checked` to refuse."""
        return text

    def played(self, value: Any) -> Any:
        """What counts in a fingerprint, of a checked value."""
        return value

    def shown(self, value: Any) -> Any:
        """What a high-score table keeps of a checked value."""
        return value


class WholeNumber(Option, frozen=True, kw_only=True):
    low: int
    high: int
    word_for_none: str = ""  # With one, None is allowed too.

    def checked(self, name: str, value: Any, level: Any) -> int | None:
        if value is None and self.word_for_none:
            return None
        return whole_option(name, value, self.low, self.high)

    def parsed(self, text: str) -> Any:
        if self.word_for_none and text.strip().lower() == self.word_for_none:
            return None
        try:
            return int(text)
        except ValueError:
            return text


class Choice(Option, frozen=True, kw_only=True):
    """A word from a list, in any letter case."""

    choices: Collection[str]

    def checked(self, name: str, value: Any, level: Any) -> str | None:
        if value is None and self.default is None:
            return None
        if str(value).lower() not in self.choices:
            raise ValueError(f"{name} must be one of {', '.join(self.choices)}, not {value!r}")
        return str(value).lower()


class Flag(Option, frozen=True, kw_only=True):
    default: bool = False

    def checked(self, name: str, value: Any, level: Any) -> bool:
        if value not in (False, True):
            raise ValueError(f"{name} must be True or False, not {value!r}")
        return bool(value)


class Day(Option, frozen=True, kw_only=True):
    """A date, as such or in ISO's form, or "today"."""

    default: str | None = None

    def checked(self, name: str, value: Any, level: Any) -> str | None:
        if value is None:
            return None
        text = f"{value:%Y-%m-%d}" if isinstance(value, date) else str(value).strip().lower()
        try:
            return (date.today() if text == "today" else date.fromisoformat(text)).isoformat()
        except ValueError:
            raise ValueError(
                f"{name} must be today or a real day as YYYY-MM-DD, not {value!r}"
            ) from None


def whole_option(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, SupportsIndex) and low <= operator.index(value) <= high:
        return operator.index(value)
    raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}")
