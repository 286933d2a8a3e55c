"""A recorded game."""

import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from operator import index, itemgetter
from typing import Any, NamedTuple

import msgspec

from dotcade.engine.events import Event
from dotcade.engine.game import TICKS_PER_SECOND, Command, Game, digest_of
from dotcade.engine.state import RULES_VERSION
from dotcade.games.setup import Setup

CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND
# The events that the timeline marks.
MARKED = (
    "BallCaught", "FruitEaten", "GhostEaten", "LifeLost", "LightningStruck", "Lost", "PelletEaten",
    "PlayerHurt", "RoundWon", "ShotFired", "Won",
)  # fmt: skip


class ReplayError(ValueError):
    """A replay cannot be read or played. The message names the cause."""


class Checkpoint(NamedTuple):
    tick: int
    digest: str
    packed: bytes  # The snapshot as compressed JSON, so that a long game takes little memory.

    @classmethod
    def of(cls, game: Game) -> "Checkpoint":
        snapshot = game.snapshot()
        return cls(game.tick, digest_of(snapshot), zlib.compress(msgspec.json.encode(snapshot), 1))

    def snapshot(self) -> Any:
        return msgspec.json.decode(zlib.decompress(self.packed))


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


@dataclass
class Replay:
    setup: Setup
    seed: int
    player: str = ""  # The bot that played, if one did.
    speed: int = 100  # The slowest game speed that it was played at.
    practice: bool = False  # Taken over from another replay, so it sets no high score.
    rules_version: int = RULES_VERSION
    began: str = field(default_factory=now)
    ticks: int = 0
    commands: list[tuple[int, int, int]] = field(default_factory=list)  # Tick, seat and command.
    marks: list[tuple[int, str]] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)

    @property
    def has_other_rules(self) -> bool:
        return self.rules_version != RULES_VERSION

    def record(
        self, since: int, commands: Sequence[Command], events: Iterable[Event], game: Game
    ) -> None:
        """Add a step that began on the tick `since`."""
        self.commands += [(since, s, index(c)) for s, c in enumerate(commands) if c is not None]
        self.marks += [(e.tick, type(e).__name__) for e in events if type(e).__name__ in MARKED]
        self.ticks = game.tick
        if game.tick % CHECKPOINT_TICKS == 0 or game.status != "playing":
            self.seal(game)

    def seal(self, game: Game) -> None:
        """End with a checkpoint, as a file must."""
        if not self.checkpoints or self.checkpoints[-1].tick < game.tick:
            self.checkpoints.append(Checkpoint.of(game))

    def until(self, tick: int) -> "Replay":
        """The beginning of this replay, for another game to carry on from."""
        return replace(
            self,
            ticks=tick,
            commands=self.commands[: bisect_left(self.commands, tick, key=itemgetter(0))],
            marks=self.marks[: bisect_right(self.marks, tick, key=itemgetter(0))],
            checkpoints=self.checkpoints[: bisect_right(self.checkpoints, tick, key=itemgetter(0))],
        )
