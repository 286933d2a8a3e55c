"""The four ways, in the order that breaks ties. A set of ways has one bit for each."""

from typing import Final, Literal, TypeAlias

from mypy_extensions import i64

UP: Final = 0
LEFT: Final = 1
DOWN: Final = 2
RIGHT: Final = 3
NOWHERE: Final = 4

# The first way of each of the sixteen sets, an octal digit each: a look-up needs no branch.
_FIRSTS: Final = 0o0102010301020104

WayName: TypeAlias = Literal["up", "left", "down", "right"]
WAY_NAMES: Final[tuple[WayName, ...]] = ("up", "left", "down", "right")


def opposite(way: i64) -> i64:
    return way ^ 2


def across(way: i64) -> i64:
    """How x changes along a way."""
    return (way - 2) * (way & 1)


def down(way: i64) -> i64:
    """How y changes along a way."""
    return (way - 1) * (~way & 1)


def has(ways: i64, way: i64) -> bool:
    return ways >> way & 1 != 0


def count(ways: i64) -> i64:
    return (ways & 1) + (ways >> 1 & 1) + (ways >> 2 & 1) + (ways >> 3)


def first(ways: i64) -> i64:
    """The way that wins a tie, or NOWHERE if there is none."""
    return _FIRSTS >> 3 * ways & 7


def nth(ways: i64, index: i64) -> i64:
    for _ in range(index):
        ways &= ways - 1
    return first(ways)


def onward(ways: i64, behind: i64) -> i64:
    """The ways left to one who turns back only in a dead end."""
    ahead = ways & ~(1 << behind)
    return ahead if ahead else ways
