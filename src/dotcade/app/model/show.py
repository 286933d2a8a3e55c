"""A match, run from real time."""

from collections.abc import Callable, Sequence

from dotcade.engine.events import Event
from dotcade.engine.game import TICKS_PER_SECOND, Command
from dotcade.matches.match import Match
from dotcade.render.caption import Caption

_MOST_SECONDS = 0.1  # Of catching up in one frame. After a longer stall the game just runs late.


class Show:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.between = 0.0  # How far real time has run toward the next tick.
        self.caption = Caption()
        self.unseen: list[Event] = []  # For the painter to take.

    def run(
        self, seconds: float, speed: float = 1.0, commands: Callable[[], Sequence[Command]] = tuple
    ) -> list[Event]:
        self.between += min(seconds, _MOST_SECONDS) * speed * TICKS_PER_SECOND
        events = []
        while self.between >= 1:
            self.between -= 1
            events += self.match.step(commands())
        self.unseen += events
        return events
