"""Reading a level file."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any, get_args, get_type_hints

import msgspec

from dotcade.levels.codes import codes_in, has_code, unpack_code
from dotcade.levels.foreign import (
    has_wall,
    not_a_level,
    refuse_other_files,
    refuse_other_text,
    starts_like_json,
)
from dotcade.levels.level import MAX_NAME_CHARACTERS, Level, Part, choice_of, with_plain_credits
from dotcade.levels.maze import MazeLevel
from dotcade.levels.pack import MAX_LEVELS, Pack
from dotcade.levels.problems import LevelError, Problem, enforce_limit, is_unfit_to_show
from dotcade.levels.text_maze import parse_text_maze
from dotcade.levels.writing import level_bytes
from dotcade.migrations import LEVEL, PACK, FormatError

MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 2**20
_MAX_DEPTH = 100  # Of the rules, whose values may be anything until they are checked.
TEXT_SUFFIXES = (".lay", ".txt")


LevelTypes = Mapping[str, type[Level]]  # By the name of the game.


def read_level(path: Path, types: LevelTypes) -> tuple[Level, list[Problem]]:
    """A level, which may not be playable, and warnings about how it is written."""
    found, notes = parse_file(read_bytes(path), path.name, types)
    return _as_level(found), notes


def parse_file(data: bytes, name: str, types: LevelTypes) -> tuple[Level | Pack, list[Problem]]:
    """The file's name says whether it is a text maze, and then names the maze."""
    text, path = _text_of(data), PurePosixPath(name)
    if _holds_codes(text):
        return parse_code(text, types), []
    if path.suffix.lower() not in TEXT_SUFFIXES:
        return _parse_json(text, types), []
    refuse_other_text(text)
    if starts_like_json(text):
        raise LevelError("this looks like a JSON level: give it a name that ends in .json")
    game = next(game for game, level_type in types.items() if level_type is MazeLevel)
    name = "".join("?" if is_unfit_to_show(c) else c for c in path.stem.strip() or path.name)
    return parse_text_maze(text, name[:MAX_NAME_CHARACTERS], game)


def codes_in_file(data: bytes) -> list[str]:
    text = _text_of(data)
    return codes_in(text) if _holds_codes(text) else []


def _holds_codes(text: str) -> bool:
    return not starts_like_json(text) and has_code(text) and not has_wall(text)


def parse_code(text: str, types: LevelTypes) -> Level:
    data = unpack_code(text, MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise LevelError(f"the share code's level is over the limit of {MAX_MEGABYTES} MB")
    return parse_level(_text_of(data), types)


def parse_level(text: str, types: LevelTypes) -> Level:
    return _as_level(_parse_json(text, types))


def _as_level(found: Level | Pack) -> Level:
    if isinstance(found, Pack):
        raise LevelError("this is a pack, and not one level: import it to have its levels")
    return found


def _parse_json(text: str, types: LevelTypes) -> Level | Pack:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as cause:
        refuse_other_text(text)
        if not text.lstrip().startswith(("{", "[", "/")):
            raise not_a_level("not JSON, and a text maze's name ends in .lay or .txt") from None
        raise LevelError(
            f"not valid JSON at line {cause.lineno}, column {cause.colno}: {cause.msg}"
            + _hint(text, cause.pos)
        ) from None
    except RecursionError:
        raise LevelError("the JSON is nested too deeply") from None
    except ValueError as cause:
        raise LevelError(str(cause)) from None
    is_pack = isinstance(data, dict) and "levels" in data
    return pack_from(data, types) if is_pack else level_from(data, types)


def pack_from(data: dict[str, Any], types: LevelTypes) -> Pack:
    try:
        data = with_plain_credits(PACK.migrated(data))
    except FormatError as cause:
        raise LevelError(f"in a pack, {cause}") from None
    if not isinstance(data.get("levels"), list):
        raise LevelError('a pack\'s "levels" is a list, in [ ]')
    enforce_limit(len(data["levels"]), MAX_LEVELS, "levels in a pack")
    levels = []
    for number, each in enumerate(data["levels"]):
        try:
            levels.append(level_from(each, types))
        except LevelError as cause:
            name = f", {each['name']!r:.40}" if isinstance(each, dict) and "name" in each else ""
            raise LevelError(f"in levels[{number}]{name}: {cause}") from None
    return msgspec.structs.replace(_converted({**data, "levels": []}, Pack), levels=tuple(levels))


def level_from(data: object, types: LevelTypes) -> Level:
    if not isinstance(data, dict):
        raise LevelError("a level is a JSON object, in { }")
    if _depth_of(data.get("rules")) > _MAX_DEPTH:  # It could not be written or compared.
        raise LevelError("the JSON is nested too deeply")
    version, game = data.get("format"), data.get("game")
    known = {key for level_type in types.values() for key in _keys_of(level_type)}
    if (version is None or game is None) and (unknown := sorted(data.keys() - known)):
        raise LevelError(f"unknown key {unknown[0]!r:.40}")
    try:
        data = LEVEL.migrated(data)
    except FormatError as cause:
        raise LevelError(str(cause)) from None
    game = data["game"] = choice_of(data.get("game"), types, '"game"')
    return _converted(types[game].tidied(data), types[game])


def _converted[P: Part](data: dict[str, Any], part: type[P]) -> P:
    try:
        return msgspec.convert(data, part)
    except msgspec.ValidationError as cause:
        words = str(cause).replace("`$.", "`")
        raise LevelError(words + _keys_hint(words, part)) from None
    except UnicodeEncodeError as cause:
        raise LevelError(f"{cause.object!r:.40} has half of a character in it") from None


def _depth_of(value: object) -> int:
    depth, layer = 0, [value]
    while layer := [each for each in layer if isinstance(each, dict | list)]:
        depth += 1
        layer = [
            item for each in layer for item in (each.values() if isinstance(each, dict) else each)
        ]
    return depth


def _keys_hint(words: str, whole: type[Part]) -> str:
    if not re.match("Object contains unknown|Expected `object`", words):
        return ""
    path = re.search(r"at `([^`]*)`$", words)
    part: type[Part] | None = whole
    for key in re.findall(r"[a-z_]+", path[1] if path else ""):
        part = part and _part_type(part, key)
    return "" if part is None else f" (the keys are {', '.join(_keys_of(part))})"


def _keys_of(part: type[Part]) -> tuple[str, ...]:
    return part.__struct_fields__ + (part.shorthands if issubclass(part, Level) else ())


def _part_type(whole: type[Part], key: str) -> type[Part] | None:
    """Of the thing, or the things, under one of its keys."""
    inner = get_args(get_type_hints(whole).get(key))
    return next((t for t in inner if isinstance(t, type) and issubclass(t, Part)), None)


def _number(text: str) -> float:
    """Programs often write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _hint(text: str, at: int) -> str:
    if text[at : at + 2] in ("//", "/*"):
        return " (JSON has no comments)"
    if text[at : at + 1] in ("“", "”", "‘", "'"):  # noqa: RUF001
        return ' (JSON takes only straight double quotes: ")'
    if text.startswith(("True", "False", "None"), at):
        return " (JSON has true, false and null, in lower case)"
    if text[at : at + 1] in ("]", "}") and text[:at].rstrip().endswith(","):
        return " (JSON allows no comma after the last item)"
    return ""


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise LevelError(f"the key {key!r:.40} is given twice")
    return data


def read_bytes(path: Path) -> bytes:
    """No more than shows that it is over the limit."""
    try:
        if path.is_dir():
            raise not_a_level("a folder, and not a file in it")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as cause:
        raise LevelError(f"cannot read the file: {cause.strerror}") from None


def readable_bytes(shared: Level | Pack) -> bytes:
    """Its file, unless that would be too large to read back."""
    if isinstance(shared, Pack):
        enforce_limit(len(shared.levels), MAX_LEVELS, "levels in a pack")
    data = level_bytes(shared)
    if len(data) > MAX_BYTES:
        raise LevelError(f"its file would be over the limit of {MAX_MEGABYTES} MB")
    return data


def _text_of(data: bytes) -> str:
    refuse_other_files(data)
    if len(data) > MAX_BYTES:
        raise LevelError(f"the file is over the limit of {MAX_MEGABYTES} MB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise LevelError("the file is not UTF-8 text: save it as UTF-8") from None
