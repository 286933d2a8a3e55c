"""A game with a bot or a person in each seat."""

from collections.abc import Sequence

from dotcade.engine.events import Event
from dotcade.engine.game import Bot, Command
from dotcade.games.setup import Setup
from dotcade.matches.bots import ask, make_bot


class Match:
    """`bots` names the bot of each seat from the first. Seats with None or no entry are people."""

    def __init__(self, setup: Setup, seed: int, bots: Sequence[str | Bot | None] = ()) -> None:
        self.setup = setup
        self.seed = seed
        self.game = setup.start(seed)
        self._bots = {
            seat: make_bot(setup.kind, bot, seed * self.game.seats + seat)
            for seat, bot in enumerate(bots)
            if bot is not None
        }

    def step(self, commands: Sequence[Command] = (), ticks: int = 1) -> list[Event]:
        """Play up to `ticks` ticks with the people's commands, stopping where a bot is due."""
        game = self.game
        if game.status != "playing":
            return []
        given = [*commands, *[None] * (game.seats - len(commands))]
        for seat, bot in self._bots.items():
            given[seat] = ask(bot, game, seat, self.seed) if game.has_choice(seat) else None
        return game.step_to_choice(given, ticks)

    def is_waiting_for_a_bot(self) -> bool:
        """Only a game of turns waits."""
        return self.setup.kind.takes_turns and any(map(self.game.has_choice, self._bots))

    def play_until(self, tick: int) -> None:
        while self.game.status == "playing" and self.game.tick < tick:
            self.step(ticks=tick - self.game.tick)
