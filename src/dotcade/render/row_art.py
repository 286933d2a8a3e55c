"""How each row of a side panel looks."""

from collections.abc import Callable
from functools import lru_cache, singledispatch

from pygame import Surface, draw

from dotcade import palette
from dotcade.palette import MUTED, TEXT
from dotcade.render.rows import (
    WIDTH,
    Figure,
    Heading,
    LegendLine,
    Meter,
    Note,
    Roster,
    Row,
    ScoreBox,
    Tally,
)
from dotcade.render.shapes import opaque, rounded, stamp
from dotcade.render.text import write

Icons = Callable[[str, int], Surface]  # From a name and a size.
_MODE_COLOURS = {
    "chase": palette.RED,
    "scatter": palette.GREEN,
    "frightened": palette.CYAN,
    "ambush": palette.ORANGE,
}


@lru_cache(maxsize=64)
def row_picture(row: Row, unit: float, icon: Icons) -> Surface:
    surface = opaque((round(WIDTH * unit), round(row.height * unit)))
    _draw(row, surface, unit, icon)
    return surface


@singledispatch
def _draw(row: Row, surface: Surface, unit: float, icon: Icons) -> None:
    """A gap is blank."""


@_draw.register
def _heading(row: Heading, surface: Surface, unit: float, icon: Icons) -> None:
    write(surface, row.game.upper(), (0, 12 * unit), 16 * unit, row.colour, "title")
    write(surface, row.level, (0, 42 * unit), 29 * unit, TEXT, room=surface.width)


@_draw.register
def _score_box(row: ScoreBox, surface: Surface, unit: float, icon: Icons) -> None:
    edge = (row.colour, 2.5 * unit) if row.has_turn else (palette.LINE, unit)
    surface.blit(rounded(surface.width, 88 * unit, 14 * unit, palette.CARD, *edge))
    write(surface, row.label, (16 * unit, 20 * unit), 14 * unit, MUTED, "strong")
    room = surface.width - 32 * unit
    write(surface, row.points, (16 * unit, 56 * unit), 46 * unit, row.colour, "title", room=room)
    if row.icon:
        stamp(surface, icon(row.icon, round(20 * unit)), surface.width - 25 * unit, 22 * unit)


@_draw.register
def _figure(row: Figure, surface: Surface, unit: float, icon: Icons) -> None:
    y = 17 * unit
    label = write(surface, row.label, (0, y), 14 * unit, MUTED, "strong")
    room = surface.width - label.right - 8 * unit
    at = (surface.width, y)
    write(surface, row.value, at, 21 * unit, row.colour, "strong", "midright", room)


@_draw.register
def _meter(row: Meter, surface: Surface, unit: float, icon: Icons) -> None:
    _figure(Figure(row.label, row.value), surface, unit, icon)
    thick = max(2, 6 * unit)
    surface.blit(rounded(surface.width, thick, thick, palette.RAISED), (0, 34 * unit))
    if row.share > 0:
        length = max(thick, surface.width * min(1, row.share))
        surface.blit(rounded(length, thick, thick, row.colour), (0, 34 * unit))


@_draw.register
def _tally(row: Tally, surface: Surface, unit: float, icon: Icons) -> None:
    _figure(Figure(row.label, str(row.count)), surface, unit, icon)
    for number in range(min(row.count, 12)):
        stamp(surface, icon(row.icon, round(18 * unit)), (10 + 19.7 * number) * unit, 44 * unit)


@_draw.register
def _note(row: Note, surface: Surface, unit: float, icon: Icons) -> None:
    write(surface, row.words, (0, 12 * unit), 15 * unit, MUTED, room=surface.width)


@_draw.register
def _legend_line(row: LegendLine, surface: Surface, unit: float, icon: Icons) -> None:
    x, y = 13 * unit, surface.height / 2
    size = {"line": (24, 3), "dashes": (9, 3), "tile": (14, 14), "tag": (24, 14)}.get(row.mark)
    if size is None:
        draw.aacircle(surface, row.colour, (x, y), 8 * unit, max(1, round(2 * unit)))
        size = (3, 3)
    for shift in {"dashes": (-7, 7), "ring": ()}.get(row.mark, (0,)):
        piece = rounded(
            size[0] * unit, size[1] * unit, (5 if row.mark == "tag" else 1) * unit, row.colour
        )
        stamp(surface, piece, x + shift * unit, y)
    write(surface, row.words, (34 * unit, y), 15 * unit, TEXT, room=surface.width - 34 * unit)


@_draw.register
def _roster(row: Roster, surface: Surface, unit: float, icon: Icons) -> None:
    y = surface.height / 2
    stamp(surface, icon(row.icon, round(20 * unit)), 14 * unit, y)
    room = surface.width - (80 if row.number else 108 if row.mode else 34) * unit
    write(surface, row.name, (34 * unit, y), 17 * unit, TEXT, room=room)
    if row.number:
        box = rounded(38 * unit, 22 * unit, 11 * unit, palette.CYAN if row.on else palette.LINE)
        stamp(surface, box, surface.width - 20 * unit, y)
        ink = palette.INK if row.on else MUTED
        write(
            surface,
            str(row.number),
            (surface.width - 20 * unit, y),
            15 * unit,
            ink,
            "title",
            "center",
        )
        return
    colour = _MODE_COLOURS.get(row.mode, MUTED)
    write(surface, row.mode, (surface.width, y), 15 * unit, colour, anchor="midright")
