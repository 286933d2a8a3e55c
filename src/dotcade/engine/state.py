"""The stored form of a game's whole state."""

from functools import cache
from typing import Annotated, Any, Literal, Self, TypeVar

import msgspec
from msgspec import NODEFAULT, Meta, Struct, field
from msgspec.structs import fields, force_setattr

from dotcade.engine.codecs import Codec, TicksLeft, load_fields, save_fields

MAX_TICKS = 2**40
T = TypeVar("T")


_MANUAL = "manual"

Ticks = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Count = Annotated[int, Meta(ge=0, le=2**40)]
Score = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Timer = Annotated[Ticks, TicksLeft()]  # The time at which something ends, stored as ticks left.
Manual = Annotated[T, _MANUAL]  # Not an attribute as it stands, so its owner saves and loads it.


class State(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Base of every part of a snapshot. A field stores the attribute of the same name.

    A field that is added later has a default, and is left out while it holds that. So old
    snapshots load, and a game that does not use the field keeps its digest.
    """

    @classmethod
    def of(cls, owner: object, now: int = 0, **manual: Any) -> Self:
        save_fields(owner, _codecs(cls), now, manual)
        return cls(**manual)

    @classmethod
    def checked(cls, data: dict[str, Any]) -> Self:
        """Raises ValueError unless the data fits."""
        return msgspec.convert(data, cls)

    def load_into(self, owner: object, now: int = 0) -> None:
        load_fields(owner, _codecs(type(self)), now, self)

    def __post_init__(self) -> None:
        # msgspec omits a value only if it is the very same object, which 0.0 or 300 need not be.
        for name, default in _defaults(type(self)):
            if getattr(self, name) == default:
                force_setattr(self, name, default)


@cache
def _codecs(state: type[State]) -> list[tuple[str, Codec]]:
    found = []
    for each in fields(state):
        notes = getattr(each.type, "__metadata__", ())
        if _MANUAL not in notes:
            found.append((each.name, next((n for n in notes if isinstance(n, Codec)), Codec())))
    return found


@cache
def _defaults(state: type[State]) -> list[tuple[str, object]]:
    return [(f.name, f.default) for f in fields(state) if f.default is not NODEFAULT]


class Snapshot(State, frozen=True):
    format: int
    rules_version: int
    fingerprint: str
    tick: Ticks
    status: Literal["playing", "won", "lost"]
    scores: list[Score]
    rng: Annotated[int, Meta(ge=1, le=2**63 - 1)] = field(name="chance")
    state: dict[str, Any]
