"""Levels that are being designed, kept so that a crash loses nothing."""

import secrets
from pathlib import Path

from dotcade.levels.level import Level
from dotcade.levels.writing import level_text
from dotcade.storage.home import home, remove, write_atomically


class Draft:
    """A draft is an ordinary level file, in a folder of its own."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _folder() / f"{secrets.token_hex(6)}.json"

    def keep(self, level: Level) -> None:
        write_atomically(self.path, level_text(level).encode(), "the draft")

    def discard(self) -> None:
        if self.path.exists():
            remove(self.path)


def left_behind() -> list[Draft]:
    return [Draft(path) for path in sorted(_folder().glob("*.json"))]


def _folder() -> Path:
    return home() / "drafts"
