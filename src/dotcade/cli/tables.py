"""Tables and progress bars. Rich is imported only when one is shown."""

import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=SIMPLE_HEAD, show_edge=False)
    for heading, sample in zip(headings, rows[0], strict=True):
        table.add_column(heading, justify="left" if isinstance(sample, str) else "right")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))  # As Text, a name is never markup.
    Console().print(table)


def with_progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, label, total, console=Console(stderr=True), transient=True)
