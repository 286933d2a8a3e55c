"""The replays of games played in the arcade, and the games that can be continued."""

import secrets
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from dotcade.levels.problems import printable
from dotcade.replay.files import read_summary
from dotcade.replay.format import SUFFIX, Summary
from dotcade.replay.replay import ReplayError
from dotcade.storage.home import PART, StorageError, home, remove, write_atomically

MAX_RECENT = 50
_PIN = ".pinned"  # An empty file beside the replay.
_UNFINISHED = ".unfinished"  # Likewise, for a game that Continue lists.
_ABANDONED_SECONDS = 24 * 3600


class SavedReplay(NamedTuple):
    path: Path
    summary: Summary | None  # None for a damaged one.
    problem: str = ""

    @property
    def pinned(self) -> bool:
        return self.path.with_suffix(_PIN).exists()

    @property
    def unfinished(self) -> bool:
        over = self.summary is not None and self.summary.status != "playing"
        return not over and self.path.with_suffix(_UNFINISHED).exists()


def new_name(game: str) -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}-{game}"


def path_of(name: str) -> Path:
    return folder() / f"{name}{SUFFIX}"


def paths() -> list[Path]:
    return sorted(folder().glob(f"*{SUFFIX}"))


def describe(path: Path) -> SavedReplay:
    try:
        found = path.stat()
        return SavedReplay(path, _summary(path, found.st_ino, found.st_size, found.st_mtime_ns))
    except OSError as cause:
        return SavedReplay(
            path, None, printable(f"{path.name}: cannot read the file: {cause.strerror}")
        )
    except ReplayError as cause:
        return SavedReplay(path, None, str(cause))


@lru_cache(maxsize=1024)
def _summary(path: Path, *state_of_file: int) -> Summary:
    """One in an old format takes as long to read as the whole replay."""
    return read_summary(path)


def newest_first() -> list[SavedReplay]:
    return _by_last_played(paths())


def unfinished() -> list[SavedReplay]:
    marked = (mark.with_suffix(SUFFIX) for mark in folder().glob(f"*{_UNFINISHED}"))
    return [kept for kept in _by_last_played(filter(Path.exists, marked)) if kept.unfinished]


def keep(name: str, file: bytes, unfinished: bool) -> None:
    """In this order, a game that is cut off between the two files can still be continued."""
    path = path_of(name)
    mark = path.with_suffix(_UNFINISHED)
    if unfinished and not mark.exists():
        write_atomically(mark, b"", "the game")
    write_atomically(path, file, "the game")
    if not unfinished:
        give_up(path)


def give_up(path: Path) -> None:
    """Take a game off the list of those to continue."""
    remove(path.with_suffix(_UNFINISHED))


def pin(path: Path, pinned: bool) -> None:
    if pinned:
        write_atomically(path.with_suffix(_PIN), b"", "the pin")
    else:
        remove(path.with_suffix(_PIN))


def delete(path: Path) -> None:
    for suffix in (SUFFIX, _UNFINISHED, _PIN):
        remove(path.with_suffix(suffix))


def export(path: Path, to: Path) -> None:
    try:
        write_atomically(to, path.read_bytes(), "the replay")
    except OSError as cause:
        raise StorageError(f"Could not read {path.name}: {cause.strerror}") from cause


def prune(needed: Collection[str]) -> None:
    """Files that the arcade did not name, or cannot read, are not its to delete."""
    own = [path for path in paths() if path.match("????????-??????-??????-????-*")]
    if len(own) > MAX_RECENT:
        for kept in _by_last_played(own)[MAX_RECENT:]:
            if kept.summary and not (kept.pinned or kept.unfinished or kept.path.stem in needed):
                delete(kept.path)
    for part in folder().glob(f".*{PART}"):  # Left by a copy that was killed as it wrote.
        with suppress(OSError):
            if part.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                part.unlink()


def _by_last_played(paths: Iterable[Path]) -> list[SavedReplay]:
    return sorted(
        map(describe, paths),
        key=lambda kept: (kept.summary.played if kept.summary else 0, kept.path),
        reverse=True,
    )


def folder() -> Path:
    return home() / "replays"
