"""Watching a replay, or a bot as it plays."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dotcade.app.model import keys
from dotcade.app.model.inputs import Input, Key, Pad, Pointer, Repeat, is_press
from dotcade.app.model.screen import Screen
from dotcade.app.model.show import Show, cue_for
from dotcade.app.model.widgets import Box, Button, Control, Label, Timeline, Widget
from dotcade.app.model.xray import XRay
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.matches.match import Match
from dotcade.palette import MUTED
from dotcade.render.caption import Caption
from dotcade.render.wording import clock_face
from dotcade.render.xray.switches import Switches
from dotcade.replay.playback import Playback
from dotcade.replay.replay import Replay

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_LEAP = 5 * TICKS_PER_SECOND
_MARK_PLACES = 400


class Viewer(Screen):
    """With a `live` match, the replay grows as it is watched."""

    backdrop = "scene"
    inset = 88
    show: Show

    def __init__(
        self, arcade: "Arcade", replay: Replay, xray: Switches | None, live: Match | None = None
    ) -> None:
        super().__init__(arcade)
        self.playback = Playback(replay, self._is_growing)
        self.show = Show(self.playback)
        self.xray = XRay(self.show, xray)
        self.speed = 1.0
        self._live = live
        self._over_for = 0.0
        self._marks: tuple[tuple[int, int], frozenset[tuple[int, str]]] = ((0, 0), frozenset())
        if replay.has_other_rules:
            arcade.notify("This was played under other rules, so its snapshots keep it on course.")
        elif not replay.player and replay.commands:
            self.playback.seek(replay.commands[0][0] - TICKS_PER_SECOND // 2)  # Skip the waiting.

    @property
    def tick(self) -> int:
        return self.playback.game.tick

    def widgets(self) -> list[Widget]:
        canvas, replay = self.arcade.canvas, self.playback.replay
        bar = canvas.row(canvas.height - self.inset, self.inset).centred(
            min(1200, canvas.width - 24), self.inset
        )
        buttons: list[tuple[int, str, Callable[[], None], str]] = [
            (76, "Back", self.back, "Esc"),
            (44, "|←", partial(self.step, -1), "A tick back  ←"),
            (76, "Play" if self.show.held else "Pause", self.toggle, "Space"),
            (44, "→|", partial(self.step, 1), "A tick on  →"),
            (44, "−", partial(self.change_speed, -1), "Slower  ↓"),
        ]
        widgets: list[Widget] = []
        x = 0.0
        for width, words, press, tip in buttons:
            widgets.append(Button(bar.part(x, 38, width, 40), words, press, tip=tip, key=tip))
            x += width + (18 if words in ("Back", "→|") else 6)
        time = f"{clock_face(self.tick)} / {clock_face(replay.ticks)}"
        right = bar.part(bar.width - 346, 38, 346, 40)
        return [
            *widgets,
            Label(bar.part(x, 38, 56, 40), f"{self.speed:g}×", 19, face="strong", align="centre"),
            Button(
                bar.part(x + 62, 38, 44, 40), "+", partial(self.change_speed, 1), tip="Faster  ↑"
            ),
            Label(bar.part(x + 122, 38, 116, 40), time, 17, MUTED, "strong"),
            *(self.xray.search_buttons(right.part(0, 0, 140, 40)) if self.show.held else []),
            Button(
                right.part(152, 0, 76, 40),
                "X-ray",
                self.xray.toggle,
                self.xray.on,
                tip=self.arcade.key_for("xray"),
            ),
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
            self._marks = (
                state,
                frozenset((t * _MARK_PLACES // end, name) for t, name in replay.marks),
            )
        marks = self._marks[1]
        return Timeline(
            box, "Timeline", tuple, self.tick, 0, end, 1, self.seek, marks, _MARK_PLACES
        )

    def focused(self, controls: list[Control]) -> None:
        return None

    def handle(self, given: Input) -> None:
        action = self.arcade.bindings.action(given)
        if self.xray.handle(given, action) or (self.show.held and self.xray.handle_still(given)):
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
        self.show.held = not self.show.held
        self.xray.time_moved()

    def step(self, ticks: int) -> None:
        self.show.held = True
        self.seek(self.tick + ticks)

    def seek(self, tick: int) -> None:
        self.playback.seek(tick)
        self.show.between = self.show.thought_for = 0.0
        self.show.jumped = True
        self.xray.time_moved()

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, bisect_right(SPEEDS, self.speed) - 1 + by))]

    def take_over(self) -> None:
        if self.playback.game.status != "playing":
            self.arcade.notify("The game is over here. Go back a little to take over.")
            return
        self.show.held = True
        replay, tick = self.playback.replay, self.tick
        self.arcade.practise(lambda: Match.resumed(replay, tick), listed=True, xray=self.xray.on)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._play_ahead(round(self.speed * 6) + 2)
        if not self.show.held:
            for event in self.show.run(seconds, self.speed):
                if self.speed <= 2:
                    self.arcade.cue(cue_for(event))
        if self._is_over():
            self.show.between = 0.0
            self._over_for += seconds
            self.show.held = self.show.held or self._over_for > 2
        else:
            self._over_for = 0.0
        coming = self.playback.next_command()
        self.show.aim = coming[2] if coming and self.playback.game.has_choice(0) else None
        player = self.playback.replay.player
        self.show.caption = Caption(
            hints=(f"Played by {player}" if player else "A replay",),
            banner=self.show.thinking_banner(),
        )

    def leave(self) -> None:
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
