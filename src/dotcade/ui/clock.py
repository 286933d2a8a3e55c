"""Running a match or a replay from real time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dotcade.engine.events import Event
from dotcade.engine.game import TICKS_PER_SECOND, Command, Game
from dotcade.matches.match import Match
from dotcade.render.frame import Frame, Moment, bots_at
from dotcade.replay.playback import Playback
from dotcade.ui.front_end import FrontEnd

FOLLOWABLE_SPEED = 2  # Above it, a replay has no sounds and does not stand still.
_MAX_SECONDS = 0.1  # Of catching up in one frame. After a longer stall the game just runs late.
_NEARLY_DUE = 0.999
_THINKING_SECONDS = 0.6  # After which a banner says why the game stands still.


@dataclass
class _Holding:
    event: Event
    seconds: float
    game: Game  # To show.
    later: list[Event]  # Those that followed on its tick, which wait until it is over.
    age: float = 0.0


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
        self._holding: _Holding | None = None

    @property
    def is_holding(self) -> bool:
        return self._holding is not None

    def run(
        self,
        seconds: float,
        speed: float = 1.0,
        commands: Callable[[], Sequence[Command]] | None = None,
    ) -> None:
        """Play the whole ticks that are due."""
        self.events, self.camera.cue = [], ""
        self.runs += 1
        if self._holding is not None:
            self._hold(self._holding, seconds * max(1.0, speed))
            return
        if self._is_pausing_for_a_bot():
            self._bot_paused_for += seconds * speed
        if not self._is_pausing_for_a_bot():
            self.between += min(seconds, _MAX_SECONDS) * speed * self.camera.pace * TICKS_PER_SECOND
        while self.between >= 1:
            if self.source.is_thinking():
                self.between, self.thinking_for = _NEARLY_DUE, self.thinking_for + seconds
                break
            self.between -= 1
            self.thinking_for = 0.0
            self._step(commands() if commands else (), may_hold=speed <= FOLLOWABLE_SPEED)
            if not self.source.is_bots_turn():  # One that lets ticks pass gets one pause a turn.
                self._bot_paused_for = 0.0
            if self.is_holding or self._is_pausing_for_a_bot():
                self.between = 0.0
        self.camera.update(self.source.game, seconds)

    def _step(self, commands: Sequence[Command], may_hold: bool) -> None:
        holds = self.front_end.holds if may_hold else {}
        looks_back = any(hold.shows_before for hold in holds.values())
        before = self.source.game.copy() if looks_back else self.source.game
        events = self.source.step(commands)
        if held := [event for event in events if type(event) in holds]:
            event = max(held, key=lambda each: holds[type(each)].seconds)
            hold, after = holds[type(event)], events.index(held[-1]) + 1
            before.take_trace(self.source.game)
            shown = before if hold.shows_before else self.source.game
            self._holding = _Holding(event, hold.seconds, shown, events[after:])
            del events[after:]
        self.events += events

    def _hold(self, holding: _Holding, seconds: float) -> None:
        holding.age += seconds
        if holding.age >= holding.seconds:
            self.events, self._holding = holding.later, None

    def jump(self) -> None:
        """The game is now at another moment."""
        self.between = self.thinking_for = 0.0
        self.camera = self.front_end.camera()
        self.jumps += 1
        self._holding = None

    def frame(self) -> Frame:
        game = self._holding.game if self._holding else self.source.game
        bots = bots_at(self.source.replay, game.tick)
        if holding := self._holding:
            return Frame(
                game, moment=Moment(holding.event, holding.age / holding.seconds), bots=bots
            )
        return Frame(game, self.between, close_up=self.camera.close_up, bots=bots)

    def cues(self) -> list[str]:
        """The sounds of the latest run."""
        game = self.source.setup.kind.name
        cues = [*map(self.front_end.cue_for, self.events), self.camera.cue]
        return [f"{game}/{cue}" for cue in cues if cue]

    def thinking_banner(self) -> str:
        return "The bot is thinking…" if self.thinking_for > _THINKING_SECONDS else ""

    def _is_pausing_for_a_bot(self) -> bool:
        pause = self.front_end.bot_pause(self.source.game)
        return self._bot_paused_for < pause and self.source.is_bots_turn()
