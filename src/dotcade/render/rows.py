"""The rows that a side panel is made of. Measures are in the units of `layout`."""

from typing import ClassVar, Literal

from msgspec import Struct

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.palette import TEXT, Colour
from dotcade.plurals import counted

WIDTH = 236
_MAX_ROSTER_ROWS = 6


class Row(Struct, frozen=True):
    height: ClassVar[int]


class Heading(Row, frozen=True):
    height = 74
    game: str
    level: str
    colour: Colour


class ScoreBox(Row, frozen=True):
    height = 96
    label: str
    points: str
    colour: Colour
    icon: str = ""
    has_turn: bool = False


class Figure(Row, frozen=True):
    height = 33
    label: str
    value: str
    colour: Colour = TEXT


class Meter(Row, frozen=True):
    height = 47
    label: str
    value: str
    share: float
    colour: Colour

    @classmethod
    def of_time(cls, label: str, ticks: int, full: int, colour: Colour) -> Meter:
        value = f"{ticks / TICKS_PER_SECOND:.1f} s" if ticks else "–"
        return cls(label, value, round(ticks / max(1, full), 2), colour)


class Tally(Row, frozen=True):
    """A count, with a picture of each of the first few."""

    height = 60
    label: str
    count: int
    icon: str


class Note(Row, frozen=True):
    height = 24
    words: str = ""


class LegendLine(Row, frozen=True):
    """A line of the X-ray's legend."""

    height = 23
    mark: Literal["line", "dashes", "tile", "ring", "target", "tag"]
    colour: Colour
    words: str


class Gap(Row, frozen=True):
    height = 12


class Roster(Row, frozen=True):
    """One ghost."""

    height = 31
    icon: str
    name: str
    mode: str
    number: int = 0  # Of its X-ray switch, if that is shown.
    on: bool = True
    seat: int | None = None  # If it has one, the panel names whoever sits there instead.

    @staticmethod
    def of(ghosts: list[Roster]) -> list[Row]:
        if len(ghosts) <= _MAX_ROSTER_ROWS:
            return [Gap(), *ghosts]
        shown = _MAX_ROSTER_ROWS - 1
        return [Gap(), *ghosts[:shown], Note(f"and {counted(len(ghosts) - shown, 'more ghost')}")]
