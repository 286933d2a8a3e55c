"""The four directions, in the order that breaks ties. A set of them has one bit for each."""

from typing import Final, Literal

from mypy_extensions import i64

UP: Final = 0
LEFT: Final = 1
DOWN: Final = 2
RIGHT: Final = 3
NO_DIRECTION: Final = 0b1100  # No game's command. Observations show its low three bits.

# The first of each of the sixteen sets, a hex digit each, so that a look-up needs no branch.
_FIRSTS: Final = 0x010201030102010C

type DirectionName = Literal["up", "left", "down", "right"]
DIRECTION_NAMES: Final[tuple[DirectionName, ...]] = ("up", "left", "down", "right")


def opposite(direction: i64) -> i64:
    return direction ^ 2


def dx_of(direction: i64) -> i64:
    """How x changes with a step in a direction."""
    return (direction - 2) * (direction & 1)


def dy_of(direction: i64) -> i64:
    """How y changes with a step in a direction."""
    return (direction - 1) * (~direction & 1)


def has(directions: i64, direction: i64) -> bool:
    return directions >> direction & 1 != 0


def count(directions: i64) -> i64:
    return (directions & 1) + (directions >> 1 & 1) + (directions >> 2 & 1) + (directions >> 3)


def first(directions: i64) -> i64:
    """The direction that wins a tie, or NO_DIRECTION if there is none."""
    return _FIRSTS >> 4 * directions & 15


def nth(directions: i64, index: i64) -> i64:
    for _ in range(index):
        directions &= directions - 1
    return first(directions)


def onward(directions: i64, behind: i64) -> i64:
    """The directions left to one who turns back only in a dead end."""
    ahead = directions & ~(1 << behind)
    return ahead if ahead else directions
