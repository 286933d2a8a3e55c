"""Tables and progress bars. Rich is imported only when one is shown."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager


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


@contextmanager
def share_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function that shows how much is done, from 0 to 1."""
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(label, total=1)
        yield lambda share: progress.update(task, completed=share)


def with_progress[T](items: Iterable[T], total: int, label: str) -> Iterator[T]:
    with share_bar(label) as show:
        for done, item in enumerate(items, 1):
            show(done / total)
            yield item
