"""Running a match or a replay from real time."""

from collections.abc import Callable, Sequence

from dotcade.engine.events import Event
from dotcade.engine.game import TICKS_PER_SECOND, Command
from dotcade.matches.match import Match
from dotcade.render.frame import Frame
from dotcade.replay.playback import Playback
from dotcade.ui.front_end import FrontEnd

_MAX_SECONDS = 0.1  # Of catching up in one frame. After a longer stall the game just runs late.
_NEARLY_DUE = 0.999
_THINKING_SECONDS = 0.6  # After which a banner says why the game stands still.


class GameClock:
    def __init__(self, source: Match | Playback, front_end: FrontEnd) -> None:
        self.source = source
        self.front_end = front_end
        self.camera = front_end.camera()
        self.paused = False  # Whether even the effects should stand still.
        self.between = 0.0  # How far real time has run toward the next tick.
        self.thinking_for = 0.0  # Seconds that the game has been held up by a bot.
        # The view keeps its own counts, and so can tell what it has yet to show.
        self.events: list[Event] = []  # Of the latest run.
        self.runs = 0
        self.jumps = 0
        self._bot_paused_for = 0.0

    def run(
        self,
        seconds: float,
        speed: float = 1.0,
        commands: Callable[[], Sequence[Command]] | None = None,
    ) -> None:
        """Play the whole ticks that are due."""
        self.events = []
        self.runs += 1
        if self._is_pausing_for_a_bot():
            self._bot_paused_for += seconds * speed
        if not self._is_pausing_for_a_bot():
            self.between += min(seconds, _MAX_SECONDS) * speed * self.camera.pace * TICKS_PER_SECOND
        while self.between >= 1:
            if self.source.is_thinking():
                self.between, self.thinking_for = _NEARLY_DUE, self.thinking_for + seconds
                break
            self.between -= 1
            self._bot_paused_for = self.thinking_for = 0.0
            self.events += self.source.step(commands() if commands else ())
            if self._is_pausing_for_a_bot():
                self.between = 0.0
        self.camera.update(self.source.game, seconds)

    def jump(self) -> None:
        """The game is now at another moment."""
        self.between = self.thinking_for = 0.0
        self.camera = self.front_end.camera()
        self.jumps += 1

    def frame(self) -> Frame:
        return Frame(self.source.game, self.between, close_up=self.camera.close_up)

    def cues(self) -> list[str]:
        """The sounds of the latest run."""
        game = self.source.setup.kind.name
        return [f"{game}/{self.front_end.cue_for(event)}" for event in self.events]

    def thinking_banner(self) -> str:
        return "The bot is thinking…" if self.thinking_for > _THINKING_SECONDS else ""

    def _is_pausing_for_a_bot(self) -> bool:
        return self._bot_paused_for < self.front_end.bot_pause and self.source.is_bots_turn()
