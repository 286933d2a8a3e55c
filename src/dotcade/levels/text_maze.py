"""Text mazes, as used in university AI courses."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable

from dotcade.levels.margins import without_margins
from dotcade.levels.maze import (
    DOOR,
    FLOOR,
    FOOD,
    MAX_GHOSTS,
    MAX_PLAYERS,
    MAX_TILES,
    PELLET,
    WALL,
    GhostStart,
    MazeLevel,
    Start,
    enforce_size,
)
from dotcade.levels.problems import LevelError, Problem, warning
from dotcade.levels.titles import maze_lines
from dotcade.levels.walls import with_blocks_as_walls, with_usual_walls
from dotcade.migrations import LEVEL

_TILES = {"%": WALL, "#": WALL, ".": FOOD, "o": PELLET, "O": PELLET, "-": DOOR, " ": FLOOR}
_DIGITS = "0123456789"
_MARKS = "PpGg" + _DIGITS
_MAX_WARNINGS = 100
_KEY = "a wall is # or %, food a dot and the player P"

Mark = tuple[str, int, int]  # A character, with its x and y.


def parse_text_maze(text: str, name: str, game: str) -> tuple[MazeLevel, list[Problem]]:
    text = text.replace("\ufe0f", "")  # It follows some emoji, and takes up no room.
    lines = without_margins(with_usual_walls(re.split(r"\r\n|\r|\n", text)))
    top, bottom, notes = maze_lines(lines)
    indent, rows = _trimmed(lines[top:bottom], top)
    stride = _stride(rows, top)
    rows = with_blocks_as_walls([row.ljust(max(map(len, rows)), "#")[::stride] for row in rows])
    marks = [(c, x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c not in _TILES]
    players, ghosts = _cast(marks)
    used = {*players, *ghosts}
    _refuse_digit_walls(rows)

    def where(x: int, y: int) -> str:
        return f"line {top + y + 1}, column {indent + stride * x + 1}"

    notes += _about_strays([mark for mark in marks if mark not in used], where)
    for c, x, y in ghosts:
        if c == "0" or (c in _DIGITS and rows[y][x - 1 : x] in ("P", "p")):
            words = f"{c!r} is a ghost (a power pellet is o, and each player a P alone)"
            notes.append(warning(f"{where(x, y)}: {words}", (x, y)))
    level = MazeLevel(
        format=LEVEL.version,
        game=game,
        name=name,
        rows=tuple("".join(_TILES.get(c, FLOOR) for c in row) for row in rows),
        players=tuple(Start(x, y) for _, x, y in players),
        ghosts=tuple(GhostStart(x, y) for _, x, y in ghosts),
    )
    return level, notes


def _about_strays(strays: list[Mark], where: Callable[[int, int], str]) -> list[Problem]:
    """One warning for each kind of character that became floor."""
    kinds = defaultdict(list)
    for c, x, y in strays:
        kinds[c].append((x, y))
    notes = []
    for c, places in list(kinds.items())[:_MAX_WARNINGS]:
        fate = "is one player too many" if c in _MARKS else "means nothing in a maze"
        words = f"{where(*places[0])}: {c!r} {fate}, so it is floor"
        if len(places) > 1:
            words += f" in all {len(places)} places"
        notes.append(warning(words if c in _MARKS else f"{words} ({_KEY})", *places))
    if len(kinds) > _MAX_WARNINGS:
        notes.append(warning(f"{len(kinds) - _MAX_WARNINGS} more kinds of character are floor"))
    return notes


def _stride(rows: list[str], top: int) -> int:
    """How far apart the columns are. Programs often print a grid with spaces between its cells."""
    wall = re.fullmatch(r"[%#]( +)(?:[%#] +)+[%#] *", rows[0])
    if len(rows) < 3 or wall is None or any(re.search(r"\S\S", row) for row in rows):
        return 1
    stride = len(wall[1]) + 1
    for number, row in enumerate(rows, top + 1):
        if any(c != " " for x, c in enumerate(row) if x % stride):
            raise LevelError(
                f"the maze has spaces between its columns, but line {number} is out of step: "
                "line it up, or draw the maze with no spaces between its columns"
            )
    return stride


def _has_lost_its_first_indent(lines: list[str]) -> bool:
    """As happens when a maze is copied from its first character on."""
    shapes = {(len(line) - len(line.lstrip()), len(line.strip())) for line in lines[1:]}
    (indent, width), *others = shapes
    return not others and indent > 0 and len(lines[0].rstrip()) == width and lines[0][0] in "%#"


def _refuse_digit_walls(rows: list[str]) -> None:
    """Ghosts are numbered, so a run of one digit is more likely to be a wall or a floor."""
    digits = re.findall("[0-9]", "".join(rows))
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    run = re.search(r"([0-9])\1\1", "\n".join(lines))
    if run or len(digits) > MAX_GHOSTS:
        raise LevelError(
            f"the maze seems to be drawn with digits such as {run[1] if run else digits[0]}, but a "
            "digit is a ghost or a player: draw walls with # or %, floor with a space and ghosts "
            "with G"
        )


def _trimmed(lines: list[str], top: int) -> tuple[int, list[str]]:
    """The common indent, and the rows without it."""
    if len(lines) > MAX_TILES:
        enforce_size(max(len(line.strip()) for line in lines), len(lines))
    if len(lines) > 2 and _has_lost_its_first_indent(lines):
        lines = [lines[1][: -len(lines[1].lstrip())] + lines[0], *lines[1:]]
    first = textwrap.dedent("\n".join(lines)).partition("\n")[0]
    indent = len(lines[0]) - len(first)
    width = max(len(line.rstrip()) for line in lines) - indent
    enforce_size(width, len(lines))
    for n, line in enumerate(lines, top + 1):
        if not line.strip() and len(line) < indent + width:
            raise LevelError(
                f"line {n} is blank, but has maze above and below it: take it out, or give "
                "each maze a file of its own"
            )
    return indent, [line[indent : indent + width] for line in lines]


def _cast(marks: list[Mark]) -> tuple[list[Mark], list[Mark]]:
    """The players and the ghosts. Numbered ghosts follow the lettered ones, in their order."""
    players = [mark for mark in marks if mark[0] in "Pp"][:MAX_PLAYERS]
    digits = sorted((mark for mark in marks if mark[0] in _DIGITS), key=lambda mark: mark[0])
    if not players:
        for seat in "12":
            players += [mark for mark in digits if mark[0] == seat][:1]
        digits = [mark for mark in digits if mark[0] not in "12"]
    return players, [mark for mark in marks if mark[0] in "Gg"] + digits
