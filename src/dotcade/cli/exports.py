"""The arguments of the commands that write pictures."""

import re
from pathlib import Path

PANEL = "Export"  # Of the help.
_SIZES = range(120, 4097)


def size_from(words: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", words.strip().lower())
    if match is None or not all(int(side) in _SIZES for side in match.groups()):
        raise ValueError(f"--size takes WxH, each from {_SIZES[0]} to {_SIZES[-1]}, not {words!r}")
    return int(match[1]), int(match[2])


def picture_suffix(path: Path) -> str:
    if path.suffix.lower() not in (".gif", ".png"):
        raise ValueError(f"--export takes a name that ends in .gif or .png, not {path.name!r}")
    return path.suffix.lower()
