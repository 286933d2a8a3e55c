"""Share codes: a level as one line of text.

A code is DOTCADE, its version, a dash, how many characters follow, a dash, and then the level's
JSON, through zlib, which has a checksum, and Base32, which no chat program takes for markup.
"""

import base64
import json
import re
import zlib
from itertools import pairwise

from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.levels.writing import level_data
from dotcade.migrations import SHARE_CODE, FormatError
from dotcade.plurals import counted

_FLAGS = re.IGNORECASE | re.ASCII
_WRAPPING = re.compile(r"[\s>\u00ad\u200b]")  # With the marks of a quoted message.
# What zlib makes begins with a P. One that is cut short may end anywhere.
_START = re.compile(r"DOTCADE(\d{1,3})-(?:(\d{2,8})-(?=P|$)|\d*$)", _FLAGS)
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")  # What word processors make of a hyphen.
_NOT_BASE32 = re.compile("[^A-Z2-7]", _FLAGS)
_DAMAGED = "the share code is damaged or cut short, as it fails its checksum: copy it again"


def share_code(level: Level) -> str:
    text = json.dumps(level_data(level), ensure_ascii=False, separators=(",", ":"))
    packed = zlib.compress(text.encode(errors="backslashreplace"), 9)
    body = base64.b32encode(packed).decode().rstrip("=")
    return f"DOTCADE{SHARE_CODE.version}-{len(body)}-{body}"


def codes_in(text: str) -> list[str]:
    """They may be wrapped, in the middle of a message, or damaged."""
    text = _DASHES.sub("-", _WRAPPING.sub("", text))
    starts = [start.start() for start in _START.finditer(text)]
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def has_code(text: str) -> bool:
    return bool(codes_in(text))


def unpack_code(text: str, max_bytes: int) -> bytes:
    """The level's JSON, of which at most `max_bytes` and one more are unpacked."""
    codes = codes_in(text)
    if len(codes) != 1:
        raise LevelError(f"there are {len(codes):,} share codes in it: give one, or import them")
    start = _START.match(codes[0])
    assert start is not None
    try:
        steps = SHARE_CODE.steps_from(int(start[1]))
    except FormatError:
        raise LevelError(f"a share code of version {start[1]} needs a newer Dotcade") from None
    if start[2] is None:
        raise LevelError("the share code was cut short, right at its start")
    length = int(start[2])
    body = _NOT_BASE32.sub("", start.string[start.end() :])[:length]
    if len(body) < length:
        missing = counted(length - len(body), "character")
        raise LevelError(f"the share code was cut short, by {missing} or more: copy all of it")
    unpacker = zlib.decompressobj()
    try:
        packed = base64.b32decode(body + "=" * (-length % 8), casefold=True)
        data = unpacker.decompress(packed, max_bytes + 1)
    except ValueError, zlib.error:
        raise LevelError(_DAMAGED) from None
    if not unpacker.eof and len(data) <= max_bytes:
        raise LevelError(_DAMAGED)
    for step in steps:
        data = step(data)
    return data
