"""Finding the line of a user's code that went wrong."""

import linecache
import os
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from traceback import FrameSummary, StackSummary, TracebackException
from types import TracebackType
from typing import Literal

from dotcade.replay.failure import MAX_MESSAGE, MAX_TRACEBACK, Failure

_OURS = (
    str(Path(__file__).parents[1]) + os.sep,
    "src/dotcade",
    "<",
)  # Compiled code has the second.
_MAX_CALLS = 100  # A runaway recursion's million would take a minute to describe.
_STANDARD_LIBRARY = str(Path(os.__file__).parent) + os.sep


class BotError(Exception):
    """A bot could not be loaded, raised an error, gave no command or did not answer."""

    def __init__(self, words: str, failure: Failure | None = None) -> None:
        super().__init__(words)
        self.failure = failure or Failure("error", _storable(words)[:MAX_MESSAGE])


def failure_from(cause: BaseException) -> Failure:
    calls, call = deque[TracebackType](maxlen=_MAX_CALLS), cause.__traceback__
    while call is not None:
        calls.append(call)
        call = call.tb_next
    told = TracebackException(type(cause), cause, calls[0] if calls else None, limit=_MAX_CALLS)
    told.stack = _without_ours(told.stack)
    file, line = _last_users_line(told.stack)
    words = " ".join(str(told).split())
    if isinstance(cause, SyntaxError) and cause.filename and not cause.filename.startswith("<"):
        file, line, words = cause.filename, cause.lineno, cause.msg
    message = f"{type(cause).__name__}: {words}" if words else type(cause).__name__
    return _failure("error", message, file, line, "".join(told.format()))


def failure_at(
    status: Literal["error", "too slow"], message: str, frames: Iterable[tuple[str, int, str]]
) -> Failure:
    """From the file, line and function of each call that was under way, outermost first."""
    linecache.checkcache()
    stack = _without_ours(FrameSummary(*frame) for frame in frames)
    while stack and _is_library(stack[0].filename):  # How the process was started.
        del stack[0]
    calls = ["Traceback (most recent call last):\n", *stack.format()] if stack else []
    return _failure(status, message, *_last_users_line(stack), "".join([*calls, message]))


def _failure(
    status: Literal["error", "too slow"], message: str, file: str, line: int | None, traceback: str
) -> Failure:
    return Failure(
        status,
        _storable(message)[:MAX_MESSAGE],
        _storable(file)[-1000:],
        line,
        _storable(traceback).rstrip()[-MAX_TRACEBACK:],
    )


def _storable(words: str) -> str:
    return words.encode(errors="backslashreplace").decode()  # JSON takes no lone surrogate.


def _without_ours(frames: Iterable[FrameSummary]) -> StackSummary:
    frames = list(frames)
    first = next((n for n, frame in enumerate(frames) if frame.filename.startswith(_OURS[:2])), 0)
    return StackSummary(frame for frame in frames[first:] if not frame.filename.startswith(_OURS))


def _is_library(file: str) -> bool:
    return file.startswith(_STANDARD_LIBRARY) or "site-packages" in file or "dist-packages" in file


def _last_users_line(stack: StackSummary) -> tuple[str, int | None]:
    own = [frame for frame in stack if not _is_library(frame.filename)] or stack[:1]
    return (own[-1].filename, own[-1].lineno) if own else ("", None)
