"""Text mazes, as used in university AI courses."""

import re
import textwrap

from dotcade.levels.level import FORMAT
from dotcade.levels.maze import (
    DOOR,
    FLOOR,
    FOOD,
    MOST_PLAYERS,
    MOST_TILES,
    PELLET,
    WALL,
    GhostStart,
    MazeLevel,
    Start,
    enforce_size,
)
from dotcade.levels.problems import LevelError, Problem, warning
from dotcade.levels.titles import maze_lines

_TILES = {"%": WALL, "#": WALL, ".": FOOD, "o": PELLET, "O": PELLET, "-": DOOR, " ": FLOOR}
_DIGITS = "0123456789"
_MARKS = "PpGg" + _DIGITS
_MOST_WARNINGS = 100

Mark = tuple[str, int, int]  # A character, with its x and y.


def parse_text_maze(text: str, name: str, game: str) -> tuple[MazeLevel, list[Problem]]:
    if re.match(r'\s*\{\s*"', text):
        raise LevelError("this looks like a JSON level: give it a name that ends in .json")
    lines = re.split(r"\r\n|\r|\n", text)
    top, bottom = maze_lines(lines)
    indent, rows = _trimmed(lines[top:bottom], top)
    marks = [(c, x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c not in _TILES]
    players, ghosts = _cast(marks)
    used = {*players, *ghosts}
    notes = [
        f"line {top + y + 1}, column {indent + x + 1}: {c!r} "
        f"{'is one player too many' if c in _MARKS else 'means nothing in a maze'}, so it is floor"
        for c, x, y in marks
        if (c, x, y) not in used
    ]
    if len(notes) > _MOST_WARNINGS:
        notes[_MOST_WARNINGS:] = [f"{len(notes) - _MOST_WARNINGS} more characters became floor"]
    level = MazeLevel(
        format=FORMAT,
        game=game,
        name=name,
        rows=tuple("".join(_TILES.get(c, FLOOR) for c in row) for row in rows),
        players=tuple(Start(x, y) for _, x, y in players),
        ghosts=tuple(GhostStart(x, y) for _, x, y in ghosts),
    )
    return level, [warning(note) for note in notes]


def _trimmed(lines: list[str], top: int) -> tuple[int, list[str]]:
    """The common indent, and the rows without it, all of one width."""
    if len(lines) > MOST_TILES:
        enforce_size(max(len(line.strip()) for line in lines), len(lines))
    first = textwrap.dedent("\n".join(lines)).partition("\n")[0]
    indent = len(lines[0]) - len(first)
    width = max(len(line.rstrip()) for line in lines) - indent
    enforce_size(width, len(lines))
    for n, line in enumerate(lines, top + 1):
        if not line.strip() and len(line) < indent + width:
            raise LevelError(f"line {n} is blank, but has maze above and below it")
    return indent, [line[indent : indent + width].ljust(width, "#") for line in lines]


def _cast(marks: list[Mark]) -> tuple[list[Mark], list[Mark]]:
    """The players and the ghosts. Numbered ghosts follow the lettered ones, in their order."""
    players = [mark for mark in marks if mark[0] in "Pp"][:MOST_PLAYERS]
    digits = sorted((mark for mark in marks if mark[0] in _DIGITS), key=lambda mark: mark[0])
    if not players:
        for seat in "12":
            players += [mark for mark in digits if mark[0] == seat][:1]
        digits = [mark for mark in digits if mark[0] not in "12"]
    return players, [mark for mark in marks if mark[0] in "Gg"] + digits
