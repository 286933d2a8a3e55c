"""The stored form of a game's whole state."""

from functools import cache
from typing import Annotated, Any, Literal

from msgspec import NODEFAULT, Meta, Struct, field
from msgspec.structs import fields, force_setattr

MAX_TICKS = 2**40

Ticks = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Count = Annotated[int, Meta(ge=0, le=2**40)]
Score = Annotated[int, Meta(ge=-(2**53), le=2**53)]


class State(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Base of every part of a snapshot.

    A field that is added later has a default, and is left out while it holds that. So old
    snapshots load, and a game that does not use the field keeps its digest.
    """

    def __post_init__(self) -> None:
        # msgspec omits a value only if it is the very same object, which 0.0 or 300 need not be.
        for name, default in _defaults(type(self)):
            if getattr(self, name) == default:
                force_setattr(self, name, default)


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
