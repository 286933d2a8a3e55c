"""A game with a bot or a person in each seat, and its recording."""

import random
from collections.abc import Sequence
from dataclasses import replace

from mypy_extensions import mypyc_attr

from dotcade.engine.events import Event
from dotcade.engine.game import PLAYING, Bot, Command
from dotcade.games.setup import Setup
from dotcade.matches.bots import THINK_SECONDS, Bots, SeatedBots, bot_name
from dotcade.matches.logbook import Logbook
from dotcade.replay.failure import Failure
from dotcade.replay.playback import Playback
from dotcade.replay.replay import Replay
from dotcade.replay.sketches import Sketches

Seating = Sequence[str | Bot | None]  # Each seat's bot. Seats with None or no entry are people's.


def fresh_seed() -> int:
    return random.randrange(10**6)


@mypyc_attr(allow_interpreted_subclasses=True)
class Match:
    def __init__(
        self,
        setup: Setup,
        seed: int,
        bots: Seating = (),
        recorded: bool = True,
        logbook: Logbook | None = None,
    ) -> None:
        self.setup = setup
        self.game = setup.start(seed)
        seated = dict(enumerate(bots)) | setup.rivals
        self.bots = {seat: bot for seat, bot in seated.items() if bot is not None}
        self._bots_seats = list(self.bots)
        self.replay = Replay(setup, seed, setup.rules_version)
        self.think_seconds = THINK_SECONDS  # For each answer, where bots are in another process.
        self._recorded = recorded
        self._logbook = logbook
        self._seated = self._seat_bots()
        if recorded:
            self.name_bots({seat: bot_name(bot) for seat, bot in self.bots.items()})
            self.replay.seal(self.game)

    @classmethod
    def resumed(cls, replay: Replay, tick: int) -> Match:
        """People carry on, against any rival, from a moment of a replay."""
        playback = Playback(replay)
        playback.seek(tick)
        match = cls(replay.setup, replay.seed)
        beginning = replay.until(playback.game.tick)
        match.game = playback.game
        match.replay = replace(beginning, bots=match.replay.bots, sketches=Sketches(), failure=None)
        match.replay.thin()
        return match

    def name_bots(self, names: dict[int, str]) -> None:
        self.replay.bots, self.replay.player = names, names.get(0, "")

    def step(self, commands: Sequence[Command] = (), ticks: int = 1) -> list[Event]:
        """Play up to `ticks` ticks with the people's commands, stopping where a bot is due."""
        game, seated = self.game, self._seated
        if game.outcome != PLAYING:
            return []
        given: list[Command] = [None] * game.seats
        if commands:
            given[: len(commands)] = commands
        since = game.tick
        for seat in self._bots_seats:
            given[seat] = seated.ask(game, seat) if game.is_choosing(seat) else None
        events = self.play(given, ticks)
        seated.follow(given, game.tick - since)
        return events

    def play(self, given: list[Command], ticks: int) -> list[Event]:
        """`step`, with a command for every seat."""
        if not self._recorded:
            return self.game.step_to_choice(given, ticks)
        game, since, spacing = self.game, int(self.game.tick), self.replay.spacing
        events = game.step_to_choice(given, min(ticks, spacing - since % spacing))
        self.replay.record(since, given, events, game)
        return events

    def play_until(self, tick: int) -> None:
        while self.game.outcome == PLAYING and self.game.tick < tick:
            self.step(ticks=tick - self.game.tick)

    def bot_in(self, seat: int) -> Bot:
        assert isinstance(self._seated, SeatedBots)
        return self._seated.bots[seat]

    def has_one_person(self) -> bool:
        return self.game.seats - len(self.bots) == 1

    def is_bots_turn(self) -> bool:
        return any(map(self.game.is_choosing, self.bots))

    def is_thinking(self) -> bool:
        """Whether the game cannot go on until a bot has answered."""
        return False

    def set_tracing(self, on: bool) -> None:
        """Switch the X-ray's records on or off. What came just before is replayed to fill them."""
        self.game.set_tracing(on)
        if on and self._recorded:
            playback = Playback(self.replay)
            playback.tracing = True
            playback.seek(self.game.tick)
            self.game.take_trace(playback.game)

    def sealed_replay(self) -> Replay:
        """The game so far, which further play does not change."""
        replay = self.replay.until(self.game.tick)
        replay.seal(self.game)
        return replay

    def close(self) -> None:
        """The bots are no longer needed."""

    def interrupt(self) -> Failure | None:
        """Stop a user's bot that is thinking, and say where it was."""
        return None

    def _seat_bots(self) -> Bots:
        keep = self._keep_sketch if self._recorded else None
        return SeatedBots(self.setup, self.replay.seed, self.game, self.bots, keep, self._logbook)

    def _keep_sketch(self, seat: int, packed: bytes) -> None:
        if self.replay.sketches.add(self.game.tick, seat, packed) and self._logbook is not None:
            self._logbook.write((seat, packed.decode()))
