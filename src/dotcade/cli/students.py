"""What the commands that run users' code do alike."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from msgspec.structs import replace

from dotcade.cli.window import complain
from dotcade.matches.submissions import absentees
from dotcade.replay.failure import Failure


@contextmanager
def output_to_stderr() -> Iterator[None]:
    """Whatever a bot prints, or any process that it starts, must not get into the JSON."""
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)


def warn_of_absentees(given: Sequence[str]) -> dict[str, str]:
    missing = absentees(given)
    for words in missing.values():
        complain(f"warning: {words}, so it is not graded")
    return missing


def with_absentees(
    rows: list[dict[str, object]], missing: dict[str, str], column: str
) -> list[dict[str, object]]:
    """For a spreadsheet, where what is wrong goes in `column`."""
    blank = dict.fromkeys(rows[0])
    return [*rows, *({**blank, "name": name, column: words} for name, words in missing.items())]


def shortened(failure: Failure) -> Failure:
    """With its file's path from here, if it is in this folder."""
    file = Path(failure.file)
    if not file.is_relative_to(Path.cwd()):
        return failure
    return replace(failure, file=str(file.relative_to(Path.cwd())))


def failure_data(failure: Failure) -> dict[str, object]:
    return {
        "message": failure.message,
        "file": failure.file or None,
        "line": failure.line,
        "traceback": failure.traceback,
    }
