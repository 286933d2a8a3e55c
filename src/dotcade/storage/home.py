"""The user's data folder, and how to write in it without ever losing what was there."""

import os
import tempfile
from itertools import count
from pathlib import Path


class StorageError(Exception):
    """Something could not be kept. The message is for the user."""


def home() -> Path:
    if folder := os.environ.get("DOTCADE_HOME"):
        return Path(folder).expanduser()
    import platformdirs  # Slow to import, and not needed to play from Python.

    return platformdirs.user_data_path("dotcade", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever this is cut off, the file is wholly the old one or wholly the new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as cause:
        raise StorageError(f"Could not save {path.name}: {cause.strerror}") from cause


def set_aside(path: Path) -> str:
    """Move a damaged file out of the way, and say where it went."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError as cause:
        return f"{path.name} is damaged, and could not be set aside: {cause.strerror}"
    return f"{path.name} was damaged, and is set aside as {aside.name}"
