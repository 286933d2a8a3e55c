"""The user's data folder, and how to write in it without ever losing what was there."""

import os
import re
import shutil
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

PART = ".part"  # A file that is still being written.
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5, 0.5)


class StorageError(Exception):
    """Something could not be kept. The message is for the user."""


class Damaged(NamedTuple):
    """A file that cannot be read, and why."""

    path: Path
    message: str


def home() -> Path:
    if folder := os.environ.get("DOTCADE_HOME"):
        return Path(folder).expanduser()
    import platformdirs  # Slow to import, and not needed to play from Python.

    return platformdirs.user_data_path("dotcade", appauthor=False)


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Those with one of the endings, in order, without hidden ones."""
    paths = (path for path in folder.glob("*") if path.suffix.lower() in suffixes)
    return sorted(path for path in paths if not path.name.startswith(".") and path.is_file())


def write_atomically(path: Path, data: bytes, what: str = "") -> None:
    """Whenever this is cut off, the file is wholly the old one or wholly the new."""
    try:
        real = Path(os.path.realpath(path))  # A link stays a link.
        real.parent.mkdir(parents=True, exist_ok=True)
        draft = real.with_name(f".{os.urandom(6).hex()}{PART}")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # It may be new, or on a disk with no permissions.
                shutil.copymode(real, draft)
            _patiently(lambda: draft.replace(real))
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise StorageError(f"Could not save {what or path.name}: {cause.strerror}") from cause


def move_aside(path: Path, why: str) -> Path:
    """To a name that Dotcade does not read."""
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    try:
        _patiently(lambda: path.rename(aside))
    except OSError as cause:
        raise StorageError(f"Could not set {path.name} aside: {cause.strerror}") from cause
    return aside


def set_aside(path: Path) -> str:
    """Move a damaged file out of the way, and say where it went."""
    try:
        return f"{path.name} was damaged, and is set aside as {move_aside(path, 'damaged').name}"
    except StorageError as cause:
        return f"{path.name} is damaged. {cause}"


def remove(path: Path) -> None:
    try:
        _patiently(lambda: path.unlink(missing_ok=True))
    except OSError as cause:
        raise StorageError(f"Could not delete {path.name}: {cause.strerror}") from cause


def unused_path(path: Path) -> Path:
    """The path or, if something is there, the same with a number."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


def export_folder() -> Path:
    return home() / "exports" if os.environ.get("DOTCADE_HOME") else Path.home()


def export_target(folder: Path, typed: str, suffix: str) -> Path:
    """From the name that a person typed, which is given the ending if it lacks it."""
    name = typed.strip()
    name += "" if name.lower().endswith(suffix) else suffix
    if name.startswith(".") or re.search(r'[\\/:*?"<>|]', name) or len(name.encode()) > 240:
        raise StorageError('Give the file a short name, with none of \\ / : * ? " < > |')
    return folder / name


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses to replace or delete a file for as long as another process has it open."""
    for seconds in _RETRY_SECONDS:
        try:
            change()
            return
        except PermissionError:
            time.sleep(seconds)
    change()
