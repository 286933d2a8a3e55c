"""What every level has."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

from dotcade.levels.problems import LevelError, enforce_limit, is_unfit_to_show

MAX_NAME_CHARACTERS = 200
ThemeName = Literal["space", "desert", "ocean", "mountains", "forest", "city"]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of everything in a level file."""


class Level(Part, frozen=True, kw_only=True):
    """A level as its file has it. It may still have problems that stop it from playing."""

    shorthands: ClassVar[tuple[str, ...]] = ()  # Keys of a file that `tidied` takes out.
    format: int
    game: str
    name: str
    theme: ThemeName | None = None
    rules: dict[str, Any] = {}

    def __post_init__(self) -> None:
        enforce_limit(len(self.name), MAX_NAME_CHARACTERS, "characters in the name")
        if not self.name.strip():
            raise LevelError("the name is empty")
        if any(map(is_unfit_to_show, self.name)):
            raise LevelError(f"the name {self.name!r} has a control character")

    def as_played(self) -> Self:
        """Without whatever changes nothing in a game."""
        return replace(self, format=1, name="-", theme=None)

    @classmethod
    def tidied(cls, data: dict[str, Any]) -> dict[str, Any]:
        """A file's data, with whatever people may type in several ways put in one."""
        tidy: dict[str, Any] = with_choices(data, {"theme": get_args(ThemeName)})
        return tidy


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
