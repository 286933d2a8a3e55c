"""Between an object's attributes and the fields that store them."""

from typing import Any


class Codec:
    """This one stores a value as it is."""

    def save(self, value: Any, now: int) -> Any:
        return value

    def load(self, stored: Any, now: int) -> Any:
        return stored


class Named(Codec):
    """A number that is stored as its name. `nothing` is stored as null."""

    def __init__(self, names: tuple[str, ...], nothing: int = -1) -> None:
        self._names = names
        self._nothing = nothing

    def save(self, value: int, now: int) -> str | None:
        return None if value == self._nothing else self._names[value]

    def load(self, stored: str | None, now: int) -> int:
        return self._nothing if stored is None else self._names.index(stored)


class TicksLeft(Codec):
    def save(self, value: int, now: int) -> int:
        return max(0, value - now)

    def load(self, stored: int, now: int) -> int:
        return now + stored


def save_fields(
    owner: object, codecs: list[tuple[str, Codec]], now: int, fields: dict[str, Any]
) -> None:
    for name, codec in codecs:
        fields[name] = codec.save(getattr(owner, name), now)


def load_fields(owner: object, codecs: list[tuple[str, Codec]], now: int, state: object) -> None:
    for name, codec in codecs:
        setattr(owner, name, codec.load(getattr(state, name), now))
