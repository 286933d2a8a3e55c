"""Telling a text maze from the titles, comments and banners around it."""

import re
from collections import Counter

from dotcade.levels.maze import MAX_TILES
from dotcade.levels.problems import LevelError, Problem, warning

_STRAY = re.compile(r"[^%#.oO\-PpGg0-9\s]")
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_COMMENT = re.compile(r"[%#]+[^%#]*")
_HEADING = re.compile(r"[%#]+(?: +[^\W_]{2}[^%#]*[%#]*|[^\W_]{2}[^%#.]*)")
_MAX_TITLE_LINES = 8


def maze_lines(lines: list[str]) -> tuple[int, int, list[Problem]]:
    """The range of lines that is the maze, and a warning for each that it may have left out."""
    lines = [line.strip()[: 2 * MAX_TILES] for line in lines]
    drawn = [n for n, line in enumerate(lines) if "%" in line or "#" in line]
    drawn = drawn or [n for n, line in enumerate(lines) if "." in line]
    widths = Counter(len(lines[n]) for n in drawn)
    width = max(widths, key=lambda length: (widths[length], length), default=0)
    top = next((n for n in drawn if not _is_title(lines[n], width)), None)
    if top is None:
        raise LevelError(
            "there is no maze in this file: draw its walls with % or #, not with digits or "
            "letters, its food with . and the player with P"
        )
    bottom = next(n for n in reversed(drawn) if not _is_title(lines[n], width))
    top = _edge(lines, top, bottom, width, inward=1)
    bottom = _edge(lines, bottom, top, width, inward=-1)
    doubts = [
        n
        for edge, n, beyond in ((top, top - 1, top - 2), (bottom, bottom + 1, bottom + 2))
        if _may_belong(_line(lines, n), lines[edge], width) and not _line(lines, beyond)
    ]
    has_sides = all(line[:1] in "%#" and line[-1:] in "%#" for line in lines[top : bottom + 1])
    if len(doubts) == 2 and has_sides:
        raise LevelError(
            f"lines {top} and {bottom + 2} could be walls or titles: draw walls with % or #, "
            "and leave a blank line between a title and the maze"
        )
    notes = [warning(f"line {n + 1} is taken for a title (a wall is # or %)") for n in doubts]
    return top, bottom + 1, notes


def _line(lines: list[str], number: int) -> str:
    return lines[number] if 0 <= number < len(lines) else ""


def has_word(line: str) -> bool:
    return any(len(set(word)) > 1 and _STRAY.search(word) for word in _LETTERS.findall(line))


def _may_belong(line: str, edge: str, width: int) -> bool:
    """Whether a line that was not taken could be a row, or a wall that the maze lacks."""
    could_be_a_row = "." in line and not line.strip(".oPG ")
    if len(line) != width:
        return could_be_a_row and "P" in line
    return not has_word(line) and (could_be_a_row or not _is_wall(edge, width))


def _edge(lines: list[str], at: int, far: int, width: int, inward: int) -> int:
    """From the outermost line that is not a title, to the maze's own outermost row."""
    inner = lines[at : far + 1][:4] if inward > 0 else lines[far : at + 1][::-1][:4]
    outer = _line(lines, at - inward)
    decoration = _words_before_a_wall(lines, at, far, width, inward)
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
        is_a_word = len(line) != width and _LETTERS.search(line) and "." not in line
        if not line.strip("-") or _STRAY.search(line) or has_numbers or is_a_word:
            break
        at -= inward
    return at


def _words_before_a_wall(lines: list[str], at: int, far: int, width: int, inward: int) -> int:
    """How many lines outside the outer wall are titles, though made of a maze's own letters."""
    for count, n in enumerate(range(at, far, inward)[:_MAX_TITLE_LINES]):
        line = lines[n]
        if line and not _is_heading(line, width):
            return count if _is_wall(line, width) else 0
    return 0


def _is_heading(line: str, width: int) -> bool:
    if _HEADING.fullmatch(line):
        is_a_row = line[-1] in "%#" and (
            "." in line or not re.search("[a-z]|O", line.replace("oo", ""))
        )
        return not is_a_row
    if len(line) == width or line[-1] in "%#":
        return False
    # A size such as 7x5 has a wall in it, in a maze whose walls are x.
    return not re.search("[%#]", line) or bool(re.search(r"\d#\d", line) or _LETTERS.search(line))


def _is_wall(line: str, width: int) -> bool:
    """An outer wall, with any tunnels through it."""
    return len(line) == width and 4 * (line.count("%") + line.count("#")) >= 3 * width


def _is_solid(line: str) -> bool:
    return bool(line) and not line.strip("%#")


def _is_title(line: str, width: int) -> bool:
    if len(line) == width and line[0] in "%#" and line[-1] in "%#":
        # It is shaped like a row, so it is one unless its words stand apart, as a banner's do.
        return has_word(line) and line[1:-1].strip("%#")[:1] == " "
    if _COMMENT.fullmatch(line) and (_STRAY.search(line) or re.fullmatch(r"[^.]*\d[^.]*", line)):
        return True
    return has_word(line) or 2 * len(_STRAY.findall(line)) >= len(line.replace(" ", ""))
