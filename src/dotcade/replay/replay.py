"""A recorded game."""

import time
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from operator import index, itemgetter
from typing import Any, NamedTuple

import msgspec

from dotcade.engine.events import Event
from dotcade.engine.game import TICKS_PER_SECOND, Command, Game, Status, digest_of
from dotcade.games.setup import Setup
from dotcade.levels.problems import FileError
from dotcade.replay.failure import Failure
from dotcade.replay.sketches import Sketches

CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND
# Past either of these, every other checkpoint goes.
MAX_CHECKPOINTS = 1440
MAX_CHECKPOINT_BYTES = 32 * 2**20


class ReplayError(FileError):
    """A replay cannot be read, written or played. The message names the cause."""


class Checkpoint(NamedTuple):
    tick: int
    digest: str
    packed: bytes  # The snapshot as compressed JSON, so that a long game takes little memory.
    size: int  # Of that JSON.

    @classmethod
    def of(cls, game: Game) -> Checkpoint:
        snapshot = game.snapshot()
        return cls.pack(game.tick, digest_of(snapshot), snapshot)

    @classmethod
    def pack(cls, tick: int, digest: str, snapshot: Any) -> Checkpoint:
        text = msgspec.json.encode(snapshot)
        return cls(tick, digest, zlib.compress(text, 1), len(text))

    def snapshot(self) -> Any:
        return msgspec.json.decode(zlib.decompress(self.packed))


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


@dataclass
class Replay:
    setup: Setup
    seed: int
    rules_version: int
    player: str = ""  # The bot that played, if one did.
    bots: dict[int, str] = field(default_factory=dict)  # The name of each, by its seat.
    name: str = ""  # Of the person who played.
    pack: str = ""  # The name of the one that its level was chosen from.
    speed: int = 100  # The slowest game speed that it was played at.
    practice: bool = False  # It sets no high score.
    began: str = field(default_factory=now)
    played: float = field(default_factory=time.time)  # When it was last played.
    ticks: int = 0
    waited: int = 0  # Of those, how many passed while the game waited to be started.
    spacing: int = CHECKPOINT_TICKS  # The most ticks from one checkpoint to the next.
    commands: list[tuple[int, int, int]] = field(default_factory=list)  # Tick, seat and command.
    marks: list[tuple[int, str]] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    sketches: Sketches = field(default_factory=Sketches, compare=False)
    failure: Failure | None = None  # Of the bot that ended it early.
    # How it stands at its end, once it is sealed.
    status: Status = "playing"
    scores: list[int] = field(default_factory=list)
    won: bool = False
    stage: int | None = None
    flawless: bool = False

    @property
    def has_other_rules(self) -> bool:
        return self.rules_version != self.setup.rules_version

    @property
    def ticks_played(self) -> int:
        return self.ticks - self.waited

    def record(
        self, since: int, commands: Sequence[Command], events: Iterable[Event], game: Game
    ) -> None:
        """Add a step that began on the tick `since`."""
        self.commands += [(since, s, index(c)) for s, c in enumerate(commands) if c is not None]
        self.marks += [(e.tick, type(e).__name__) for e in events if e.marked]
        self.ticks = game.tick
        if game.is_waiting_to_start():
            self.waited += game.tick - since
        if game.tick % self.spacing == 0 or game.status != "playing":
            self.seal(game)
            self.thin()

    def mark_played(self) -> None:
        self.played = time.time()

    def seal(self, game: Game) -> None:
        """End with a checkpoint, as a file must."""
        self.status, self.scores, self.won = game.status, game.scores, game.players_won
        self.stage, self.flawless = game.stage_reached(), game.is_flawless()
        if not self.checkpoints or self.checkpoints[-1].tick < game.tick:
            self.checkpoints.append(Checkpoint.of(game))

    def thin(self) -> None:
        """Space the checkpoints out, so that their size is bounded however long the game."""
        while len(self.checkpoints) > 2 and (
            len(self.checkpoints) > MAX_CHECKPOINTS
            or sum(checkpoint.size for checkpoint in self.checkpoints) > MAX_CHECKPOINT_BYTES
        ):
            self.spacing *= 2
            *earlier, last = self.checkpoints
            self.checkpoints = [*(c for c in earlier if c.tick % self.spacing == 0), last]

    def until(self, tick: int) -> Replay:
        """A copy of the beginning of this replay, which further play does not change."""
        return replace(
            self,
            ticks=tick,
            waited=min(self.waited, tick),
            commands=self.commands[: bisect_left(self.commands, tick, key=itemgetter(0))],
            marks=self.marks[: bisect_right(self.marks, tick, key=itemgetter(0))],
            sketches=self.sketches.until(tick),
            checkpoints=self.checkpoints[: bisect_right(self.checkpoints, tick, key=itemgetter(0))],
        )
