"""The built-in and saved levels, and finding one by its name or path."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from dotcade.catalog import GAMES, LEVEL_TYPES, built_in_levels
from dotcade.levels.files import TEXT_SUFFIXES, read_level
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError, Problem
from dotcade.storage.home import home

_SUFFIXES = (".json", *TEXT_SUFFIXES)


class Entry(NamedTuple):
    level: Level
    path: Path | None = None  # None for a built-in level.
    notes: tuple[Problem, ...] = ()  # Warnings about how the file is written.


class Damaged(NamedTuple):
    path: Path
    message: str


def levels_folder() -> Path:
    return home() / "levels"


def built_in() -> list[Entry]:
    return [Entry(level) for game in GAMES for level in built_in_levels(game)]


def saved() -> tuple[list[Entry], list[Damaged]]:
    entries, damaged = [], []
    for path in sorted(_saved_files()):
        try:
            entries.append(_open(path))
        except LevelError as cause:
            damaged.append(Damaged(path, str(cause)))
    return sorted(entries, key=lambda entry: entry.level.name.casefold()), damaged


def find(wanted: str | os.PathLike[str], game: str | None = None) -> Entry:
    """A file at that path or else a level of that name, preferring one made for `game`."""
    path = Path(wanted)
    # Unlike Path's, these answer False for a name too long or strange to be a path.
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return _open(path)
    name = os.fspath(wanted)
    entries = _named(built_in(), name, game)
    if not entries or game not in (None, entries[0].level.game) or entries[0].level.name != name:
        entries = _named([*entries, *saved()[0]], name, game)
    if entries:
        return entries[0]
    if path.suffix.lower() in _SUFFIXES or len(path.parts) > 1:
        raise LevelError("there is no such file")
    names = {entry.level.name.casefold(): entry.level.name for entry in built_in() + saved()[0]}
    close = get_close_matches(name.casefold(), names, n=1)
    hint = f"did you mean {names[close[0]]}?" if close else "`dotcade levels` lists them"
    raise LevelError(f"there is no such file or level ({hint})")


def _named(entries: list[Entry], name: str, game: str | None) -> list[Entry]:
    matches = [entry for entry in entries if entry.level.name.casefold() == name.casefold()]
    return sorted(matches, key=lambda entry: (entry.level.game != game, entry.level.name != name))


def _open(path: Path) -> Entry:
    level, notes = read_level(path, LEVEL_TYPES)
    return Entry(level, path, tuple(notes))


def _saved_files() -> Iterator[Path]:
    for path in levels_folder().glob("*"):
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file():
            yield path
