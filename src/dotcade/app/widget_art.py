"""How each widget looks. A picture is centred on its widget's box, and may glow beyond it."""

from functools import lru_cache, singledispatch

import pygame
from pygame import Surface

from dotcade.app.model import widgets as w
from dotcade.engine.maze.ways import RIGHT
from dotcade.render import palette, text
from dotcade.render.icons import icon
from dotcade.render.maze import sprites
from dotcade.render.palette import CARD, CYAN, INK, LINE, MUTED, RAISED, TEXT, mix
from dotcade.render.shapes import blank, disc, gradient, haloed, rounded, stamp
from dotcade.render.text import write
from dotcade.render.thumbnails import thumbnail

_MARK_COLOURS = {
    **dict.fromkeys(("PlayerHurt", "LifeLost", "Lost"), palette.RED),
    **dict.fromkeys(("RoundWon", "Won", "BallCaught"), palette.GREEN),
    "GhostEaten": palette.BLUE,
    "LightningStruck": CYAN,
    "FruitEaten": palette.PINK,
}
_FOCUS_FILL = mix(RAISED, CYAN, 0.13)


def picture(widget: w.Widget, focused: bool, unit: float) -> Surface:
    if not isinstance(widget, w.Control) or isinstance(widget, w.Timeline):
        return _picture(widget, unit)
    chosen = isinstance(widget, w.Button) and widget.chosen
    if isinstance(widget, w.TextBox):
        focused = widget.caret >= 0
    fill = mix(RAISED, palette.VIOLET, 0.5) if chosen else _FOCUS_FILL if focused else CARD
    edge = CYAN if focused else palette.VIOLET if chosen else LINE
    size = (widget.box.width * unit, widget.box.height * unit)
    face = rounded(*size, 12 * unit, fill, edge, max(1, (2 if focused else 1) * unit))
    _decorate(widget, face, unit, focused)
    return haloed(face, CYAN, round(9 * unit), 120) if focused else face


@lru_cache(maxsize=4)
def notice_picture(words: str, unit: float) -> Surface:
    lines = text.paragraph(words[:300], round(18 * unit), TEXT, round(820 * unit), centred=True)
    lines = lines.subsurface(lines.get_bounding_rect())
    size = (lines.width + 44 * unit, lines.height + 28 * unit)
    sheet = rounded(*size, 14 * unit, RAISED, palette.ORANGE, 2 * unit)
    stamp(sheet, lines, sheet.width / 2, sheet.height / 2)
    return sheet


@lru_cache(maxsize=4)
def tip_picture(words: str, unit: float) -> Surface:
    """After two spaces comes the shortcut."""
    words, _, keys = words.partition("  ")
    line = text.line(words, "text" if keys else "strong", round(16 * unit), TEXT)
    cap = text.line(keys, "strong", round(15 * unit), CYAN)
    width = line.width + (cap.width + 12 * unit if keys else 0) + 22 * unit
    sheet = rounded(width, 30 * unit, 8 * unit, RAISED, MUTED, max(1, unit))
    stamp(sheet, line, 11 * unit + line.width / 2, sheet.height / 2)
    stamp(sheet, cap, sheet.width - 11 * unit - cap.width / 2, sheet.height / 2)
    return sheet


@singledispatch
def _picture(widget: w.Widget, unit: float) -> Surface:
    raise NotImplementedError(type(widget))


@_picture.register
def _sheet(sheet: w.Sheet, unit: float) -> Surface:
    size = (sheet.box.width * unit, sheet.box.height * unit)
    thickness = max(1, unit * (2 if sheet.edge else 1))
    return rounded(*size, 20 * unit, mix(INK, CARD, 0.6), sheet.edge or LINE, thickness)


@_picture.register
def _label(label: w.Label, unit: float) -> Surface:
    room = round(label.box.width * unit)
    line = text.line(label.words, label.face, round(label.size * unit), label.colour, room)
    if label.align == "centre":
        return haloed(line, label.colour, round(10 * unit), 190) if label.glows else line.copy()
    image = blank(room, line.height, label.colour)
    image.blit(line, (0 if label.align == "left" else room - line.width, 0))
    return image


@_picture.register
def _paragraph(words: w.Paragraph, unit: float) -> Surface:
    room = round(words.box.width * unit)
    lines = text.paragraph(words.words, round(words.size * unit), words.colour, room, words.centred)
    image = blank(room, lines.height, words.colour)
    image.blit(lines, ((room - lines.width) // 2 if words.centred else 0, 0))
    return image


@_picture.register
def _logo(logo: w.Logo, unit: float) -> Surface:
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


@_picture.register
def _icon(widget: w.Icon, unit: float) -> Surface:
    return icon(widget.name, round(widget.box.height * unit)).copy()


@_picture.register
def _key_cap(cap: w.KeyCap, unit: float) -> Surface:
    width, height = cap.box.width * unit, cap.box.height * unit
    image = rounded(width, height, 9 * unit, mix(LINE, cap.colour, 0.25))
    image.blit(
        rounded(width, height - 4 * unit, 9 * unit, RAISED, mix(LINE, cap.colour, 0.25), unit)
    )
    at = (image.width / 2, image.height / 2 - 2 * unit)
    write(image, cap.name, at, 19 * unit, cap.colour, "strong", "center", width - 8 * unit)
    return image


@_picture.register
def _timeline(line: w.Timeline, unit: float) -> Surface:
    image = blank(line.box.width * unit, line.box.height * unit)
    left, length, y = 10 * unit, line.track.width * unit, image.height * 0.62
    done = length * line.value / line.high
    stamp(image, rounded(length, 6 * unit, 3 * unit, LINE), left + length / 2, y)
    stamp(image, rounded(done, 6 * unit, 3 * unit, CYAN), left + done / 2, y)
    for place, name in line.marks:
        mark = disc(round(7 * unit), _MARK_COLOURS.get(name, palette.CREAM))
        stamp(image, mark, left + length * place / line.places, y - 12 * unit)
    stamp(image, disc(round(17 * unit), TEXT), left + done, y)
    return image


@_picture.register
def _progress(bar: w.Progress, unit: float) -> Surface:
    width, height = bar.box.width * unit, bar.box.height * unit
    image = rounded(width, height, height, LINE)
    image.blit(rounded(max(height, width * bar.share), height, height, CYAN))
    return image


@singledispatch
def _decorate(control: w.Control, face: Surface, unit: float, focused: bool) -> None:
    size = (22 if control.box.height > 48 else 17) * unit
    room = face.width - 12 * unit
    write(face, control.words, face.get_rect().center, size, TEXT, "strong", "center", room)


def _name(control: w.Control, face: Surface, unit: float) -> None:
    write(face, control.words, (22 * unit, face.height / 2), 21 * unit, TEXT, "strong")


@_decorate.register
def _entrance(entrance: w.Entrance, face: Surface, unit: float, focused: bool) -> None:
    middle = face.height / 2
    stamp(face, icon(entrance.icon, round(42 * unit)), 46 * unit, middle)
    write(face, entrance.words, (88 * unit, middle - 13 * unit), 28 * unit, TEXT, "title")
    at, room = (88 * unit, middle + 17 * unit), face.width - 100 * unit
    write(face, entrance.detail, at, 17 * unit, TEXT if focused else MUTED, room=room)


@_decorate.register
def _tool(tool: w.ToolButton, face: Surface, unit: float, focused: bool) -> None:
    stamp(face, icon(tool.icon, round(27 * unit)), face.width / 2, face.height / 2)


@_decorate.register
def _text_box(box: w.TextBox, face: Surface, unit: float, focused: bool) -> None:
    size, inner = round(20 * unit), face.get_rect().inflate(-24 * unit, -14 * unit)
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
    if focused and not box.selected:
        face.fill(CYAN, (x + caret, inner.y, max(1, 2 * unit), inner.height))
    face.set_clip(None)


@_decorate.register
def _listing(row: w.Listing, face: Surface, unit: float, focused: bool) -> None:
    y, x = face.height / 2, face.width - 18 * unit
    stamp(face, icon(row.icon, round(28 * unit)), 32 * unit, y)
    columns = zip(
        reversed(row.facts),
        (150, 64, 136, 56, 96),
        (MUTED, MUTED, TEXT, MUTED, palette.YELLOW),
        strict=False,
    )
    for fact, width, colour in columns:
        write(face, fact, (x, y), 17 * unit, colour, anchor="midright", room=(width - 10) * unit)
        x -= width * unit
    write(
        face,
        row.words,
        (62 * unit, y),
        20 * unit,
        TEXT if row.facts else palette.ORANGE,
        room=x - 66 * unit,
    )


@_decorate.register
def _switch(switch: w.Switch, face: Surface, unit: float, focused: bool) -> None:
    _name(switch, face, unit)
    x, y = face.width - 54 * unit, face.height / 2
    stamp(face, rounded(60 * unit, 30 * unit, 15 * unit, CYAN if switch.on else LINE), x, y)
    knob = disc(22 * unit, INK if switch.on else MUTED)
    stamp(face, knob, x + (15 if switch.on else -15) * unit, y)
    words = "On" if switch.on else "Off"
    write(face, words, (x - 44 * unit, y), 19 * unit, MUTED, "strong", "midright")


@_decorate.register
def _binding(binding: w.Binding, face: Surface, unit: float, focused: bool) -> None:
    _name(binding, face, unit)
    colour = palette.YELLOW if binding.cap == "?" else TEXT
    cap = _picture(w.KeyCap(w.Box(0, 0, 110, 38), binding.cap, colour), unit)
    stamp(face, cap, face.width - 65 * unit, face.height / 2)


@_decorate.register
def _slider(slider: w.Slider, face: Surface, unit: float, focused: bool) -> None:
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
def _level_card(card: w.LevelCard, face: Surface, unit: float, focused: bool) -> None:
    well = rounded(face.width - 16 * unit, face.height - 56 * unit, 8 * unit, INK)
    if card.subject is None:
        room = round(well.width - 24 * unit)
        image = text.paragraph(card.detail[:200], round(16 * unit), palette.ORANGE, room, True)
    else:
        image = thumbnail(
            card.subject, round(well.width - 12 * unit), round(well.height - 8 * unit)
        )
    stamp(well, image, well.width / 2, well.height / 2)
    face.blit(well, (8 * unit, 8 * unit))
    y, used = face.height - 25 * unit, 0
    if card.subject is not None:
        colour = palette.YELLOW if card.cleared else MUTED
        at = (face.width - 14 * unit, y)
        used = write(face, card.detail, at, 15 * unit, colour, anchor="midright").width
    write(face, card.words, (14 * unit, y), 20 * unit, TEXT, room=face.width - used - 38 * unit)
