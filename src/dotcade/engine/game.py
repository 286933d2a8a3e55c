"""The contract that every game keeps: commands in, events out."""

import hashlib
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, Literal, Self, SupportsFloat, SupportsIndex, cast

import msgspec
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dotcade.engine.drawing import NO_DRAWING
from dotcade.engine.events import Event, Lost, Won
from dotcade.engine.random import Random
from dotcade.engine.report import StepReport
from dotcade.engine.setup import GameSetup
from dotcade.engine.state import MAX_TICKS, Snapshot, State
from dotcade.migrations import SNAPSHOT

TICKS_PER_SECOND: Final = 60
NEVER: Final = 1 << 60

PLAYING: Final = 0
WON: Final = 1
LOST: Final = 2
type Status = Literal["playing", "won", "lost"]
_STATUSES: Final[tuple[Status, ...]] = ("playing", "won", "lost")


type Command = SupportsIndex | None


def is_compiled() -> bool:
    return not hasattr(is_compiled, "__code__")


def whole(number: SupportsIndex) -> int:
    """Compiled, an argument that is declared an `int` would refuse NumPy's integers."""
    return number if isinstance(number, int) else operator.index(number)


def ticks_in(seconds: SupportsFloat) -> int:
    return round(float(seconds) * TICKS_PER_SECOND)


def ticks_left(until: i64, now: i64) -> i64:
    if until > now:
        return until - now
    return 0


def leader(results: list[Any]) -> list[int]:
    """The seat with the best result, or none if that is shared."""
    best = max(results)
    return [results.index(best)] if results.count(best) == 1 else []


def digest_of(snapshot: dict[str, Any]) -> str:
    """The versions are left out, so that new rules change only the digests of games they change."""
    state = {
        key: value for key, value in snapshot.items() if key not in ("format", "rules_version")
    }
    return hashlib.sha256(msgspec.json.encode(state)).hexdigest()[:32]


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game in progress. `dotcade.new_game` makes one."""

    def __init__(self, setup: GameSetup, players: i64, seats: i64, seed: int) -> None:
        self.setup = setup
        self.seats = seats
        self.tick: i64 = 0
        self.outcome: i64 = PLAYING
        self.points = vec[i64]([0] * players)
        self.rng = Random(seed)
        self.silent = False  # Whether to make no events, as when nobody will ask for them.
        self.draw = NO_DRAWING
        self.report: StepReport | None = None
        self._events: list[Event] | None = None

    @property
    def status(self) -> Status:
        return _STATUSES[self.outcome]

    @property
    def scores(self) -> list[int]:
        return [int(points) for points in self.points]

    @property
    def winners(self) -> list[int]:
        """The seats that won. There are none in a draw, or until the game is over."""
        return [] if self.outcome == PLAYING else self._winners()

    @property
    def players_won(self) -> bool:
        """Whether the level is cleared, and no ghost in a seat has won in spite of that."""
        return self.outcome == WON and max(self.winners, default=0) < len(self.points)

    def has_choice(self, seat: SupportsIndex) -> bool:
        """Whether this is a tick on which the seat's bot is asked."""
        return self.is_choosing(self.checked_seat(seat))

    def step(self, commands: Sequence[Command], ticks: SupportsIndex = 1) -> list[Event]:
        """Give one command a seat (None for no input), then play `ticks` ticks."""
        self.advance(self._open_step(commands, ticks))
        return self._take_events()

    def step_to_choice(self, commands: Sequence[Command], ticks: SupportsIndex) -> list[Event]:
        """Like `step`, but stop early once any seat has a choice to make."""
        self.advance_to_choice(self._open_step(commands, ticks))
        return self._take_events()

    def advance_to_choice(self, ticks: i64) -> None:
        while ticks > 0 and self.outcome == PLAYING:
            stride = min(ticks, self._ticks_with_no_choice())
            self.advance(stride)
            ticks -= stride
            for seat in range(self.seats):
                if self.is_choosing(seat):
                    return

    def _ticks_with_no_choice(self) -> i64:
        """Until the last of them. One is always right, only slower."""
        return 1

    def describe(self) -> dict[str, Any]:
        """The state as plain JSON data."""
        shared = {"tick": self.tick, "status": self.status, "scores": self.scores}
        return {**shared, "stage": self.stage_reached(), **self._describe()}

    def copy(self, seed: SupportsIndex | None = None) -> Self:
        """An independent game with the same future or, given a seed, its own random numbers."""
        clone = self._clone()
        self._copy_basics_to(clone)
        if seed is not None:
            clone.rng.reseed(operator.index(seed))
        return clone

    def _copy_basics_to(self, clone: Game) -> None:
        clone.tick = self.tick
        clone.outcome = self.outcome
        clone.rng.state = self.rng.state
        for player in range(len(self.points)):
            clone.points[player] = self.points[player]

    def copy_onto(self, stand_in: Game) -> Game | None:
        """A copy that shares only with `stand_in`, which is this game in an equal setup.

        It is None where that would take a snapshot.
        """
        return None

    def snapshot(self) -> dict[str, Any]:
        """The whole state as versioned plain data, which `restored` takes back."""
        snapshot = Snapshot(
            format=SNAPSHOT.version,
            rules_version=self.setup.rules_version,
            fingerprint=self.setup.fingerprint,
            tick=self.tick,
            status=self.status,
            scores=self.scores,
            rng=self.rng.state,
            state=msgspec.to_builtins(self._save()),
        )
        data: dict[str, Any] = msgspec.to_builtins(snapshot)
        return data

    def restored(self, snapshot: Mapping[str, Any]) -> Game:
        """A new game at the moment of a snapshot of this level and these options."""
        return _restore(self.setup, snapshot)

    def digest(self) -> str:
        """A hash of all state, the generator included."""
        return digest_of(self.snapshot())

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.setup, self.snapshot())

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.status} at tick {self.tick}, scores {self.scores}>"

    # Each game supplies these. Compiled callers use `apply_command` and `advance` to skip the
    # checks of `step`.

    def progress(self) -> float:
        """How much of what must be cleared is gone, from 0 to 1."""
        return 1.0 if self.outcome == WON else 0.0

    def stage_reached(self) -> int:
        """From 1."""
        return 1

    def is_flawless(self) -> bool:
        """Whether it has been won without a slip, in a mode that keeps count of those."""
        return False

    def breakdown(self) -> dict[str, list[int]]:
        """Where the points came from, for each score, in a mode that keeps count of that."""
        return {}

    def tally(self) -> list[int]:
        """The rounds that each seat has won, in a match of several."""
        return []

    def set_tracing(self, on: bool) -> None:
        """Have the algorithms write down what they do, for the X-ray. It changes no state."""

    def take_trace(self, clone: Game) -> None:
        """Take over what was written down in a game that came to the same state."""

    def command_range(self, seat: i64) -> tuple[i64, i64]:
        """The lowest and highest command that a seat takes."""
        raise NotImplementedError

    def is_choosing(self, seat: i64) -> bool:
        """`has_choice`, for a seat that is known to be good."""
        raise NotImplementedError

    def is_waiting_to_start(self) -> bool:
        """Whether nothing will happen until a player makes the first move."""
        return False

    def legal(self, seat: i64) -> i64:
        """The commands that would take effect now, one bit each, or -1 for all."""
        return -1

    def act(self, action: i64) -> None:
        """One step of a learning environment, for the first seat or the one whose turn it is."""
        raise NotImplementedError

    def command_for(self, action: i64) -> i64:
        """The command that `act` gives."""
        return action

    def apply_command(self, seat: i64, command: i64) -> None:
        raise NotImplementedError

    def advance(self, ticks: i64) -> None:
        raise NotImplementedError

    def _winners(self) -> list[int]:
        return [0] if self.outcome == WON else []

    def _describe(self) -> dict[str, Any]:
        described: dict[str, Any] = msgspec.to_builtins(self._save())
        return described

    def _clone(self) -> Self:
        """A game with a copy of the state that the subclass adds. Override it for speed."""
        clone: Any = self.setup.start()
        clone.tick = self.tick
        clone._load(msgspec.to_builtins(self._save()))
        return cast("Self", clone)

    def _save(self) -> State:
        raise NotImplementedError

    def _load(self, state: dict[str, Any]) -> None:
        raise NotImplementedError

    def end(self, outcome: i64) -> None:
        """With WON or LOST."""
        self.outcome = outcome
        if not self.silent:
            self.emit(Won(self.tick) if outcome == WON else Lost(self.tick))

    def emit(self, event: Event) -> None:
        """Test `silent` first, so that a silent game does not even make the event."""
        if self._events is None:
            self._events = [event]
        else:
            self._events.append(event)

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, None
        return [] if events is None else events

    def _open_step(self, commands: Sequence[Command], ticks: SupportsIndex) -> i64:
        """Check a whole call before acting on any of it. Returns the ticks to play."""
        count = whole(ticks)
        if not 0 <= count <= MAX_TICKS:
            raise ValueError(f"ticks must be from 0 to {MAX_TICKS}, not {count}")
        try:
            given = len(commands)
        except TypeError:
            raise ValueError(f"give a list with one command a seat, not {commands!r}") from None
        if given != self.seats:
            raise ValueError(f"give one command a seat: {self.seats}, not {given}")
        if given > 1:
            for seat, command in enumerate(commands):
                self.checked(seat, command)
        self._events = None
        if self.outcome != PLAYING:
            count = 0
        for seat, command in enumerate(commands):
            number = self.checked(seat, command)
            if number is not None and count:
                self.apply_command(seat, number)
        return count

    def checked_seat(self, seat: SupportsIndex) -> i64:
        number = whole(seat)
        if not 0 <= number < int(self.seats):
            raise ValueError(f"there is no seat {number}")
        return number

    def checked(self, seat: i64, command: Command) -> int | None:
        if command is None:
            return None
        low, high = self.command_range(seat)
        try:
            number = whole(command)
            if int(low) <= number <= int(high):
                return number
        except TypeError:
            pass
        raise ValueError(
            f"seat {seat} takes None or a whole number from {low} to {high}, not {command!r}"
        )


type Bot = Callable[[Any, int], Command]


def _restore(setup: GameSetup, data: Mapping[str, Any]) -> Game:
    snapshot = msgspec.convert(SNAPSHOT.migrated(data), Snapshot)
    game: Game = setup.start(0)
    if snapshot.fingerprint != setup.fingerprint or len(snapshot.scores) != len(game.points):
        raise ValueError("the snapshot is of another level, or of other options")
    game.tick = snapshot.tick
    game.outcome = _STATUSES.index(snapshot.status)
    game.points = vec[i64](snapshot.scores)
    game.rng.state = snapshot.rng
    game._load(snapshot.state)
    return game
