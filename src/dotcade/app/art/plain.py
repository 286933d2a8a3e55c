"""Widgets that have no box round them."""

from functools import singledispatch

import pygame
from pygame import Surface

from dotcade import palette
from dotcade.engine.maze.directions import RIGHT
from dotcade.frontends.catalog import icon
from dotcade.palette import CARD, CYAN, INK, LINE, RAISED, TEXT, mix
from dotcade.render import sprites, text
from dotcade.render.shapes import blank, disc, gradient, haloed, rounded, stamp
from dotcade.render.text import write
from dotcade.ui.widgets.controls import Timeline
from dotcade.ui.widgets.plain import Icon, KeyCap, Label, Logo, Panel, Paragraph, Progress, Widget


@singledispatch
def plain_picture(widget: Widget, unit: float) -> Surface:
    raise NotImplementedError(type(widget))


@plain_picture.register
def _panel(panel: Panel, unit: float) -> Surface:
    size = (panel.box.width * unit, panel.box.height * unit)
    thickness = max(1, unit * (2 if panel.edge else 1))
    return rounded(*size, 20 * unit, mix(INK, CARD, 0.6), panel.edge or LINE, thickness)


@plain_picture.register
def _label(label: Label, unit: float) -> Surface:
    room = round(label.box.width * unit)
    line = text.line(label.words, label.face, round(label.size * unit), label.colour, room)
    if label.align == "centre":
        return haloed(line, label.colour, round(10 * unit), 190) if label.glows else line.copy()
    image = blank(room, line.height, label.colour)
    image.blit(line, (0 if label.align == "left" else room - line.width, 0))
    return image


@plain_picture.register
def _paragraph(words: Paragraph, unit: float) -> Surface:
    room = round(words.box.width * unit)
    lines = text.paragraph(words.words, round(words.size * unit), words.colour, room, words.centred)
    image = blank(room, lines.height, words.colour)
    image.blit(lines, ((room - lines.width) // 2 if words.centred else 0, 0))
    return image


@plain_picture.register
def _logo(logo: Logo, unit: float) -> Surface:
    size = round(logo.box.height * 0.88 * unit)
    first, rest = (text.line(part, "title", size, palette.WHITE) for part in ("D", "TCADE"))
    hole = round(size * 0.82)
    letters = blank(first.width + hole + rest.width, first.height, palette.WHITE)
    letters.blit(first)
    letters.blit(rest, (first.width + hole, 0))
    colours = gradient(letters.size, CYAN, palette.MAGENTA, 0.85)
    letters.blit(colours, special_flags=pygame.BLEND_RGB_MULT)
    middle = letters.get_bounding_rect().centery - letters.height / 2
    image = haloed(letters, palette.VIOLET, round(12 * unit), 230)
    x = (image.width - letters.width) / 2 + first.width + hole / 2
    stamp(image, sprites.player(round(size * 0.76), 0, RIGHT, 3), x, image.height / 2 + middle)
    return image


@plain_picture.register
def _icon(widget: Icon, unit: float) -> Surface:
    return icon(widget.name, round(widget.box.height * unit)).copy()


@plain_picture.register
def _key_cap(cap: KeyCap, unit: float) -> Surface:
    width, height = cap.box.width * unit, cap.box.height * unit
    image = rounded(width, height, 9 * unit, mix(LINE, cap.colour, 0.25))
    image.blit(
        rounded(width, height - 4 * unit, 9 * unit, RAISED, mix(LINE, cap.colour, 0.25), unit)
    )
    at = (image.width / 2, image.height / 2 - 2 * unit)
    write(image, cap.name, at, 19 * unit, cap.colour, "strong", "center", width - 8 * unit)
    return image


@plain_picture.register
def _timeline(line: Timeline, unit: float) -> Surface:
    image = blank(line.box.width * unit, line.box.height * unit)
    left, length, y = 10 * unit, line.track.width * unit, image.height * 0.62
    done = length * line.value / line.high
    stamp(image, rounded(length, 6 * unit, 3 * unit, LINE), left + length / 2, y)
    stamp(image, rounded(done, 6 * unit, 3 * unit, CYAN), left + done / 2, y)
    for place, colour in line.marks:
        mark = disc(round(7 * unit), colour)
        stamp(image, mark, left + length * place / line.places, y - 12 * unit)
    stamp(image, disc(round(17 * unit), TEXT), left + done, y)
    return image


@plain_picture.register
def _progress(bar: Progress, unit: float) -> Surface:
    width, height = bar.box.width * unit, bar.box.height * unit
    image = rounded(width, height, height, LINE)
    image.blit(rounded(max(height, width * bar.share), height, height, CYAN))
    return image
