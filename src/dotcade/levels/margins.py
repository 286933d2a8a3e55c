"""Taking away what people write beside a text maze: comments, a key, and row numbers."""

import re
from collections import Counter
from itertools import pairwise

from dotcade.levels.maze import MAX_TILES
from dotcade.levels.titles import has_word

_ROW_NUMBER = re.compile(r"\s*(\d{1,3})[:.|]?\s+(?=[%#])")
_LONGEST = 3 * MAX_TILES


def without_margins(lines: list[str]) -> list[str]:
    if len(lines) > _LONGEST:
        return lines
    return _without_comments(_without_row_numbers(lines))


def _without_row_numbers(lines: list[str]) -> list[str]:
    found = [_ROW_NUMBER.match(line) for line in lines]
    numbers = [int(match[1]) for match in found if match]
    if len(numbers) < 3 or {b - a for a, b in pairwise(numbers)} not in ({1}, {-1}):
        return lines
    return [
        line[match.end() :] if match else line for line, match in zip(lines, found, strict=True)
    ]


def _without_comments(lines: list[str]) -> list[str]:
    """The maze's right side is the column where most lines have a wall and then no more maze."""
    sides = Counter(side for line in lines for side in _sides(line[:_LONGEST].rstrip()))
    side = max(sides, key=lambda column: (sides[column], column), default=0)
    if sides[side] < 2:
        return lines
    # Beside a wall that is already there, a wall with words is a title.
    walls = {
        n for n, line in enumerate(lines) if len(line.rstrip()) == side and not line.strip("%# ")
    }
    return [
        line[:side]
        if _has_comment(line, side) and (line[:side].strip("%# ") or not walls & {n - 1, n + 1})
        else line
        for n, line in enumerate(lines)
    ]


def _sides(line: str) -> list[int]:
    """The columns at which a line's part of the maze could end."""
    if not has_word(line):
        return [len(line)] if len(line.strip()) > 2 and line[-1] in "%#" else []
    ends = [wall.end() for wall in re.finditer(r"[%#](?=\s)", line)]
    return [end for end in ends[-3:] if len(line[:end].strip()) > 2 and _has_comment(line, end)]


def _has_comment(line: str, side: int) -> bool:
    row, rest = line[:side], line[side:_LONGEST].rstrip()
    is_a_row = any(wall in row for wall in "%#") and not has_word(row)
    return is_a_row and rest[:1].isspace() and rest[-1] not in "%#" and has_word(rest)
