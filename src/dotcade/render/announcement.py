"""A card that is laid over the board while nothing moves."""

from typing import NamedTuple

from dotcade.palette import Colour


class Line(NamedTuple):
    icon: str
    name: str
    words: str


class Announcement(NamedTuple):
    kicker: str  # In small letters, above the title.
    title: str
    colour: Colour
    lines: tuple[Line, ...] = ()
