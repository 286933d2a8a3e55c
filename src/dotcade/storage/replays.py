"""The replays of games played in the arcade, and the games that can be continued."""

import secrets
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from dotcade.replay.files import SUFFIX, Summary, read_summary
from dotcade.replay.replay import ReplayError
from dotcade.storage.home import home, remove, write_atomically

MOST_RECENT = 50
_PIN = ".pinned"  # An empty file beside the replay.
_UNFINISHED = ".unfinished"  # Likewise. One game of each kind has one.


class Kept(NamedTuple):
    path: Path
    summary: Summary | None  # None for a damaged one.
    problem: str = ""

    @property
    def pinned(self) -> bool:
        return self.path.with_suffix(_PIN).exists()


def new_name(game: str) -> str:
    """Names sort by time."""
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}-{game}"


def path_of(name: str) -> Path:
    return _folder() / f"{name}{SUFFIX}"


def newest_first() -> list[Path]:
    return sorted(_folder().glob(f"*{SUFFIX}"), reverse=True)


def describe(path: Path) -> Kept:
    try:
        return Kept(path, read_summary(path))
    except ReplayError as cause:
        return Kept(path, None, str(cause))


def keep(name: str, file: bytes, unfinished: bool) -> None:
    path = path_of(name)
    write_atomically(path, file, "the replay")
    if unfinished:
        write_atomically(path.with_suffix(_UNFINISHED), b"", "the game")
    for mark in path.parent.glob(f"*-{name.rpartition('-')[2]}{_UNFINISHED}"):
        if (mark.stem != name) if unfinished else (mark.stem == name):
            remove(mark)


def unfinished() -> dict[str, Kept]:
    """For each game, the one that was last left before its end."""
    marks = sorted(_folder().glob(f"*{_UNFINISHED}"))
    found = (describe(mark.with_suffix(SUFFIX)) for mark in marks)
    return {kept.summary.game: kept for kept in found if kept.summary is not None}


def pin(path: Path, pinned: bool) -> None:
    if pinned:
        write_atomically(path.with_suffix(_PIN), b"", "the pin")
    else:
        remove(path.with_suffix(_PIN))


def prune(high_scores: Collection[str]) -> None:
    """Files that the arcade did not name are not its to delete."""
    own = [path for path in newest_first() if path.match("????????-??????-??????-????-*")]
    for path in own[MOST_RECENT:]:
        marked = any(path.with_suffix(mark).exists() for mark in (_PIN, _UNFINISHED))
        if not marked and path.stem not in high_scores:
            remove(path)


def _folder() -> Path:
    return home() / "replays"
