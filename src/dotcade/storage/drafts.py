"""Levels that are being designed, kept so that a crash loses nothing."""

import hashlib
import json
import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from dotcade.catalog import level_types
from dotcade.levels.files import read_level
from dotcade.levels.level import Level
from dotcade.levels.writing import level_bytes
from dotcade.migrations import DRAFT_SOURCE
from dotcade.storage.home import home, remove, write_atomically

Source = tuple[Path, Level]  # The file that is being edited, and what it held.


class Draft:
    """A draft is an ordinary level file, with another beside it that says where it came from."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _folder() / f"{secrets.token_hex(6)}.json"
        self._source_path = self.path.with_suffix(".source")
        self._noted: Source | None = None

    def keep(self, level: Level, source: Source | None) -> None:
        if source is None:
            self._forget_source()
        elif source != self._noted or not self._source_path.exists():
            file, digest = str(source[0].absolute()), _digest(source[1])
            note = {"format": DRAFT_SOURCE.version, "file": file, "digest": digest}
            write_atomically(self._source_path, json.dumps(note).encode(), "the draft")
            self._noted = source
        # Not laid out for people, which would be too slow to do in the middle of a drag.
        write_atomically(self.path, json.dumps(msgspec.to_builtins(level)).encode(), "the draft")

    def source(self) -> Source | None:
        """None unless that file still holds what it did, so that nothing else is saved over."""
        with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
            note = DRAFT_SOURCE.migrated(json.loads(self._source_path.read_bytes()))
            path = Path(note["file"])
            level = read_level(path, level_types())[0]
            return (path, level) if _digest(level) == note["digest"] else None
        return None

    def discard(self) -> None:
        if self.path.exists():
            remove(self.path)
        self._forget_source()

    def _forget_source(self) -> None:
        if self._source_path.exists():
            remove(self._source_path)


def left_behind() -> list[Draft]:
    return [Draft(path) for path in sorted(_folder().glob("*.json"))]


def _digest(level: Level) -> str:
    return hashlib.sha256(level_bytes(level)).hexdigest()


def _folder() -> Path:
    return home() / "drafts"
