"""Widgets that are only looked at."""

from dataclasses import dataclass
from typing import Literal

from dotcade.palette import TEXT, Colour
from dotcade.render.layout import Box

KEY_CAP = 46  # The usual side of one.


@dataclass(frozen=True)
class Widget:
    """Equal widgets look alike, so their pictures are kept."""

    box: Box


@dataclass(frozen=True)
class Panel(Widget):
    """What other widgets lie on."""

    edge: Colour | None = None


@dataclass(frozen=True)
class Label(Widget):
    words: str
    size: int = 20
    colour: Colour = TEXT
    face: Literal["text", "strong", "title"] = "text"
    align: Literal["left", "centre", "right"] = "left"
    glows: bool = False


@dataclass(frozen=True)
class Paragraph(Widget):
    words: str
    size: int = 18
    colour: Colour = TEXT
    centred: bool = False


@dataclass(frozen=True)
class Logo(Widget):
    pass


@dataclass(frozen=True)
class Icon(Widget):
    name: str  # A shared one, or a game's as `game/name`.


@dataclass(frozen=True)
class KeyCap(Widget):
    name: str
    colour: Colour = TEXT


@dataclass(frozen=True)
class Progress(Widget):
    share: float
