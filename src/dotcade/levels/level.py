"""What every level has."""

import re
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

from dotcade.levels.problems import LevelError, enforce_limit, is_unfit_to_show

MAX_NAME_CHARACTERS = 200
MAX_AUTHOR_CHARACTERS = 100
MAX_DESCRIPTION_CHARACTERS = 500
ThemeName = Literal["space", "desert", "ocean", "mountains", "forest", "city"]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of everything in a level file."""


class Level(Part, frozen=True, kw_only=True):
    """A level as its file has it. It may still have problems that stop it from playing."""

    shorthands: ClassVar[tuple[str, ...]] = ()  # Keys of a file that `tidied` takes out.
    format: int
    game: str
    name: str
    author: str = ""
    description: str = ""
    theme: ThemeName | None = None
    rules: dict[str, Any] = {}

    def __post_init__(self) -> None:
        check_credits(self.name, self.author, self.description)

    def as_played(self) -> Self:
        """Without whatever changes nothing in a game."""
        return replace(self, format=1, name="-", author="", description="", theme=None)

    def is_copy_of(self, other: Level) -> bool:
        """A saved game's copy may lack what has since been added for show."""
        return self.name == other.name and self.as_played() == other.as_played()

    @classmethod
    def tidied(cls, data: dict[str, Any]) -> dict[str, Any]:
        """A file's data, with whatever people may type in several ways put in one."""
        return with_plain_credits(with_choices(data, {"theme": get_args(ThemeName)}))


def check_credits(name: str, author: str, description: str) -> None:
    """Of a level or a pack."""
    if not name.strip():
        raise LevelError("the name is empty")
    for what, words, limit in (
        ("name", name, MAX_NAME_CHARACTERS),
        ("author", author, MAX_AUTHOR_CHARACTERS),
        ("description", description, MAX_DESCRIPTION_CHARACTERS),
    ):
        enforce_limit(len(words), limit, f"characters in the {what}")
        if any(map(is_unfit_to_show, words)):
            raise LevelError(f"the {what} {words!r} has a control character")


def with_plain_credits(data: dict[str, Any]) -> dict[str, Any]:
    """An author or a description may be null, or be broken into lines."""
    data = dict(data)
    for key in data.keys() & {"author", "description"}:
        if isinstance(data[key], str | None):
            data[key] = re.sub(r"[\t\r\n]+", " ", data[key] or "")
    return data


def with_choices(data: Any, choices: Mapping[str, Collection[str]], path: str = "") -> Any:
    """An object of a file, with each of those keys that it has set to one of its choices."""
    for key, words in choices.items():
        if isinstance(data, dict) and data.get(key) is not None and data[key] not in words:
            data = {**data, key: choice_of(data[key], words, path + key)}
    return data


def choice_of(word: object, choices: Collection[str], what: str) -> str:
    """A word from a list, in any letter case."""
    if not isinstance(word, str) or word.strip().lower() not in choices:
        given = "" if word is None else f", not {word!r:.40}"
        raise LevelError(f"{what} must be one of {', '.join(choices)}{given}")
    return word.strip().lower()
