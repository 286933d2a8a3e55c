"""Watching a replay, or a bot as it plays."""

from collections.abc import Callable

from dotcade import palette
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.matches.match import Match
from dotcade.palette import MUTED, Colour
from dotcade.render.frame import Caption, Frame
from dotcade.render.layout import Box
from dotcade.render.wording import time_text
from dotcade.render.xray.switches import Switches
from dotcade.replay.playback import Playback
from dotcade.replay.replay import Replay
from dotcade.ui.clock import FOLLOWABLE_SPEED, GameClock
from dotcade.ui.context import Context
from dotcade.ui.front_end import FrontEnd
from dotcade.ui.input import keys
from dotcade.ui.input.events import Input, Key, Pad, Pointer, Repeat, is_press
from dotcade.ui.screens import transport
from dotcade.ui.screens.failure_card import card_height, failure_card
from dotcade.ui.screens.game_screen import GameScreen
from dotcade.ui.screens.xray import XRay
from dotcade.ui.widgets.controls import Button, Control, Timeline, do_nothing
from dotcade.ui.widgets.plain import Label, Widget

_LEAP = 5 * TICKS_PER_SECOND
_MARK_PLACES = 400
_MARK_COLOURS = {"Won": palette.GREEN, "Lost": palette.RED}


class Viewer(GameScreen):
    """With a `live` match, the replay grows as it is watched.

    `take_over` is given the replay, a tick, and whether the X-ray is on.
    """

    inset = transport.HEIGHT

    def __init__(
        self,
        ui: Context,
        front_end: FrontEnd,
        replay: Replay,
        take_over: Callable[[Replay, int, bool], None],
        xray: Switches | None,
        live: Match | None,
    ) -> None:
        self.playback = Playback(replay, self._is_growing)
        clock = GameClock(self.playback, front_end)
        super().__init__(ui, clock, XRay(clock, xray))
        self._take_over = take_over
        self._mark_colours = {**_MARK_COLOURS, **front_end.mark_colours}
        self.speed = 1.0
        self._live = live
        self._over_for = 0.0
        self._marks: tuple[tuple[int, int], frozenset[tuple[int, Colour]]] = ((0, 0), frozenset())
        if replay.failure:
            self.inset += card_height(replay.failure)
            self.step(replay.ticks)
        elif replay.has_other_rules:
            ui.notify("This was played under other rules, so its snapshots keep it on course.")
        elif not replay.player and replay.commands:
            self.playback.seek(replay.commands[0][0] - TICKS_PER_SECOND // 2)  # Skip the waiting.

    @property
    def tick(self) -> int:
        return self.playback.game.tick

    def widgets(self) -> list[Widget]:
        canvas, replay = self.ui.canvas, self.playback.replay
        bar = transport.transport_bar(canvas)
        buttons, x = transport.transport(bar, self, self.clock.paused, "tick")
        time = f"{time_text(self.tick)} / {time_text(replay.ticks)}"
        right = bar.part(bar.width - 346, 38, 346, 40)
        return [
            *(failure_card(bar, replay) if replay.failure else []),
            *buttons,
            Label(bar.part(x, 38, 116, 40), time, 17, MUTED, "strong"),
            *(self.xray.search_buttons(right.part(0, 0, 140, 40)) if self.clock.paused else []),
            *self.xray_button(right.part(152, 0, 76, 40), self.ui.bindings.key_for("xray")),
            Button(
                right.part(234, 0, 112, 40),
                "Take over",
                self.take_over,
                tip="Play on from here  Enter",
            ),
            self._timeline(bar.row(2, 32)),
        ]

    def _timeline(self, box: Box) -> Timeline:
        replay = self.playback.replay
        end = max(1, replay.ticks)
        # A live game's end moves on every tick, which is far finer than the marks can show.
        state = (len(replay.marks), end // 20)
        if self._marks[0] != state:
            colours = self._mark_colours
            self._marks = (
                state,
                frozenset(
                    (tick * _MARK_PLACES // end, colours.get(name, palette.CREAM))
                    for tick, name in replay.marks
                ),
            )
        marks = self._marks[1]
        return Timeline(
            box, "Timeline", do_nothing, self.tick, 0, end, 1, self.seek, marks, _MARK_PLACES
        )

    def focused(self, controls: list[Control]) -> None:
        return None

    def handle(self, given: Input) -> None:
        action = self.ui.bindings.action(given)
        if self.handle_xray(given):
            return
        if action == "pause" and is_press(given):
            self.toggle()
        elif given in (Key(keys.ENTER), Key(keys.KEYPAD_ENTER)) or _is_pressed(given, "x"):
            self.take_over()
        elif given == Key(keys.PAGE_UP) or _is_pressed(given, "shoulder left"):
            self.seek(self.tick - _LEAP)
        elif given == Key(keys.PAGE_DOWN) or _is_pressed(given, "shoulder right"):
            self.seek(self.tick + _LEAP)
        elif isinstance(given, Key | Pad | Pointer | Repeat):
            super().handle(given)

    def intend(self, intent: keys.Intent) -> None:
        if intent == "back":
            super().intend(intent)
        else:
            transport.follow_intent(self, intent)

    def toggle(self) -> None:
        if self._is_over():
            self.seek(0)
        self.clock.paused = not self.clock.paused
        self.xray.time_moved()

    def step(self, ticks: int) -> None:
        self.clock.paused = True
        self.seek(self.tick + ticks)

    def seek(self, tick: int) -> None:
        self.playback.seek(tick)
        self.clock.jump()
        self.xray.time_moved()

    def take_over(self) -> None:
        if self.playback.game.status != "playing":
            self.ui.notify("The game is over here. Go back a little to take over.")
            return
        self.clock.paused = True
        self._take_over(self.playback.replay, self.tick, self.xray.on)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._play_ahead(round(self.speed * 6) + 2)
        if not self.clock.paused:
            self.clock.run(seconds, self.speed)
            if self.speed <= FOLLOWABLE_SPEED:
                self.ui.cues += self.clock.cues()
        if self._is_over():
            self.clock.between = 0.0
            self._over_for += seconds
            self.clock.paused = self.clock.paused or self._over_for > 2
        else:
            self._over_for = 0.0

    def frame(self) -> Frame:
        coming, player = self.playback.next_command(), self.playback.replay.player
        hint = f"Played by {player}" if player else "A replay"
        return self.clock.frame()._replace(
            caption=Caption(hints=(hint,), banner=self.clock.thinking_banner()),
            aim=coming[2] if coming and self.playback.game.has_choice(coming[1]) else None,
            xray=self.xray.shown,
        )

    def live_match(self) -> Match | None:
        return self._live

    def on_exit(self) -> None:
        if self._live is not None:
            self._live.close()

    def _is_growing(self) -> bool:
        return self._live is not None and self._live.game.status == "playing"

    def _is_over(self) -> bool:
        return not self._is_growing() and self.tick >= self.playback.replay.ticks

    def _play_ahead(self, ticks: int) -> None:
        if self._live is not None:
            self._live.play_until(self.tick + ticks)


def _is_pressed(given: Input, button: str) -> bool:
    return isinstance(given, Pad) and given.down and given.button == button
