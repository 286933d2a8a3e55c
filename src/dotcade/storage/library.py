"""The built-in and saved levels, and finding one by its name or path."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import msgspec

from dotcade.catalog import GAMES, built_in_levels, level_types
from dotcade.levels.files import TEXT_SUFFIXES, read_level
from dotcade.levels.level import MAX_NAME_CHARACTERS, Level
from dotcade.levels.problems import LevelError, Problem, warning
from dotcade.levels.writing import level_bytes
from dotcade.storage.home import home, move_aside, write_atomically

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
    if name and os.path.isdir(path):  # noqa: PTH112
        return _open(path)
    if path.suffix.lower() in _SUFFIXES or len(path.parts) > 1:
        raise LevelError("there is no such file")
    names = {entry.level.name.casefold(): entry.level.name for entry in built_in() + saved()[0]}
    close = get_close_matches(name.casefold(), names, n=1)
    hint = f"did you mean {names[close[0]]}?" if close else "`dotcade levels` lists them"
    raise LevelError(f"there is no such file or level ({hint})")


@contextmanager
def finding(wanted: str | os.PathLike[str], game: str | None = None) -> Iterator[Entry]:
    """An error gets the level's name, and any note on its file, which may well be the cause."""
    notes: tuple[Problem, ...] = ()
    try:
        entry = find(wanted, game)
        notes = entry.notes
        yield entry
    except LevelError as cause:
        words = "; ".join([str(cause), *(note.message for note in notes[:3])])
        raise LevelError(f"{wanted}: {words}") from None


def warnings_about(entry: Entry) -> list[Problem]:
    """Those that lie in how a level is written or was found, and not in the level itself."""
    if entry.path is not None:
        return list(entry.notes)
    rival = holder_of(entry.level.name)
    if rival is None or rival.path is None or rival.level == entry.level:
        return []
    return [warning(f"this is the built-in level: for yours of that name, give {rival.path}")]


def holder_of(name: str) -> Entry | None:
    """The level that has exactly this name."""
    return next((entry for entry in saved()[0] + built_in() if entry.level.name == name), None)


def unused_name(name: str) -> str:
    """The name or, if a level has it, the same with a number."""
    taken = {entry.level.name for entry in saved()[0] + built_in()}
    numbered = (f"{name[: MAX_NAME_CHARACTERS - 8]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def can_save_to(path: Path) -> bool:
    """A text maze that is not in the library is someone's own, and cannot hold a whole level."""
    return path.suffix.lower() not in TEXT_SUFFIXES or path.parent == levels_folder()


def save(level: Level, over: Path | None = None) -> Path:
    """Into the library, unless `over` is a file to replace. A name never becomes a path."""
    path = levels_folder() / f"{_plain(level.name)}-{secrets.token_hex(4)}.json"
    if over is not None and over.suffix.lower() not in TEXT_SUFFIXES:
        path = over
    export(level, path)
    if over is not None and over != path:
        move_aside(over, "original")  # A text maze, which may hold more than the maze.
    return path


def import_file(path: Path) -> Entry:
    """A copy joins the library, unless the same level is there already."""
    level, _, notes = _open(path)
    holder = holder_of(level.name)
    if holder is not None and holder.level == level:
        return holder._replace(notes=notes)
    level = msgspec.structs.replace(level, name=unused_name(level.name))
    return Entry(level, save(level), notes)


def export(level: Level, path: Path) -> None:
    write_atomically(path, level_bytes(level), "the level")


def export_name(level: Level) -> str:
    return f"{_plain(level.name)}.json"


def _plain(name: str) -> str:
    """Fit for any system's file names, where even CON is not."""
    return "-".join(["level", *re.findall("[a-z0-9]+", name.lower())])[:40]


def _named(entries: list[Entry], name: str, game: str | None) -> list[Entry]:
    matches = [entry for entry in entries if entry.level.name.casefold() == name.casefold()]
    return sorted(matches, key=lambda entry: (entry.level.game != game, entry.level.name != name))


def _open(path: Path) -> Entry:
    level, notes = read_level(path, level_types())
    return Entry(level, path, tuple(notes))


def _saved_files() -> Iterator[Path]:
    for path in levels_folder().glob("*"):
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file():
            yield path
