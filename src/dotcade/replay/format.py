"""A replay's file is gzip of two lines of JSON: a summary, and then the body."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.state import Score, Ticks
from dotcade.replay.failure import Failure
from dotcade.replay.replay import ReplayError
from dotcade.replay.sketches import Sketch

SUFFIX = ".replay"
MAX_MEGABYTES = 128
MAX_COMMANDS = 10_000_000
MAX_HOURS = 1000

PRINTABLE = r"\A[^\x00-\x1f\x7f-\x9f]*\Z"
Words = Annotated[str, Meta(max_length=400, pattern=PRINTABLE)]


class Summary(Struct, frozen=True):
    """What a list of replays shows, without reading the rest."""

    format: int
    rules_version: Annotated[int, Meta(ge=0, le=2**31)]
    game: Words
    level: Words
    began: Words
    played: Annotated[float, Meta(ge=0, le=2**34)]  # Seconds since 1970.
    player: Words
    speed: Annotated[int, Meta(ge=1, le=1000)]
    practice: bool
    status: Literal["playing", "won", "lost"]
    won: bool
    scores: Annotated[list[Score], Meta(min_length=1, max_length=2)]
    ticks: Ticks
    waited: Ticks
    name: Words = ""  # Of the person who played.
    stage: Ticks | None = None  # Older files do not say.
    flawless: bool = False


class Body(Struct):
    level: dict[str, Any]
    options: dict[str, Any]  # With every rule's value.
    asked: list[str]  # The rules that the player chose, as opposed to the level's own.
    seed: str  # As text, since it may be of any size.
    # Each with the ticks since the one before, which compresses far better than the tick.
    commands: list[tuple[Ticks, int, int]]
    marks: list[tuple[Ticks, Words]]
    checkpoints: Annotated[list[tuple[Ticks, Words, Any]], Meta(min_length=1)]
    spacing: Annotated[int, Meta(ge=1, le=2**40)]
    pack: Words = ""  # The name of the one that the level was chosen from.
    bots: list[tuple[int, Words]] = []  # Each one's seat and name.
    sketches: list[tuple[Ticks, int, Sketch]] = []  # Each with its tick and seat.
    failure: Failure | None = None


def enforce_length(ticks: int, commands: int) -> None:
    if ticks > MAX_HOURS * 3600 * TICKS_PER_SECOND:
        raise ReplayError(f"the game is over the limit of {MAX_HOURS:,} hours")
    if commands > MAX_COMMANDS:
        raise ReplayError(f"the game is over the limit of {MAX_COMMANDS:,} commands")


def enforce_size(size: int, megabytes: int) -> None:
    if size > megabytes * 2**20:
        raise ReplayError(f"it is over the limit of {megabytes:,} MB")
