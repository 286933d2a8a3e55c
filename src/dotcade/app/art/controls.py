"""Controls: a box, and what is written on it."""

from functools import singledispatch

import pygame
from pygame import Surface

from dotcade import palette
from dotcade.app.art.plain import plain_picture
from dotcade.app.art.thumbnails import thumbnail
from dotcade.frontends.catalog import icon
from dotcade.palette import CARD, CYAN, INK, LINE, MUTED, RAISED, TEXT, mix
from dotcade.render import text
from dotcade.render.layout import Box
from dotcade.render.shapes import disc, haloed, rounded, stamp
from dotcade.render.text import write
from dotcade.ui.widgets.controls import (
    BigButton,
    Binding,
    Button,
    Control,
    FileRow,
    LevelCard,
    ListRow,
    Slider,
    Switch,
    TextBox,
    Timeline,
    ToolButton,
)
from dotcade.ui.widgets.plain import KeyCap, Widget

_FOCUS_FILL = mix(RAISED, CYAN, 0.13)

_DIFFICULTY_COLOURS = {
    "gentle": palette.GREEN,
    "fair": palette.CYAN,
    "hard": palette.ORANGE,
    "fiendish": palette.RED,
}


def picture(widget: Widget, focused: bool, unit: float) -> Surface:
    if not isinstance(widget, Control) or isinstance(widget, Timeline):
        return plain_picture(widget, unit)
    chosen = isinstance(widget, Button) and widget.chosen
    if isinstance(widget, TextBox) and not widget.hint:  # One with a hint opens a form.
        focused = widget.caret >= 0
    fill = mix(RAISED, palette.VIOLET, 0.5) if chosen else _FOCUS_FILL if focused else CARD
    edge = CYAN if focused else palette.VIOLET if chosen else LINE
    size = (widget.box.width * unit, widget.box.height * unit)
    face = rounded(
        *size,
        min(12, widget.box.height / 3.8) * unit,
        fill,
        edge,
        max(1, (2 if focused else 1) * unit),
    )
    _decorate(widget, face, unit, focused)
    return haloed(face, CYAN, round(9 * unit), 120) if focused else face


@singledispatch
def _decorate(control: Control, face: Surface, unit: float, focused: bool) -> None:
    size = (22 if control.box.height > 48 else 17 if control.box.height > 35 else 16) * unit
    room = face.width - min(12 * unit, face.width / 8)
    colour = mix(CARD, MUTED, 0.55) if isinstance(control, Button) and control.idle else TEXT
    write(face, control.words, face.get_rect().center, size, colour, "strong", "center", room)


def _name(control: Control, face: Surface, unit: float) -> None:
    write(face, control.words, (22 * unit, face.height / 2), 21 * unit, TEXT, "strong")


@_decorate.register
def _big_button(button: BigButton, face: Surface, unit: float, focused: bool) -> None:
    middle = face.height / 2
    stamp(face, icon(button.icon, round(42 * unit)), 46 * unit, middle)
    write(face, button.words, (88 * unit, middle - 13 * unit), 28 * unit, TEXT, "title")
    at, room = (88 * unit, middle + 17 * unit), face.width - 100 * unit
    write(face, button.detail, at, 17 * unit, TEXT if focused else MUTED, room=room)


@_decorate.register
def _tool(tool: ToolButton, face: Surface, unit: float, focused: bool) -> None:
    image = icon(tool.icon, round(min(27, tool.box.height * 0.64) * unit)).copy()
    image.set_alpha(70 if tool.idle else 255)
    stamp(face, image, face.width / 2, face.height / 2)


@_decorate.register
def _text_box(box: TextBox, face: Surface, unit: float, focused: bool) -> None:
    is_small = box.box.width < 100
    size = round((17 if is_small else 20) * unit)
    inner = face.get_rect().inflate((-14 if is_small else -24) * unit, 0)
    inner.inflate_ip(0, -min(14 * unit, max(0, face.height - 26 * unit)))
    caret = text.width_of(box.words[: max(0, box.caret)], "text", size)
    x = inner.x - max(0, caret - inner.width + 3 * unit)  # Scrolled, to keep the caret in view.
    face.set_clip(inner)
    if box.selected:
        length = text.width_of(box.words, "text", size)
        face.fill(
            mix(RAISED, palette.BLUE, 0.7),
            pygame.Rect(x, inner.y, length, inner.height).clip(inner),
        )
    write(face, box.words, (x, face.height / 2), size, TEXT, room=0 if focused else inner.width)
    if not box.words:
        write(face, box.hint, (x, face.height / 2), 17 * unit, MUTED)
    if box.caret >= 0 and not box.selected:
        face.fill(CYAN, (x + caret, inner.y, max(1, 2 * unit), inner.height))
    face.set_clip(None)


@_decorate.register
def _list_row(row: ListRow, face: Surface, unit: float, focused: bool) -> None:
    y, right = face.height / 2, face.width - 20 * unit
    stamp(face, icon(row.icon, round(32 * unit)), 36 * unit, y)
    at = (right, y - 10 * unit if row.badge else y)
    figure = write(face, row.figure, at, 25 * unit, TEXT, "strong", "midright", 200 * unit)
    at = (right, y + 15 * unit)
    badge = write(face, row.badge.upper(), at, 13 * unit, palette.YELLOW, "strong", "midright")
    left = 70 * unit
    colour, room = TEXT if row.figure else palette.ORANGE, figure.left - left - 14 * unit
    write(face, row.words, (left, y - 12 * unit), 22 * unit, colour, room=room)
    room = min(figure.left, badge.left) - left - 14 * unit
    write(face, row.detail, (left, y + 15 * unit), 16 * unit, MUTED, room=room)


@_decorate.register
def _file_row(row: FileRow, face: Surface, unit: float, focused: bool) -> None:
    y = face.height / 2
    stamp(face, icon(row.icon, round(26 * unit)), 28 * unit, y)
    write(face, row.words, (54 * unit, y), 19 * unit, TEXT, room=face.width - 64 * unit)


@_decorate.register
def _switch(switch: Switch, face: Surface, unit: float, focused: bool) -> None:
    _name(switch, face, unit)
    x, y = face.width - 54 * unit, face.height / 2
    stamp(face, rounded(60 * unit, 30 * unit, 15 * unit, CYAN if switch.on else LINE), x, y)
    knob = disc(22 * unit, INK if switch.on else MUTED)
    stamp(face, knob, x + (15 if switch.on else -15) * unit, y)
    words = "On" if switch.on else "Off"
    write(face, words, (x - 44 * unit, y), 19 * unit, MUTED, "strong", "midright")


@_decorate.register
def _binding(binding: Binding, face: Surface, unit: float, focused: bool) -> None:
    _name(binding, face, unit)
    colour = palette.YELLOW if binding.cap == "?" else TEXT
    cap = plain_picture(KeyCap(Box(0, 0, 110, 38), binding.cap, colour), unit)
    stamp(face, cap, face.width - 65 * unit, face.height / 2)


@_decorate.register
def _slider(slider: Slider, face: Surface, unit: float, focused: bool) -> None:
    _name(slider, face, unit)
    left, length = (slider.track.x - slider.box.x) * unit, slider.track.width * unit
    filled = length * (slider.value - slider.low) / (slider.high - slider.low)
    y = face.height / 2
    stamp(face, rounded(length, 8 * unit, 4 * unit, LINE), left + length / 2, y)
    stamp(face, rounded(filled, 8 * unit, 4 * unit, CYAN), left + filled / 2, y)
    stamp(face, disc(24 * unit, TEXT), left + filled, y)
    at = (face.width - 22 * unit, y)
    write(face, f"{slider.value}%", at, 20 * unit, TEXT, "strong", "midright")


@_decorate.register
def _level_card(card: LevelCard, face: Surface, unit: float, focused: bool) -> None:
    well = rounded(face.width - 16 * unit, face.height - 56 * unit, 8 * unit, INK)
    if card.subject is None:
        room = round(well.width - 24 * unit)
        image = text.paragraph(card.detail[:200], round(16 * unit), palette.ORANGE, room, True)
    else:
        beside = 76 if card.medals else 12
        room, height = round(well.width - beside * unit), round(well.height - 8 * unit)
        image = thumbnail(card.subject, room, height)
    stamp(well, image, well.width / 2, well.height / 2)
    if card.note:
        _ribbon(well, card.note, unit)
    elif card.author:
        _byline(well, card.author, unit)
    face.blit(well, (8 * unit, 8 * unit))
    if card.difficulty:
        _difficulty(face, card.difficulty, unit)
    if card.badge:
        _badge(face, card.badge, unit)
    for number, name in enumerate(card.medals):
        stamp(face, icon(name, round(26 * unit)), face.width - 28 * unit, (30 + 32 * number) * unit)
    y, used = face.height - 25 * unit, 0
    if card.subject is not None:
        colour = palette.YELLOW if card.bright else MUTED
        at = (face.width - 14 * unit, y)
        used = write(face, card.detail, at, 15 * unit, colour, anchor="midright").width
    write(face, card.words, (14 * unit, y), 20 * unit, TEXT, room=face.width - used - 38 * unit)


def _ribbon(well: Surface, words: str, unit: float) -> None:
    ribbon = rounded(well.width, 32 * unit, 8 * unit, mix(RAISED, palette.VIOLET, 0.45))
    middle, room = ribbon.get_rect().center, ribbon.width - 12 * unit
    write(ribbon, words, middle, 15 * unit, TEXT, "text", "center", room)
    well.blit(ribbon, (0, well.height - ribbon.height))


def _byline(well: Surface, author: str, unit: float) -> None:
    line = text.line(f"by {author}", "text", round(14 * unit), TEXT, well.width // 2)
    pill = rounded(line.width + 18 * unit, 24 * unit, 12 * unit, RAISED)
    stamp(pill, line, pill.width / 2, pill.height / 2)
    well.blit(pill, (6 * unit, well.height - pill.height - 6 * unit))


def _difficulty(face: Surface, word: str, unit: float) -> None:
    colour = _DIFFICULTY_COLOURS[word]
    line = text.line(word.upper(), "strong", round(12 * unit), colour)
    pill = rounded(line.width + 18 * unit, 22 * unit, 11 * unit, INK, colour, max(1, unit))
    stamp(pill, line, pill.width / 2, pill.height / 2)
    face.blit(pill, (14 * unit, 14 * unit))


def _badge(face: Surface, words: str, unit: float) -> None:
    line = text.line(words.upper(), "strong", round(13 * unit), palette.YELLOW)
    pill = rounded(line.width + 42 * unit, 26 * unit, 13 * unit, INK, palette.YELLOW, max(1, unit))
    stamp(pill, icon("cleared", round(14 * unit)), 17 * unit, pill.height / 2)
    stamp(pill, line, 30 * unit + line.width / 2, pill.height / 2)
    face.blit(pill, (face.width - pill.width - 14 * unit, 14 * unit))
