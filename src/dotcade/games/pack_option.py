"""The option that makes a run of a pack's mazes."""

from typing import Any

import msgspec

from dotcade.games.options import Option
from dotcade.levels.files import pack_from
from dotcade.levels.maze import MazeLevel
from dotcade.levels.pack import Pack
from dotcade.levels.problems import LevelError
from dotcade.levels.writing import level_data


class MazePack(Option, frozen=True, kw_only=True):
    """Its value is the whole pack as plain data, so that a replay needs no other file."""

    default: None = None

    def checked(self, name: str, value: Any, level: Any) -> dict[str, Any] | None:
        if value is None:
            return None
        data = level_data(maze_pack(value))
        try:
            msgspec.json.encode(data)
        except UnicodeEncodeError as cause:
            raise LevelError(f"{cause.object!r:.40} has half of a character in it") from None
        return data

    def played(self, value: Any) -> Any:
        return [level_data(maze.as_played()) for maze in maze_pack(value).levels]

    def shown(self, value: Any) -> Any:
        return value["name"]


def maze_pack(value: object) -> Pack:
    """From a pack, or its data."""
    if isinstance(value, dict) and isinstance(levels := value.get("levels"), list):
        games = {str(level.get("game")) for level in levels if isinstance(level, dict)}
        value = pack_from(value, dict.fromkeys(games, MazeLevel))
    if not isinstance(value, Pack):
        raise ValueError(f"pack must be a pack's name or file, not {value!r:.40}")
    if not value.levels:
        raise LevelError(f"{value.name} has no levels")
    for level in value.levels:
        if not isinstance(level, MazeLevel):
            raise LevelError(f"a run is of mazes alone, and {value.name} has {level.name}")
    return value
