"""Watching a replay, or a bot as it plays."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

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
from dotcade.ui.screens.game_screen import GameScreen
from dotcade.ui.screens.xray import XRay
from dotcade.ui.widgets.controls import Button, Control, Timeline, do_nothing
from dotcade.ui.widgets.plain import Label, Widget

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_LEAP = 5 * TICKS_PER_SECOND
_MARK_PLACES = 400
_MARK_COLOURS = {"Won": palette.GREEN, "Lost": palette.RED}


class Viewer(GameScreen):
    """With a `live` match, the replay grows as it is watched.

    `take_over` is given the replay, a tick, and whether the X-ray is on.
    """

    inset = 88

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
        if replay.has_other_rules:
            ui.notify("This was played under other rules, so its snapshots keep it on course.")
        elif not replay.player and replay.commands:
            self.playback.seek(replay.commands[0][0] - TICKS_PER_SECOND // 2)  # Skip the waiting.

    @property
    def tick(self) -> int:
        return self.playback.game.tick

    def widgets(self) -> list[Widget]:
        canvas, replay = self.ui.canvas, self.playback.replay
        bar = canvas.row(canvas.height - self.inset, self.inset).centred(
            min(1200, canvas.width - 24), self.inset
        )
        buttons: list[tuple[int, str, Callable[[], None], str]] = [
            (76, "Back", self.back, "Esc"),
            (44, "|←", partial(self.step, -1), "A tick back  ←"),
            (76, "Play" if self.clock.paused else "Pause", self.toggle, "Space"),
            (44, "→|", partial(self.step, 1), "A tick on  →"),
            (44, "−", partial(self.change_speed, -1), "Slower  ↓"),
        ]
        widgets: list[Widget] = []
        x = 0.0
        for width, words, press, tip in buttons:
            widgets.append(Button(bar.part(x, 38, width, 40), words, press, tip=tip, key=tip))
            x += width + (18 if words in ("Back", "→|") else 6)
        time = f"{time_text(self.tick)} / {time_text(replay.ticks)}"
        right = bar.part(bar.width - 346, 38, 346, 40)
        return [
            *widgets,
            Label(bar.part(x, 38, 56, 40), f"{self.speed:g}×", 19, face="strong", align="centre"),
            Button(
                bar.part(x + 62, 38, 44, 40), "+", partial(self.change_speed, 1), tip="Faster  ↑"
            ),
            Label(bar.part(x + 122, 38, 116, 40), time, 17, MUTED, "strong"),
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
        if intent == "confirm":
            self.toggle()
        elif intent in ("left", "right"):
            self.step(1 if intent == "right" else -1)
        elif intent in ("up", "down"):
            self.change_speed(1 if intent == "up" else -1)
        else:
            super().intend(intent)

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

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, bisect_right(SPEEDS, self.speed) - 1 + by))]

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
