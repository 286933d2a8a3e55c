"""A match or a replay, run from real time."""

from collections.abc import Callable, Sequence

from dotcade.app.model.widgets import Box
from dotcade.engine.events import Event
from dotcade.engine.game import TICKS_PER_SECOND, Command
from dotcade.events import PegLit, PowerUsed
from dotcade.matches.match import Match
from dotcade.render.caption import Caption
from dotcade.render.xray.switches import Switches
from dotcade.replay.playback import Playback

HIGHEST_HIT = 30  # Each hit of a shot sounds a semitone higher, up to this one.
_MAX_SECONDS = 0.1  # Of catching up in one frame. After a longer stall the game just runs late.
_NEARLY_DUE = 0.999
_THINKING_SECONDS = 0.6  # After which a banner says why the game stands still.
_PONDERING_SECONDS = 1.1  # Before a bot takes its turn, so that people can follow.


class Show:
    def __init__(self, source: Match | Playback) -> None:
        self.source = source
        self.between = 0.0  # How far real time has run toward the next tick.
        self.caption = Caption()
        self.aim: int | None = None
        self.xray: Switches | None = None
        self.unseen: list[Event] = []  # For the painter to take.
        self.jumped = False  # Whether the painter's effects are of another moment.
        self.held = False  # Whether they should stand still.
        # The view sets these: the painter's slow motion, and where things are on the canvas.
        self.pace = 1.0
        self.board = (0.0, 0.0, 1.0)
        self.switch_boxes: list[Box] = []
        self.thought_for = 0.0  # Seconds that the game has been held up by a bot.
        self._pondered = 0.0

    def thinking_banner(self) -> str:
        return "The bot is thinking…" if self.thought_for > _THINKING_SECONDS else ""

    def on_board(self, x: float, y: float) -> tuple[float, float]:
        left, top, scale = self.board
        return (x - left) / scale, (y - top) / scale

    def run(
        self, seconds: float, speed: float = 1.0, commands: Callable[[], Sequence[Command]] = tuple
    ) -> list[Event]:
        if self.source.is_waiting_for_a_bot():
            self._pondered += seconds * speed
            if self._pondered < _PONDERING_SECONDS:
                return []
        self.between += min(seconds, _MAX_SECONDS) * speed * self.pace * TICKS_PER_SECOND
        events = []
        while self.between >= 1:
            if self.source.is_thinking():
                self.between, self.thought_for = _NEARLY_DUE, self.thought_for + seconds
                break
            self.between -= 1
            self._pondered = self.thought_for = 0.0
            events += self.source.step(commands())
            if self.source.is_waiting_for_a_bot():
                self.between = 0.0
        self.unseen += events
        return events


def cue_for(event: Event) -> str:
    """The sound of an event."""
    if isinstance(event, PegLit):
        return f"PegLit {min(event.number, HIGHEST_HIT)}"
    if isinstance(event, PowerUsed) and event.power == "kaboom":
        return "kaboom"
    return type(event).__name__
