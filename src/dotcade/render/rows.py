"""The rows that a side panel is made of. Measures are in the units of `layout`."""

from functools import lru_cache
from typing import ClassVar, Literal

from msgspec import Struct
from pygame import Surface, draw

from dotcade import palette
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.palette import MUTED, TEXT, Colour
from dotcade.render.icons import icon
from dotcade.render.shapes import opaque, rounded, stamp
from dotcade.render.text import write

WIDTH = 236
_MAX_ROSTER_ROWS = 6
_MODE_COLOURS = {
    "chase": palette.RED,
    "scatter": palette.GREEN,
    "frightened": palette.CYAN,
    "ambush": palette.ORANGE,
}


class Row(Struct, frozen=True):
    height: ClassVar[int]

    def draw(self, surface: Surface, unit: float) -> None:
        raise NotImplementedError


@lru_cache(maxsize=64)
def picture(row: Row, unit: float) -> Surface:
    surface = opaque((round(WIDTH * unit), round(row.height * unit)))
    row.draw(surface, unit)
    return surface


class Heading(Row, frozen=True):
    height = 74
    game: str
    level: str
    colour: Colour

    def draw(self, surface: Surface, unit: float) -> None:
        write(surface, self.game.upper(), (0, 12 * unit), 16 * unit, self.colour, "title")
        write(surface, self.level, (0, 42 * unit), 29 * unit, TEXT, room=surface.width)


class Score(Row, frozen=True):
    height = 96
    label: str
    points: str
    colour: Colour
    icon: str = ""

    def draw(self, surface: Surface, unit: float) -> None:
        surface.blit(rounded(surface.width, 88 * unit, 14 * unit, palette.CARD, palette.LINE, unit))
        write(surface, self.label, (16 * unit, 20 * unit), 14 * unit, MUTED, "strong")
        room = surface.width - 32 * unit
        write(
            surface, self.points, (16 * unit, 56 * unit), 46 * unit, self.colour, "title", room=room
        )
        if self.icon:
            stamp(surface, icon(self.icon, round(20 * unit)), surface.width - 25 * unit, 22 * unit)


class Figure(Row, frozen=True):
    height = 33
    label: str
    value: str
    colour: Colour = TEXT

    def draw(self, surface: Surface, unit: float) -> None:
        y = 17 * unit
        label = write(surface, self.label, (0, y), 14 * unit, MUTED, "strong")
        room = surface.width - label.right - 8 * unit
        at = (surface.width, y)
        write(surface, self.value, at, 21 * unit, self.colour, "strong", "midright", room)


class Meter(Row, frozen=True):
    height = 47
    label: str
    value: str
    share: float
    colour: Colour

    @classmethod
    def of_time(cls, label: str, ticks: int, most: int, colour: Colour) -> "Meter":
        value = f"{ticks / TICKS_PER_SECOND:.1f} s" if ticks else "–"
        return cls(label, value, round(ticks / max(1, most), 2), colour)

    def draw(self, surface: Surface, unit: float) -> None:
        Figure(self.label, self.value).draw(surface, unit)
        thick = max(2, 6 * unit)
        surface.blit(rounded(surface.width, thick, thick, palette.RAISED), (0, 34 * unit))
        if self.share > 0:
            length = max(thick, surface.width * min(1, self.share))
            surface.blit(rounded(length, thick, thick, self.colour), (0, 34 * unit))


class Tally(Row, frozen=True):
    """A count, with a picture of each of the first few."""

    height = 60
    label: str
    count: int
    icon: str

    def draw(self, surface: Surface, unit: float) -> None:
        Figure(self.label, str(self.count)).draw(surface, unit)
        for number in range(min(self.count, 12)):
            stamp(surface, icon(self.icon, round(20 * unit)), (9 + 19.8 * number) * unit, 44 * unit)


class Note(Row, frozen=True):
    height = 24
    words: str = ""

    def draw(self, surface: Surface, unit: float) -> None:
        write(surface, self.words, (0, 12 * unit), 15 * unit, MUTED, room=surface.width)


class Key(Row, frozen=True):
    """A line of the X-ray's legend."""

    height = 23
    mark: Literal["line", "dashes", "tile", "ring", "target", "tag"]
    colour: Colour
    words: str

    def draw(self, surface: Surface, unit: float) -> None:
        x, y = 13 * unit, surface.height / 2
        size = {"line": (24, 3), "dashes": (9, 3), "tile": (14, 14), "tag": (24, 14)}.get(self.mark)
        if size is None:
            draw.aacircle(surface, self.colour, (x, y), 8 * unit, max(1, round(2 * unit)))
            size = (3, 3) if self.mark == "target" else (0, 0)
        for shift in (-7, 7) if self.mark == "dashes" else (0,) * bool(size[0]):
            piece = rounded(
                size[0] * unit, size[1] * unit, (5 if self.mark == "tag" else 1) * unit, self.colour
            )
            stamp(surface, piece, x + shift * unit, y)
        write(surface, self.words, (34 * unit, y), 15 * unit, TEXT, room=surface.width - 34 * unit)


class Gap(Row, frozen=True):
    height = 12

    def draw(self, surface: Surface, unit: float) -> None:
        pass


class Roster(Row, frozen=True):
    """One ghost."""

    height = 31
    icon: str
    name: str
    mode: str
    number: int = 0  # Of its X-ray switch, if that is shown.
    on: bool = True

    @staticmethod
    def of(ghosts: list["Roster"]) -> list[Row]:
        if len(ghosts) <= _MAX_ROSTER_ROWS:
            return [Gap(), *ghosts]
        shown = _MAX_ROSTER_ROWS - 1
        return [Gap(), *ghosts[:shown], Note(f"and {len(ghosts) - shown} more ghosts")]

    def draw(self, surface: Surface, unit: float) -> None:
        y = surface.height / 2
        stamp(surface, icon(self.icon, round(20 * unit)), 14 * unit, y)
        write(surface, self.name, (34 * unit, y), 17 * unit, TEXT)
        if self.number:
            box = rounded(
                38 * unit, 22 * unit, 11 * unit, palette.CYAN if self.on else palette.LINE
            )
            stamp(surface, box, surface.width - 20 * unit, y)
            ink = palette.INK if self.on else MUTED
            write(
                surface,
                str(self.number),
                (surface.width - 20 * unit, y),
                15 * unit,
                ink,
                "title",
                "center",
            )
            return
        colour = _MODE_COLOURS.get(self.mode, MUTED)
        write(surface, self.mode, (surface.width, y), 15 * unit, colour, anchor="midright")
