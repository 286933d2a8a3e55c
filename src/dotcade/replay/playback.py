"""Playing a replay back, from any tick."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from operator import itemgetter

from dotcade.engine.events import Event
from dotcade.engine.game import Command, Game, digest_of
from dotcade.migrations import SNAPSHOT
from dotcade.replay.replay import Checkpoint, Replay, ReplayError

_RUN_UP = 120  # Ticks played before a seek's goal while the X-ray is on, in which ghosts think.
_TICK = itemgetter(0)


class Playback:
    """`game` is replaced by another object on a seek, and wherever it strays from a snapshot.

    `is_growing` says whether a bot is still adding to the replay.
    """

    def __init__(self, replay: Replay, is_growing: Callable[[], bool] = lambda: False) -> None:
        self.replay = replay
        self._is_growing = is_growing
        self.setup = replay.setup
        self.tracing = False
        self.game = self._restored(replay.checkpoints[0])

    def seek(self, tick: int) -> None:
        tick = max(0, min(tick, self.replay.ticks))
        checkpoints = self.replay.checkpoints
        run_up = _RUN_UP if self.tracing else 0
        at = bisect_right(checkpoints, max(0, tick - run_up), key=_TICK) - 1
        self.game = self._restored(checkpoints[at])
        self.play_until(tick)

    def set_tracing(self, on: bool) -> None:
        self.tracing = on
        self.seek(self.game.tick)

    def step(self, commands: Sequence[Command] = ()) -> list[Event]:
        """One tick. People's commands count for nothing here."""
        return self.play_until(self.game.tick + 1)

    def play_until(self, tick: int) -> list[Event]:
        events: list[Event] = []
        checkpoints = self.replay.checkpoints
        while self.game.tick < min(tick, self.replay.ticks):
            at = bisect_right(checkpoints, self.game.tick, key=_TICK)
            due = checkpoints[at] if at < len(checkpoints) else None
            goal = min(tick, self.replay.ticks if due is None else due.tick)
            events += simulate(self.replay, self.game, goal)
            ended_early = self.game.tick < goal
            if due is not None and (
                ended_early or (goal == due.tick and _has_strayed(self.game, due))
            ):
                self.game = self._restored(due)
            elif ended_early:
                break
        return events

    def next_command(self) -> tuple[int, int, int] | None:
        at = bisect_left(self.replay.commands, self.game.tick, key=_TICK)
        return self.replay.commands[at] if at < len(self.replay.commands) else None

    def is_bots_turn(self) -> bool:
        return bool(self.replay.player) and self.game.has_choice(0)

    def is_thinking(self) -> bool:
        return self.game.tick >= self.replay.ticks and self._is_growing()

    def _restored(self, checkpoint: Checkpoint) -> Game:
        try:
            # What other rules made is shown, and it is for `first_difference` to object.
            snapshot = {**checkpoint.snapshot(), "fingerprint": self.setup.fingerprint}
            game = self.setup.start().restored(snapshot)
            if game.tick != checkpoint.tick:
                raise ValueError("it is of another tick")
        except (ValueError, TypeError, RecursionError) as cause:
            raise ReplayError(
                f"the snapshot at tick {checkpoint.tick} is damaged: {cause}"
            ) from None
        game.set_tracing(self.tracing)
        return game


def simulate(replay: Replay, game: Game, until: int) -> list[Event]:
    """Give a game the recorded commands, up to a tick or its end."""
    events: list[Event] = []
    commands = replay.commands
    at = bisect_left(commands, game.tick, key=_TICK)
    while game.tick < until and game.status == "playing":
        given: list[Command] = [None] * game.seats
        while at < len(commands) and commands[at][0] == game.tick:
            given[commands[at][1]] = commands[at][2]
            at += 1
        stop = min(until, commands[at][0]) if at < len(commands) else until
        events += game.step(given, stop - game.tick)
    return events


def first_difference(replay: Replay) -> tuple[int, Checkpoint] | None:
    """Play it again from the seed alone. The first checkpoint that differs, with its number."""
    game = replay.setup.start(replay.seed)
    for number, checkpoint in enumerate(replay.checkpoints):
        simulate(replay, game, checkpoint.tick)
        if not _agrees(game.digest(), checkpoint):
            return number, checkpoint
    return None


def _has_strayed(game: Game, checkpoint: Checkpoint) -> bool:
    digest = game.digest()
    return digest != checkpoint.digest and not _agrees(digest, checkpoint)


def _agrees(digest: str, checkpoint: Checkpoint) -> bool:
    """A checkpoint's digest is of its snapshot as stored, which may be in an older format."""
    try:
        stored = checkpoint.snapshot()
        whole = digest_of(stored) == checkpoint.digest
        return whole and digest_of(SNAPSHOT.migrated(stored)) == digest
    except ValueError, AttributeError, TypeError, RecursionError:
        return False
