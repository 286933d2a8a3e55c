"""What can be wrong with a level."""

from collections.abc import Iterable
from typing import Literal, NamedTuple


class LevelError(ValueError):
    """A level cannot be found, read or played. The message names the cause."""


class Problem(NamedTuple):
    """An error stops a level from playing, and a warning does not."""

    severity: Literal["error", "warning"]
    message: str


def error(message: str) -> Problem:
    return Problem("error", message)


def warning(message: str) -> Problem:
    return Problem("warning", message)


def refuse_errors(problems: Iterable[Problem]) -> None:
    messages = [problem.message for problem in problems if problem.severity == "error"]
    if messages:
        raise LevelError("; ".join(messages))


def enforce_limit(amount: int, limit: int, things: str) -> None:
    if amount > limit:
        raise LevelError(f"{amount:,} {things} is over the limit of {limit:,}")
