"""Adding other people's levels and packs to one's own."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from dotcade.catalog import level_types
from dotcade.levels.codes import codes_in, unpack_code
from dotcade.levels.files import MAX_BYTES, codes_in_file, parse_code, parse_file, read_bytes
from dotcade.levels.level import Level
from dotcade.levels.pack import Pack
from dotcade.levels.problems import LevelError, enforce_limit
from dotcade.plurals import counted
from dotcade.storage import archives, library, packs
from dotcade.storage.home import StorageError
from dotcade.storage.library import Entry, is_playable
from dotcade.storage.names import free_name, is_numbered
from dotcade.storage.packs import PackEntry


class Imported(NamedTuple):
    """What became of one file or code."""

    source: str
    status: Literal["added", "known", "failed"]
    entry: Entry | PackEntry | None = None
    problem: str = ""

    @property
    def words(self) -> str:
        if self.entry is None:
            return self.problem
        if isinstance(self.entry, Entry):
            what = f"the {self.entry.level.game.title()} level {self.entry.level.name}"
        else:
            pack = self.entry.pack
            what = f"the pack {pack.name}, with {counted(len(pack.levels), 'level')}"
        what += f", {self.problem}" if self.problem else ""
        return f"added {what}" if self.status == "added" else f"you already have {what}"


class Importer:
    """It never overwrites: what would take another's name is given a number."""

    def __init__(self) -> None:
        self._levels = library.saved()[0] + library.built_in()
        self._packs = packs.saved()[0] + packs.built_in()
        self._codes = self._unpacked = 0

    def take(self, source: str | os.PathLike[str]) -> Iterator[Imported]:
        """A level, a pack, a folder, a zip or share codes. One bad file or code stops no other."""
        name, path, label = os.fspath(source), Path(source), library.label_of(source)
        self._codes = self._unpacked = 0
        if not os.path.exists(name):  # noqa: PTH110 (False for a code, which is too long a name)
            codes = codes_in(name)
            for code in codes:
                yield self._attempt(library.label_of(code), partial(self._from_code, code))
            if not codes:
                yield Imported(
                    label, "failed", problem=library.nothing_named(name, "file or folder")
                )
        elif not archives.is_archive(path):
            yield from self._from_file(label, path.name, partial(read_bytes, path))
        else:
            try:
                with archives.members_of(path) as members:
                    for member in members:
                        yield from self._from_file(
                            f"{label.rstrip('/')}/{member.name}", member.name, member.read
                        )
            except LevelError as cause:
                yield Imported(label, "failed", problem=str(cause))

    def add_level(self, level: Level) -> tuple[Entry, bool]:
        """With whether it is new."""
        if known := self.known(level):
            return known, False
        level = replace(level, name=free_name(level.name, {e.level.name for e in self._levels}))
        self._levels.append(Entry(level, library.save(level)))
        return self._levels[-1], True

    def known(self, level: Level) -> Entry | None:
        number = _imported_as(level, [entry.level for entry in self._levels])
        return None if number is None else self._levels[number]

    def _add_pack(self, pack: Pack) -> tuple[PackEntry, bool]:
        if (number := _imported_as(pack, [entry.pack for entry in self._packs])) is not None:
            return self._packs[number], False
        pack = replace(pack, name=free_name(pack.name, {e.pack.name for e in self._packs}))
        self._packs.append(PackEntry(pack, packs.save(pack)))
        return self._packs[-1], True

    def _from_code(self, code: str) -> tuple[Entry, bool]:
        """Codes are packed too, so they count toward the limits of one source."""
        self._codes += 1
        enforce_limit(self._codes, archives.MAX_FILES, "share codes")
        archives.enforce_size(self._unpacked)
        self._unpacked += len(unpack_code(code, MAX_BYTES))
        return self.add_level(parse_code(code, level_types()))

    def _from_file(self, source: str, name: str, read: Callable[[], bytes]) -> Iterator[Imported]:
        try:
            data = read()
            codes = codes_in_file(data)
            enforce_limit(len(codes), archives.MAX_FILES, "share codes")
        except LevelError as cause:
            yield Imported(source, "failed", problem=str(cause))
            return
        for code in codes:
            yield self._attempt(source, partial(self._from_code, code))
        if not codes:
            yield self._attempt(source, partial(self._from_data, data, name))

    def _from_data(self, data: bytes, name: str) -> tuple[Entry | PackEntry, bool]:
        found, notes = parse_file(data, name, level_types())
        if isinstance(found, Pack):
            return self._add_pack(found)
        entry, is_new = self.add_level(found)
        return entry._replace(notes=tuple(notes)), is_new

    def _attempt(self, source: str, add: Callable[[], tuple[Entry | PackEntry, bool]]) -> Imported:
        try:
            entry, is_new = add()
        except (LevelError, StorageError) as cause:
            return Imported(source, "failed", problem=str(cause))
        levels = [entry.level] if isinstance(entry, Entry) else entry.pack.levels
        unplayable = ", ".join(level.name for level in levels if not is_playable(level))
        problem = unplayable and f"but {unplayable:.200} cannot be played yet"
        return Imported(source, "added" if is_new else "known", entry, problem)


def _imported_as[T: (Level, Pack)](given: T, kept: Sequence[T]) -> int | None:
    """Which of them it is: under its own name or, if another has that, with a number."""
    if given in kept:
        return kept.index(given)
    if all(each.name != given.name for each in kept):
        return None
    numbered = ((n, each) for n, each in enumerate(kept) if is_numbered(each.name, given.name))
    return next((n for n, each in numbered if replace(each, name=given.name) == given), None)
