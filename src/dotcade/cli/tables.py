"""Tables, spreadsheets and progress bars. Rich is imported only when one is shown."""

import csv
import io
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Literal

from dotcade.levels.problems import printable
from dotcade.storage.home import write_atomically

_FILE_WIDTH = 400  # So that no name is folded.
_BAR_SECONDS, _LINE_SECONDS = 0.1, 10.0


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=SIMPLE_HEAD, show_edge=False)
    for heading, sample in zip(headings, rows[0], strict=True):
        side: Literal["left", "right"] = "left" if isinstance(sample, str) else "right"
        table.add_column(heading, justify=side, overflow="fold")
    for row in rows:
        table.add_row(
            *(Text("" if cell is None else printable(str(cell))) for cell in row)
        )  # As Text, a name is never markup.
    Console(width=None if sys.stdout.isatty() else _FILE_WIDTH).print(table)


def write_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    writer.writerows([*map(_as_text, row.values())] for row in rows)
    write_atomically(path, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark.


def _as_text(cell: object) -> object:
    """A spreadsheet runs a cell that begins like a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


@contextmanager
def share_bar(label: str, in_logs: bool = False) -> Iterator[Callable[[float], None]]:
    """Gives a function that shows how much is done, from 0 to 1.

    With no terminal it shows nothing or, `in_logs`, a line now and then.
    """
    if not sys.stderr.isatty():
        yield _every(_LINE_SECONDS, partial(_print_share, label)) if in_logs else lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Refreshing by itself would take a thread, and with one a worker cannot be forked.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as progress:
        task = progress.add_task(label, total=1)
        yield _every(_BAR_SECONDS, lambda done: progress.update(task, completed=done, refresh=True))


def _print_share(label: str, share: float) -> None:
    print(f"{label}: {share:.0%}", file=sys.stderr)


def _every(seconds: float, show: Callable[[float], None]) -> Callable[[float], None]:
    due = time.monotonic() + seconds

    def show_if_due(share: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + seconds
            show(share)

    return show_if_due


def with_progress[T](
    items: Iterable[T], total: int, label: str, in_logs: bool = False
) -> Iterator[T]:
    with share_bar(label, in_logs) as show:
        for done, item in enumerate(items, 1):
            show(done / total)
            yield item
