"""A game with a bot or a person in each seat, and its recording."""

from collections.abc import Sequence

from dotcade.engine.events import Event
from dotcade.engine.game import Bot, Command
from dotcade.games.setup import Setup
from dotcade.matches.bots import ask, bot_name, make_bot
from dotcade.replay.playback import Playback
from dotcade.replay.replay import CHECKPOINT_TICKS, Replay

Seating = Sequence[str | Bot | None]  # Each seat's bot. Seats with None or no entry are people's.


class Match:
    def __init__(self, setup: Setup, seed: int, bots: Seating = (), recorded: bool = True) -> None:
        self.setup = setup
        self.game = setup.start(seed)
        self.replay = Replay(setup, seed, bot_name(bots[0]) if bots and bots[0] else "")
        self.bots = {
            seat: make_bot(setup.kind, bot, seed * self.game.seats + seat)
            for seat, bot in enumerate(bots)
            if bot is not None
        }
        self._recorded = recorded
        if recorded:
            self.replay.seal(self.game)

    @classmethod
    def resumed(cls, replay: Replay, tick: int) -> "Match":
        """People carry on from a moment of a replay."""
        playback = Playback(replay)
        playback.seek(tick)
        match = cls(replay.setup, replay.seed)
        match.game, match.replay = playback.game, replay.until(playback.game.tick)
        return match

    def step(self, commands: Sequence[Command] = (), ticks: int = 1) -> list[Event]:
        """Play up to `ticks` ticks with the people's commands, stopping where a bot is due."""
        game, since = self.game, self.game.tick
        if game.status != "playing":
            return []
        given = [*commands, *[None] * (game.seats - len(commands))]
        for seat, bot in self.bots.items():
            given[seat] = ask(bot, game, seat, self.replay.seed) if game.has_choice(seat) else None
        if not self._recorded:
            return game.step_to_choice(given, ticks)
        events = game.step_to_choice(given, min(ticks, CHECKPOINT_TICKS - since % CHECKPOINT_TICKS))
        self.replay.record(since, given, events, game)
        return events

    def play_until(self, tick: int) -> None:
        while self.game.status == "playing" and self.game.tick < tick:
            self.step(ticks=tick - self.game.tick)

    def is_waiting_for_a_bot(self) -> bool:
        """Only a game of turns waits."""
        return self.setup.kind.takes_turns and any(map(self.game.has_choice, self.bots))

    def explain(self, on: bool) -> None:
        """Switch the X-ray's records on or off. What came just before is replayed to fill them."""
        self.game.explain(on)
        if on and self._recorded:
            playback = Playback(self.replay)
            playback.explaining = True
            playback.seek(self.game.tick)
            self.game.explain_like(playback.game)

    def sealed_replay(self) -> Replay:
        self.replay.seal(self.game)
        return self.replay
