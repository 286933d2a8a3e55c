"""What can be wrong with a level."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Place = tuple[float, float]
_MAX_NAMED = 5


def is_unfit_to_show(character: str) -> bool:
    """Control characters would drive a terminal, and half a surrogate pair cannot be stored."""
    return character < " " or "\x7f" <= character <= "\x9f" or "\ud800" <= character <= "\udfff"


def printable(text: str) -> str:
    return "".join(ascii(c)[1:-1] if is_unfit_to_show(c) else c for c in text)


class FileError(ValueError):
    """The message may quote a file or its name, and is safe to show whatever those hold."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class LevelError(FileError):
    """A level cannot be found, read or played. The message names the cause."""


class Problem(NamedTuple):
    """An error stops a level from playing, and a warning does not."""

    severity: Literal["error", "warning"]
    message: str
    places: tuple[Place, ...] = ()  # In tiles, or in a board's units.


def error(message: str, *places: Place) -> Problem:
    return Problem("error", message, places)


def warning(message: str, *places: Place) -> Problem:
    return Problem("warning", message, places)


def refuse_errors(problems: Iterable[Problem]) -> None:
    messages = [problem.message for problem in problems if problem.severity == "error"]
    if messages:
        named = messages[:_MAX_NAMED]
        if len(messages) > _MAX_NAMED:
            named.append(f"and {len(messages) - _MAX_NAMED} more")
        raise LevelError("; ".join(named))


def enforce_limit(amount: int, limit: int, things: str) -> None:
    if amount > limit:
        raise LevelError(f"{amount:,} {things} is over the limit of {limit:,}")
