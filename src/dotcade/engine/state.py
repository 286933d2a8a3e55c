"""The stored form of a game's whole state."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

# Raised whenever the same level, seed and commands would play out differently.
RULES_VERSION = 1
MOST_TICKS = 2**40

Ticks = Annotated[int, Meta(ge=0, le=MOST_TICKS)]
Count = Annotated[int, Meta(ge=0, le=2**40)]
Score = Annotated[int, Meta(ge=-(2**53), le=2**53)]


class State(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of every part of a snapshot."""


class Snapshot(State, frozen=True):
    format: Literal[1]
    rules_version: int
    fingerprint: str
    tick: Ticks
    status: Literal["playing", "won", "lost"]
    scores: list[Score]
    chance: Annotated[int, Meta(ge=1, le=2**63 - 1)]
    state: dict[str, Any]
