"""The built-in and saved packs."""

import os
import secrets
from pathlib import Path
from typing import NamedTuple

from dotcade.catalog import GAMES, level_types
from dotcade.levels.files import parse_file, read_bytes, readable_bytes
from dotcade.levels.pack import Pack
from dotcade.levels.problems import LevelError
from dotcade.storage.home import Damaged, files_in, home, write_atomically
from dotcade.storage.names import file_stem, free_name


class PackEntry(NamedTuple):
    pack: Pack
    path: Path | None = None  # None for a built-in pack, and one that is not saved yet.


def packs_folder() -> Path:
    return home() / "packs"


def built_in() -> list[PackEntry]:
    return [PackEntry(kind.pack) for kind in GAMES.values()]


def saved() -> tuple[list[PackEntry], list[Damaged]]:
    entries, damaged = [], []
    for path in files_in(packs_folder(), (".json",)):
        try:
            entries.append(PackEntry(read(path), path))
        except LevelError as cause:
            damaged.append(Damaged(path, str(cause)))
    return sorted(entries, key=lambda entry: entry.pack.name.casefold()), damaged


def read(path: Path) -> Pack:
    found, _ = parse_file(read_bytes(path), path.name, level_types())
    if not isinstance(found, Pack):
        raise LevelError("this is one level, and not a pack")
    return found


def find(wanted: str | os.PathLike[str]) -> Pack:
    """A file at that path, or else the pack of that name, in any letter case."""
    name = os.fspath(wanted)
    if os.path.isfile(name):  # noqa: PTH113 (False for a name too strange to be a path)
        return read(Path(name))
    if (pack := named(name)) is None:
        raise LevelError("there is no such file or pack (`dotcade levels` lists them)")
    return pack


def named(name: str) -> Pack | None:
    packs = (entry.pack for entry in built_in() + saved()[0])
    matches = (pack for pack in packs if pack.name.casefold() == name.casefold())
    return min(matches, key=lambda pack: pack.name != name, default=None)


def unused_name(name: str) -> str:
    return free_name(name, {entry.pack.name for entry in built_in() + saved()[0]})


def save(pack: Pack, over: Path | None = None) -> Path:
    path = over or packs_folder() / f"{file_stem('pack', pack.name)}-{secrets.token_hex(4)}.json"
    export(pack, path)
    return path


def export(pack: Pack, path: Path) -> None:
    write_atomically(path, readable_bytes(pack), "the pack")


def export_name(pack: Pack) -> str:
    return f"{file_stem('pack', pack.name)}.json"
