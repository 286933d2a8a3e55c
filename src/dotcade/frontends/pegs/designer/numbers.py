"""The side panel's numbers for pegs."""

from collections.abc import Callable, Iterable

from dotcade.designer.commands import Number, Update
from dotcade.levels.board import MAX_UNITS, MIN_SIZE


def measure_number(key: str, size: float | None, change: Callable[[Update], object]) -> Number:
    """For one of a shape's measures."""
    if key == "span":
        return Number(
            "Span", size, change, MIN_SIZE, 360, tip="The degrees of a ring that it covers"
        )
    return Number(key.title(), size, change, 1, MAX_UNITS)


def common(values: Iterable[float]) -> float | None:
    """The one that they all are, if they are."""
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
