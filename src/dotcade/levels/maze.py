"""A maze level."""

import re
from typing import Any

from dotcade.levels.level import Level, Part
from dotcade.levels.problems import LevelError, enforce_limit
from dotcade.plurals import counted

WALL, FOOD, PELLET, FRUIT, DOOR, FLOOR = "#.oF- "
MAX_TILES = 256
MAX_GHOSTS = 64
MAX_PLAYERS = 2

_NO_TILE = re.compile(r"[^#.oF\- ]")


class Start(Part, frozen=True):
    x: int
    y: int


class GhostStart(Start, frozen=True):
    strategy: str | None = None


class MazeLevel(Level, frozen=True, kw_only=True):
    rows: tuple[str, ...]
    players: tuple[Start, ...] = ()
    ghosts: tuple[GhostStart, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        enforce_size(max(map(len, self.rows), default=0), len(self.rows))
        enforce_limit(len(self.ghosts), MAX_GHOSTS, "ghosts")
        enforce_limit(len(self.players), MAX_PLAYERS, "players")
        if not any(self.rows):
            raise LevelError("the maze has no rows")
        for y, row in enumerate(self.rows):
            if len(row) != self.width:
                raise LevelError(
                    f"rows[{y}] has {counted(len(row), 'tile')}, but rows[0] has {self.width}"
                )
            if stray := _NO_TILE.search(row):
                raise LevelError(
                    f"{stray[0]!r} at ({stray.start()}, {y}) is no tile: use # . o F - or a space"
                )

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @classmethod
    def tidied(cls, data: dict[str, Any]) -> dict[str, Any]:
        data = super().tidied(data)
        if not isinstance(ghosts := data.get("ghosts"), list):
            return data
        return {**data, "ghosts": [_with_plain_strategy(ghost) for ghost in ghosts]}


def _with_plain_strategy(ghost: Any) -> Any:
    named = isinstance(ghost, dict) and isinstance(ghost.get("strategy"), str)
    return {**ghost, "strategy": ghost["strategy"].strip().lower()} if named else ghost


def enforce_size(width: int, height: int) -> None:
    if max(width, height) > MAX_TILES:
        raise LevelError(
            f"a maze of {width}x{height} tiles is over the limit of {MAX_TILES}x{MAX_TILES}"
        )
