"""The files of a folder or a zip that may be levels. Nothing is unpacked onto the disk."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from dotcade.levels.files import MAX_BYTES, read_bytes
from dotcade.levels.problems import LevelError, enforce_limit
from dotcade.storage.library import SUFFIXES

ZIP = ".zip"
MAX_FILES = 1000  # That may be levels.
MAX_ENTRIES = 20_000  # Files and folders of any kind.
MAX_TOTAL_MEGABYTES = 64
_NOTES = ("readme.txt", "read me.txt", "license.txt", "licence.txt")
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class Member(NamedTuple):
    name: str  # Within its folder or zip. It is only ever shown.
    size: int
    read: Callable[[], bytes]  # Raises LevelError.


def is_archive(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ZIP


@contextmanager
def members_of(path: Path) -> Iterator[list[Member]]:
    """Raises LevelError at once if it cannot be read, or is over a limit."""
    if path.is_dir():
        yield _within_limits(list(_in_folder(path)))
        return
    try:
        enforce_size(path.stat().st_size)
        archive = ZipFile(path)
    except LevelError:
        raise
    except _ZIP_ERRORS as cause:
        why = getattr(cause, "strerror", None) or "it is damaged, cut short or no zip at all"
        raise LevelError(f"cannot read the zip: {why}") from None
    with archive:
        yield _within_limits(list(_in_zip(archive)))


def _in_folder(top: Path) -> Iterator[Member]:
    seen, unreadable = 0, list[OSError]()
    for folder, folders, files in os.walk(top, onerror=unreadable.append):
        seen += len(folders) + len(files)
        if seen > MAX_ENTRIES:
            raise LevelError(f"it has over the limit of {MAX_ENTRIES:,} files and folders")
        folders[:] = [name for name in folders if not _is_hidden(name)]
        for path in (Path(folder, name) for name in files if _is_wanted(name)):
            name = path.relative_to(top).as_posix()
            if os.path.isfile(path):  # noqa: PTH113 (never raises)
                yield Member(name, path.stat().st_size, partial(read_bytes, path))
    for cause in unreadable:
        name = os.path.relpath(cause.filename, top)
        yield Member(name, 0, partial(_refuse, f"cannot read the folder: {cause.strerror}"))


def _in_zip(archive: ZipFile) -> Iterator[Member]:
    enforce_limit(len(archive.infolist()), MAX_ENTRIES, "files and folders")
    for info in archive.infolist():
        name = info.filename.replace("\\", "/")
        if _is_wanted(name) and not name.endswith("/"):
            yield Member(name, info.file_size, partial(_unzipped, archive, info))


def _unzipped(archive: ZipFile, info: ZipInfo) -> bytes:
    if info.flag_bits & 1:
        raise LevelError("it has a password: unpack the zip first")
    # The other methods unpack all that they are given, however little is asked for.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise LevelError("it is compressed in an unusual way: unpack the zip first")
    try:
        with archive.open(info) as file:
            return file.read(MAX_BYTES + 1)
    except _ZIP_ERRORS:
        raise LevelError("this part of the zip is damaged") from None


def _refuse(why: str) -> bytes:
    raise LevelError(why)


def _is_wanted(name: str) -> bool:
    """A zip within is not opened, but is worth a word."""
    path = PurePosixPath(name)
    if path.name.lower() in _NOTES:
        return False
    return path.suffix.lower() in (*SUFFIXES, ZIP) and not any(map(_is_hidden, path.parts))


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name == "__MACOSX"


def _within_limits(members: list[Member]) -> list[Member]:
    if not members:
        raise LevelError(f"it has no file whose name ends in {', '.join(SUFFIXES)}")
    enforce_limit(len(members), MAX_FILES, "levels and packs")
    enforce_size(sum(member.size for member in members))
    unopened = partial(_refuse, "a zip is opened only when it is given itself")
    members = [m._replace(read=unopened) if m.name.lower().endswith(ZIP) else m for m in members]
    return sorted(members, key=lambda member: member.name)


def enforce_size(size: int) -> None:
    if size > MAX_TOTAL_MEGABYTES * 2**20:
        raise LevelError(f"what it holds is over the limit of {MAX_TOTAL_MEGABYTES} MB")
