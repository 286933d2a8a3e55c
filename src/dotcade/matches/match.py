"""A game with a bot or a person in each seat, and its recording."""

import random
from collections.abc import Sequence

from dotcade.engine.events import Event
from dotcade.engine.game import Bot, Command
from dotcade.games.setup import Setup
from dotcade.matches.bots import ask, bot_name, make_bot
from dotcade.replay.playback import Playback
from dotcade.replay.replay import Replay

Seating = Sequence[str | Bot | None]  # Each seat's bot. Seats with None or no entry are people's.


def fresh_seed() -> int:
    return random.randrange(10**6)


class Match:
    def __init__(self, setup: Setup, seed: int, bots: Seating = (), recorded: bool = True) -> None:
        self.setup = setup
        self.game = setup.start(seed)
        self.replay = Replay(
            setup, seed, setup.rules_version, bot_name(bots[0]) if bots and bots[0] else ""
        )
        self.bots = {
            seat: self._make_bot(bot, seed * self.game.seats + seat)
            for seat, bot in (dict(enumerate(bots)) | setup.rivals).items()
            if bot is not None
        }
        self._recorded = recorded
        if recorded:
            self.replay.seal(self.game)

    @classmethod
    def resumed(cls, replay: Replay, tick: int) -> Match:
        """People carry on, against any rival, from a moment of a replay."""
        playback = Playback(replay)
        playback.seek(tick)
        match = cls(replay.setup, replay.seed)
        match.game, match.replay = playback.game, replay.until(playback.game.tick)
        match.replay.thin()
        return match

    def step(self, commands: Sequence[Command] = (), ticks: int = 1) -> list[Event]:
        """Play up to `ticks` ticks with the people's commands, stopping where a bot is due."""
        if self.game.status != "playing":
            return []
        return self._play(self.commands_with_bots(commands), ticks)

    def commands_with_bots(self, commands: Sequence[Command]) -> list[Command]:
        game = self.game
        given = [*commands, *[None] * (game.seats - len(commands))]
        for seat, bot in self.bots.items():
            given[seat] = ask(bot, game, seat, self.replay.seed) if game.is_choosing(seat) else None
        return given

    def play_until(self, tick: int) -> None:
        while self.game.status == "playing" and self.game.tick < tick:
            self.step(ticks=tick - self.game.tick)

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

    def _make_bot(self, bot: str | Bot, seed: int) -> Bot:
        return make_bot(self.setup.kind, bot, seed)

    def _play(self, given: list[Command], ticks: int) -> list[Event]:
        game, since, spacing = self.game, self.game.tick, self.replay.spacing
        if not self._recorded:
            return game.step_to_choice(given, ticks)
        events = game.step_to_choice(given, min(ticks, spacing - since % spacing))
        self.replay.record(since, given, events, game)
        return events
