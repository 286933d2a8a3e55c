"""Notices and tooltips."""

from functools import lru_cache

from pygame import Surface

from dotcade import palette
from dotcade.palette import CYAN, MUTED, RAISED, TEXT
from dotcade.render import text
from dotcade.render.shapes import rounded, stamp

_TIP_WIDTH = 620


@lru_cache(maxsize=4)
def notice_picture(words: str, good: bool, unit: float) -> Surface:
    lines = text.paragraph(words[:300], round(18 * unit), TEXT, round(820 * unit), centred=True)
    lines = lines.subsurface(lines.get_bounding_rect())
    size = (lines.width + 44 * unit, lines.height + 28 * unit)
    sheet = rounded(*size, 14 * unit, RAISED, palette.GREEN if good else palette.ORANGE, 2 * unit)
    stamp(sheet, lines, sheet.width / 2, sheet.height / 2)
    return sheet


@lru_cache(maxsize=4)
def tip_picture(words: str, unit: float) -> Surface:
    """After two spaces comes the shortcut."""
    words, _, keys = words.partition("  ")
    line = text.line(words, "text", round(16 * unit), TEXT)
    if line.width > _TIP_WIDTH * unit:
        line = text.paragraph(words, round(16 * unit), TEXT, round(_TIP_WIDTH * unit))
    cap = text.line(keys, "strong", round(15 * unit), CYAN)
    width = line.width + (cap.width + 12 * unit if keys else 0) + 22 * unit
    sheet = rounded(width, line.height + 11 * unit, 8 * unit, RAISED, MUTED, max(1, unit))
    stamp(sheet, line, 11 * unit + line.width / 2, sheet.height / 2)
    stamp(sheet, cap, sheet.width - 11 * unit - cap.width / 2, sheet.height / 2)
    return sheet
