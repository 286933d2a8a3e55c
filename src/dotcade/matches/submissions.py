"""From the names and patterns that a command is given, to each one's file and short name."""

import glob
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from dotcade.matches.bots import bot_name
from dotcade.matches.failures import BotError
from dotcade.matches.user_files import is_file_name

MAX_SUBMISSIONS = 2000
_NO_STUDENTS = ("__pycache__", "__MACOSX")


class Submission(NamedTuple):
    given: str  # A built-in name, or `file.py:name` as it was given or as its pattern found it.
    name: str
    folder: str = ""  # Its own, if a pattern found it.


def is_pattern(given: str) -> bool:
    """A file whose own name has such a character is no pattern."""
    file = _file_of(given)
    return is_file_name(given) and _is_wild(file) and not os.path.isfile(file)


def submissions(given: Sequence[str]) -> list[Submission]:
    """In order, and each with a name of its own."""
    names = _short_names([each for each in given if not is_pattern(each)])
    found: list[Submission] = []
    for each in given:
        found += _matching(each) if is_pattern(each) else [Submission(each, names[each])]
    if len(found) > MAX_SUBMISSIONS:
        raise ValueError(f"that is {len(found):,} files, and the limit is {MAX_SUBMISSIONS:,}")
    seen: Counter[str] = Counter()
    for number, (_, name, _) in enumerate(found):
        seen[name] += 1
        if seen[name] > 1:
            found[number] = found[number]._replace(name=f"{name} ({seen[name]})")
    return found


def absentees(given: Sequence[str]) -> dict[str, str]:
    """The name of each folder that a pattern finds nothing in, with what to say about it."""
    missing = {}
    for pattern in map(_file_of, filter(is_pattern, given)):
        *folders, wanted = Path(pattern).parts
        if "**" in folders:
            del folders[folders.index("**") :]
            folders += [] if any(map(_is_wild, folders)) else ["*"]
        while folders and not _is_wild(folders[-1]):
            folders.pop()
        found = {parent for file in _files(pattern) for parent in Path(file).parents}
        students = os.path.join(*folders) if folders else ""
        for folder in map(Path, sorted(glob.glob(students))):
            if folder.is_dir() and folder not in found and folder.name not in _NO_STUDENTS:
                others = sorted(str(each.relative_to(folder)) for each in folder.rglob("*.py*"))
                hint = f", though it has {', '.join(others[:3])}" if others else ""
                missing[_wild_part(students, str(folder))] = f"{folder} has no {wanted}{hint}"
    return missing


def _matching(given: str) -> list[Submission]:
    pattern, function = _file_of(given), given.rpartition(":")[2]
    if not (files := _files(pattern)):
        raise BotError(f"no file matches {pattern}")
    return [
        Submission(
            f"{file}:{function}",
            _wild_part(pattern, file).removesuffix(".py") or os.path.basename(file),
            os.path.dirname(os.path.abspath(file)),
        )
        for file in files
    ]


def _wild_part(pattern: str, path: str) -> str:
    """What the wildcards matched, so that a student's name does not depend on who else is there."""
    wanted, parts = Path(pattern).parts, Path(path).parts
    wild = [number for number, part in enumerate(wanted) if _is_wild(part)]
    return "/".join(parts[wild[0] : len(parts) - (len(wanted) - 1 - wild[-1])])


def _files(pattern: str) -> list[str]:
    return sorted(filter(os.path.isfile, glob.glob(pattern, recursive=True)), key=str.casefold)


def _file_of(given: str) -> str:
    return os.path.expanduser(given.rpartition(":")[0])


def _is_wild(path: str) -> bool:
    return glob.escape(path) != path


def _short_names(given: Sequence[str]) -> dict[str, str]:
    """Without the folders, file or function that all the files have alike."""
    names = {each: bot_name(each) for each in given}
    parts = {
        each: (*Path(os.path.abspath(_file_of(each))).parts, ":" + each.rpartition(":")[2])
        for each in filter(is_file_name, given)
    }
    if len(set(parts.values())) > 1:
        first = _count_alike(parts.values())
        last = _count_alike(own[first:][::-1] for own in parts.values())
        for each, own in parts.items():
            kept = "/".join(own[first : len(own) - last]).replace("/:", ":").removeprefix(":")
            if kept and kept not in given:
                names[each] = kept
    return names


def _count_alike(rows: Iterable[Sequence[str]]) -> int:
    """At their start."""
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*rows, strict=False))))
