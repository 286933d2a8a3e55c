"""Words that are laid over a board."""

from functools import lru_cache

from pygame import Surface

from dotcade import palette
from dotcade.palette import MUTED, TEXT, Colour, mix
from dotcade.render import text
from dotcade.render.announcement import Announcement
from dotcade.render.row_art import Icons
from dotcade.render.shapes import haloed, rounded, stamp
from dotcade.render.text import write

_WIDTH, _LINE = 520, 31


@lru_cache(maxsize=2)
def headline_picture(words: str, colour: Colour, unit: float) -> Surface:
    line = text.line(words, "title", round(92 * unit), mix(colour, palette.WHITE, 0.25))
    return haloed(line, colour, round(16 * unit))


@lru_cache(maxsize=8)
def banner_picture(words: str, size: int, unit: float) -> Surface:
    line = text.line(words, "title", round(size * unit), palette.TEXT)
    height = line.height + 16 * unit
    width = max(height, line.width + 44 * unit)
    banner = rounded(width, height, height, palette.CARD, palette.CYAN, 2 * unit)
    stamp(banner, line, banner.width / 2, banner.height / 2)
    return banner


@lru_cache(maxsize=2)
def announcement_picture(card: Announcement, prompt: str, unit: float, icon: Icons) -> Surface:
    top = 24 if card.kicker else 0
    height = top + 70 + _LINE * len(card.lines) + (38 if prompt else 8)
    image = rounded(_WIDTH * unit, height * unit, 18 * unit, palette.CARD, card.colour, 2 * unit)
    middle, room = image.width / 2, image.width - 40 * unit
    write(
        image, card.kicker.upper(), (middle, 26 * unit), 17 * unit, card.colour, "title", "center"
    )
    write(image, card.title, (middle, (top + 36) * unit), 36 * unit, TEXT, "text", "center", room)
    names = [text.line(line.name, "strong", round(20 * unit), TEXT) for line in card.lines]
    column = 50 * unit + max((name.width for name in names), default=0)
    said = [
        text.line(line.words, "text", round(18 * unit), MUTED, round(room - column))
        for line in card.lines
    ]
    left = middle - (column + max((words.width for words in said), default=0)) / 2
    for number, line in enumerate(card.lines):
        y, name, words = (top + 80 + _LINE * number) * unit, names[number], said[number]
        stamp(image, icon(line.icon, round(24 * unit)), left + 13 * unit, y)
        stamp(image, name, left + 38 * unit + name.width / 2, y)
        stamp(image, words, left + column + words.width / 2, y)
    write(image, prompt, (middle, (height - 24) * unit), 19 * unit, palette.CYAN, "title", "center")
    return haloed(image, palette.INK, round(10 * unit), 255)
