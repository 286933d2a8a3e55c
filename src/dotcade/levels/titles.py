"""Telling a text maze from the titles, comments and banners around it."""

import re
from collections import Counter

from dotcade.levels.maze import MOST_TILES
from dotcade.levels.problems import LevelError

_STRAY = re.compile(r"[^%#.oO\-PpGg0-9\s]")
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_COMMENT = re.compile(r"[%#]+[^%#]*")


def maze_lines(lines: list[str]) -> tuple[int, int]:
    """The range of lines that is the maze."""
    lines = [line.strip()[: 2 * MOST_TILES] for line in lines]
    drawn = [n for n, line in enumerate(lines) if "%" in line or "#" in line]
    drawn = drawn or [n for n, line in enumerate(lines) if "." in line]
    widths = Counter(len(lines[n]) for n in drawn)
    width = max(widths, key=lambda length: (widths[length], length), default=0)
    top = next((n for n in drawn if not _is_title(lines[n], width)), None)
    if top is None:
        raise LevelError("there is no maze in this file: draw its walls with % or #")
    bottom = next(n for n in reversed(drawn) if not _is_title(lines[n], width))
    top = _edge(lines, top, bottom, width, inward=1)
    return top, _edge(lines, bottom, top, width, inward=-1) + 1


def _edge(lines: list[str], at: int, far: int, width: int, inward: int) -> int:
    """From the outermost line that is not a title, to the maze's own outermost row."""
    inner = lines[at : far + 1][:4] if inward > 0 else lines[far : at + 1][::-1][:4]
    outer = lines[at - inward] if 0 <= at - inward < len(lines) else ""
    decoration = 0
    if len(inner) == 4 and _is_solid(inner[0]):
        if inner[0] == inner[2] and _is_title(inner[1], width) and not inner[3].strip("%#"):
            decoration = 3  # A banner.
        elif outer and (not inner[1] or (_is_solid(inner[1]) and inner[1][0] != inner[0][0])):
            decoration = 1  # A title's underline.
    at += decoration * inward
    while not lines[at]:
        at += inward
    # A maze that is not closed by a solid row may go on in rows with no wall at all.
    while 0 <= at - inward < len(lines) and not _is_solid(lines[at]):
        line = lines[at - inward]
        has_numbers = any(map(str.isdigit, line)) and (len(line) != width or "." not in line)
        if not line.strip("-") or _STRAY.search(line) or has_numbers:
            break
        at -= inward
    return at


def _is_solid(line: str) -> bool:
    return bool(line) and not line.strip("%#")


def _is_title(line: str, width: int) -> bool:
    has_word = any(len(set(word)) > 1 and _STRAY.search(word) for word in _LETTERS.findall(line))
    if len(line) == width and line[0] in "%#" and line[-1] in "%#":
        # It is shaped like a row, so it is one unless its words stand apart, as a banner's do.
        return has_word and line[1:-1].strip("%#")[:1] == " "
    if _COMMENT.fullmatch(line) and (_STRAY.search(line) or re.fullmatch(r"[^.]*\d[^.]*", line)):
        return True
    return has_word or 2 * len(_STRAY.findall(line)) >= len(line.replace(" ", ""))
