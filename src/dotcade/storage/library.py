"""The built-in and saved levels, and finding one by its name or path."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from dotcade.catalog import GAMES, built_in_levels, level_types
from dotcade.games.setup import problems_of
from dotcade.levels.codes import codes_in, has_code
from dotcade.levels.files import TEXT_SUFFIXES, parse_code, read_level, readable_bytes
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError, Problem, warning
from dotcade.storage import packs
from dotcade.storage.home import Damaged, files_in, home, move_aside, write_atomically
from dotcade.storage.names import file_stem, free_name

SUFFIXES = (".json", *TEXT_SUFFIXES)
_LONGEST_LABEL = 260


class Entry(NamedTuple):
    level: Level
    path: Path | None = None  # None for one that is built in, in a pack or from a share code.
    notes: tuple[Problem, ...] = ()  # Warnings about how the file is written.
    pack: str = ""  # The name of the saved pack that it is in.


def levels_folder() -> Path:
    return home() / "levels"


def built_in() -> list[Entry]:
    return [Entry(level) for game in GAMES for level in built_in_levels(game)]


def saved() -> tuple[list[Entry], list[Damaged]]:
    entries, damaged = [], []
    for path in files_in(levels_folder(), SUFFIXES):
        try:
            entries.append(_open(path))
        except LevelError as cause:
            damaged.append(Damaged(path, str(cause)))
    return sorted(entries, key=lambda entry: entry.level.name.casefold()), damaged


def in_packs() -> list[Entry]:
    """The levels of the saved packs."""
    return [Entry(level, pack=pack.name) for pack, _ in packs.saved()[0] for level in pack.levels]


def find(wanted: str | os.PathLike[str], game: str | None = None) -> Entry:
    """A file at that path, a level of that name, preferring one for `game`, or a share code's."""
    path = Path(wanted)
    # Unlike Path's, these answer False for a name too long or strange to be a path.
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return _open(path)
    name = os.fspath(wanted)
    entries = _named(built_in(), name, game)
    if not entries or game not in (None, entries[0].level.game) or entries[0].level.name != name:
        entries = _named([*entries, *saved()[0]], name, game)
    if entry := entries[0] if entries else _in_a_pack(name, game):
        return entry
    if has_code(name):
        return Entry(parse_code(name, level_types()))
    if name and os.path.isdir(path):  # noqa: PTH112
        return _open(path)
    if path.suffix.lower() in SUFFIXES or len(path.parts) > 1:
        raise LevelError("there is no such file")
    if packs.named(name) is not None:
        raise LevelError("that is a pack, and not one level")
    known = built_in() + saved()[0] + in_packs()
    names = {entry.level.name.casefold(): entry.level.name for entry in known}
    close = get_close_matches(name.casefold(), names, n=1)
    hint = f"did you mean {names[close[0]]}?" if close else "`dotcade levels` lists them"
    raise LevelError(nothing_named(name, f"file or level ({hint})"))


def _in_a_pack(name: str, game: str | None) -> Entry | None:
    """By its own name, or as "Pack: Level"."""
    every = in_packs()
    in_full = [e for e in every if f"{e.pack}: {e.level.name}".casefold() == name.casefold()]
    entries = in_full or _named(every, name, game)
    rivals = [
        e for e in entries if e.level.game == entries[0].level.game and e.level != entries[0].level
    ]
    if rivals and not in_full:
        first, other = (f'"{entry.pack}: {entry.level.name}"' for entry in (entries[0], rivals[0]))
        raise LevelError(f"packs have different levels of that name: give {first} or {other}")
    return entries[0] if entries else None


def nothing_named(name: str, things: str) -> str:
    if re.search("[A-Z2-7]{60}", name):
        return "this looks like part of a share code, which begins with DOTCADE: copy all of it"
    return f"there is no such {things}"


def is_playable(level: Level) -> bool:
    return all(problem.severity != "error" for problem in problems_of(GAMES[level.game], level))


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
        raise LevelError(f"{label_of(wanted)}: {words}") from None


def label_of(wanted: str | os.PathLike[str]) -> str:
    """For a message, where a whole share code would hide the rest."""
    name = os.fspath(wanted)
    if os.path.exists(name):  # noqa: PTH110
        return name
    codes = codes_in(name)
    return f"{[*codes, name][0]:.24}…" if codes or len(name) > _LONGEST_LABEL else name


def warnings_about(entry: Entry) -> list[Problem]:
    """Those that lie in how a level is written or was found, and not in the level itself."""
    if all(entry.level is not each.level for each in built_in()):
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
    return free_name(name, {entry.level.name for entry in saved()[0] + built_in()})


def can_save_to(path: Path) -> bool:
    """A text maze that is not in the library is someone's own, and cannot hold a whole level."""
    return path.suffix.lower() not in TEXT_SUFFIXES or path.parent == levels_folder()


def save(level: Level, over: Path | None = None) -> Path:
    """Into the library, unless `over` is a file to replace. A name never becomes a path."""
    path = levels_folder() / f"{file_stem('level', level.name)}-{secrets.token_hex(4)}.json"
    if over is not None and over.suffix.lower() not in TEXT_SUFFIXES:
        path = over
    export(level, path)
    if over is not None and over != path:
        move_aside(over, "original")  # A text maze, which may hold more than the maze.
    return path


def export(level: Level, path: Path) -> None:
    write_atomically(path, readable_bytes(level), "the level")


def export_name(level: Level) -> str:
    return f"{file_stem('level', level.name)}.json"


def _named(entries: list[Entry], name: str, game: str | None) -> list[Entry]:
    matches = [entry for entry in entries if entry.level.name.casefold() == name.casefold()]
    return sorted(matches, key=lambda entry: (entry.level.game != game, entry.level.name != name))


def _open(path: Path) -> Entry:
    level, notes = read_level(path, level_types())
    return Entry(level, path, tuple(notes))
