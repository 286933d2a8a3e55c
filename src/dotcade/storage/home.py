"""The user's data folder, and how to write in it without ever losing what was there."""

import os
from itertools import chain, count
from pathlib import Path


class StorageError(Exception):
    """Something could not be kept. The message is for the user."""


def home() -> Path:
    if folder := os.environ.get("DOTCADE_HOME"):
        return Path(folder).expanduser()
    import platformdirs  # Slow to import, and not needed to play from Python.

    return platformdirs.user_data_path("dotcade", appauthor=False)


def write_atomically(path: Path, data: bytes, what: str = "") -> None:
    """Whenever this is cut off, the file is wholly the old one or wholly the new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{os.urandom(6).hex()}.part")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise StorageError(f"Could not save {what or path.name}: {cause.strerror}") from cause


def set_aside(path: Path) -> str:
    """Move a damaged file out of the way, and say where it went."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError as cause:
        return f"{path.name} is damaged, and could not be set aside: {cause.strerror}"
    return f"{path.name} was damaged, and is set aside as {aside.name}"


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as cause:
        raise StorageError(f"Could not delete {path.name}: {cause.strerror}") from cause


def unused_path(path: Path) -> Path:
    """The path or, if something is there, the same with a number."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))
