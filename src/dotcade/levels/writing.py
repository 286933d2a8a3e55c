"""Writing a level as its file has it: laid out for people to read and diff."""

import json
from functools import cache
from typing import Any

import msgspec

from dotcade.levels.level import Level, Part
from dotcade.levels.pack import Pack


def level_data(level: Level | Pack) -> dict[str, Any]:
    """Plain JSON data, the same for levels that are equal."""
    data: dict[str, Any] = _plain(level)
    return data


def level_text(level: Level) -> str:
    data = level_data(level)
    head = [_member(key, data.pop(key)) for key in ("format", "game", "name")]
    return "{" + ",\n ".join([", ".join(head), *(_member(*item) for item in data.items())]) + "}\n"


def pack_text(pack: Pack) -> str:
    head = [_member(key, value) for key, value in level_data(pack).items() if key != "levels"]
    levels = (level_text(level).rstrip().replace("\n", "\n  ") for level in pack.levels)
    members = [*head, '"levels": [\n  ' + ",\n  ".join(levels) + "\n ]"]
    return "{" + ",\n ".join(members) + "}\n"


def level_bytes(level: Level | Pack) -> bytes:
    """Half of a character, which a file may hold as an escape, is written as that escape."""
    text = pack_text(level) if isinstance(level, Pack) else level_text(level)
    return text.encode(errors="backslashreplace")


def _member(key: str, value: Any) -> str:
    start = f'"{key}": '
    if not isinstance(value, list):
        return start + json.dumps(value, ensure_ascii=False)
    gap = ",\n" + " " * (len(start) + 2)
    return f"{start}[{gap.join(json.dumps(item, ensure_ascii=False) for item in value)}]"


def _plain(value: Any) -> Any:
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if isinstance(value, Part):
        members = ((name, getattr(value, name), usual) for name, usual in _defaults(type(value)))
        return {name: _plain(member) for name, member, usual in members if member != usual}
    if isinstance(value, dict):
        return {key: _plain(value[key]) for key in sorted(value)}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


@cache
def _defaults(part: type[Part]) -> list[tuple[str, object]]:
    fields = msgspec.structs.fields(part)
    return [(f.name, {} if f.default_factory is dict else f.default) for f in fields]
