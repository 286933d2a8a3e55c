"""What every level has."""

from typing import Any

from msgspec import Struct

from dotcade.levels.problems import LevelError, enforce_limit, is_unfit_to_show

MAX_NAME_CHARACTERS = 200


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of everything in a level file."""


class Level(Part, frozen=True, kw_only=True):
    """A level as its file has it. It may still have problems that stop it from playing."""

    format: int
    game: str
    name: str
    rules: dict[str, Any] = {}

    def __post_init__(self) -> None:
        enforce_limit(len(self.name), MAX_NAME_CHARACTERS, "characters in the name")
        if not self.name.strip():
            raise LevelError("the name is empty")
        if any(map(is_unfit_to_show, self.name)):
            raise LevelError(f"the name {self.name!r} has a control character")
