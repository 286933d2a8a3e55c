"""Finding what the walls of a text maze are drawn with."""

import re
from collections import Counter

from dotcade.levels.maze import MAX_TILES
from dotcade.levels.problems import LevelError
from dotcade.levels.titles import has_word

_BOX_LINES = r"[\u2500-\u257f]"
_PLAIN_LINES = r"[|+=_\-]"
# These are nearly always wall, but one alone may mark a spot.
_BLOCKS = re.compile(r"[Xx\u2580-\u259f\u25a0]")
_MEANINGS = {
    **dict.fromkeys("0123456789", "a digit is a ghost or a player"),
    **dict.fromkeys("oO", "that is a power pellet"),
    **dict.fromkeys("Gg", "that is a ghost"),
}


def with_usual_walls(lines: list[str]) -> list[str]:
    """The lines, with # for whatever else frames the maze."""
    side = _side([_less_any_comment(line.strip()[: 2 * MAX_TILES]) for line in lines])
    if side in _MEANINGS:
        raise LevelError(
            f"the walls seem to be drawn with {side!r}, but {_MEANINGS[side]}: "
            "draw walls with # or %, food with . and the player with P"
        )
    if side == "#":
        return lines
    walls = _BOX_LINES if re.match(_BOX_LINES, side) else re.escape(side)
    if side in "|+":
        walls = _PLAIN_LINES
    return [re.sub(walls, "#", line) for line in lines]


def with_blocks_as_walls(rows: list[str]) -> list[str]:
    """Inside a frame of another character, X is wall too if it is drawn in runs."""
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    blocks = set(_BLOCKS.findall("".join(rows)))
    walls = {ord(c): "#" for c in blocks if any(c + c in line for line in lines)}
    return [row.translate(walls) for row in rows]


def _less_any_comment(line: str) -> str:
    rest = line.rpartition(line[0])[2] if line else ""
    return line.removesuffix(rest) if rest[:1] == " " and has_word(rest) else line


def _side(lines: list[str]) -> str:
    """The character that most rows begin and end with."""
    solid = {line[0] for line in lines if len(line) > 2 and not line.strip(line[0])}
    sides = Counter({"#": 0})
    for line in lines:
        if len(line) < 3 or line[0] in ".-Pp":
            continue
        side, inside = line[0], line.replace(line[0], "#")
        if side in "%#":
            sides["#"] += not has_word(inside) or "." in inside
        elif (line[-1] == side or side in solid) and not has_word(inside):
            if side in _MEANINGS:  # It may be just what it seems, unless it also makes a top.
                sides[side] += side in solid and line[-1] == side and bool(inside.strip("#"))
            else:
                sides[side] += any(c in inside for c in ".Pp")
    return sides.most_common(1)[0][0]
