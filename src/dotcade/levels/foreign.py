"""Saying what a file is, when it is no level."""

import re
from collections import Counter

from dotcade.levels.problems import LevelError

_SIGNATURES = {
    b"PK\x03\x04": "a zip archive, which can only be imported, or an office document",
    b"PK\x05\x06": "an empty zip archive",
    b"\x1f\x8b": "a replay, or another gzip file",
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF8": "a GIF picture",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich text document",
    b"<?xml": "an XML document",
    b"SQLite format": "a database",
}
_SEPARATORS = {",": "commas (CSV)", ";": "semicolons (CSV)", "\t": "tabs"}


def not_a_level(what: str) -> LevelError:
    return LevelError(
        f"this is {what}. Dotcade reads JSON levels (.json), and text mazes (.lay or .txt) "
        "drawn with # for wall, . for food and P for the player"
    )


def refuse_other_files(data: bytes) -> None:
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise not_a_level(what)
    # Text in UTF-16 has zeros too, but is a level that only needs saving again.
    if b"\0" in data and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise not_a_level("not plain UTF-8 text")


def starts_like_json(text: str) -> bool:
    return bool(re.match(r'\s*\{\s*"', text))


def has_wall(text: str) -> bool:
    return any(re.match(r"\s*[%#]{3,}", line) for line in text.splitlines())


def refuse_other_text(text: str) -> None:
    """For a text maze's file, or a JSON file that does not parse."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not lines:
        raise not_a_level("an empty file, with no maze or board in it")
    is_json = starts_like_json(text)
    has_a_wall = has_wall(text)
    if is_json and has_a_wall:
        raise not_a_level("a text maze under a JSON header: take the header out")
    if is_json or has_a_wall:
        return
    if lines[0][0] == "|" and re.fullmatch(r"\|(?: *:?-+:? *\|){2,}", "".join(lines[1:2])):
        raise not_a_level("a Markdown table: for a maze, keep only its cells")
    for separator, name in _SEPARATORS.items():
        cuts, rows = Counter(line.count(separator) for line in lines).most_common(1)[0]
        if cuts >= 2 and rows >= 2 and 2 * rows > len(lines) and lines[0][0] not in "[{/":
            raise not_a_level(f"a table, with {name} between its cells: for a maze, take those out")
