"""Playing a game."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from dotcade.games.setup import Setup
from dotcade.matches.match import Match
from dotcade.matches.par import has_medals
from dotcade.render.frame import Caption, Frame
from dotcade.replay.replay import Replay
from dotcade.storage.medals import MedalBook
from dotcade.ui.clock import GameClock
from dotcade.ui.context import Context
from dotcade.ui.front_end import FrontEnd
from dotcade.ui.input import keys
from dotcade.ui.input.events import FocusLost, Input, Key, Pad, Pointer
from dotcade.ui.screens.autosave import Autosave
from dotcade.ui.screens.dialogs import confirm
from dotcade.ui.screens.game_screen import GameScreen
from dotcade.ui.screens.pause import Pause, XRayPause
from dotcade.ui.screens.results import Results
from dotcade.ui.screens.xray import XRay
from dotcade.ui.widgets.controls import Button, Callback, Control
from dotcade.ui.widgets.plain import Widget

_COUNTS = 3
_COUNT_SECONDS = 0.42
_ENDING_SECONDS = 1.7  # In which to watch the last effects, before the results.


class Play(GameScreen):
    """`again` starts another game like this one, on the level that it is given."""

    notices_at = 1.0  # Clear of the player.

    def __init__(
        self,
        ui: Context,
        front_end: FrontEnd,
        autosave: Autosave,
        medals: MedalBook,
        again: Callable[[Setup], None],
        view: Callable[[Replay], None],
        is_detour: bool = False,
    ) -> None:
        match = autosave.match
        clock = GameClock(match, front_end)
        super().__init__(ui, clock, XRay(clock, ask=self._before_xray))
        self.match, self.setup, self.game = match, match.setup, match.game
        self.autosave = autosave
        self._medals = medals
        if has_medals(match.setup):
            medals.refresh()  # So that the results can tell which are new.
        self.controller = front_end.controller(match, ui.bindings)
        self._again = again
        self._view = view
        self._is_detour = is_detour  # From the designer or a replay, to which it goes back.
        self._best: int | None = None
        self._count = 0
        self._over_for = 0.0

    def on_enter(self) -> None:
        super().on_enter()
        self._best = self.autosave.take_speed(self.ui.settings.speed)
        self._count = _COUNTS + 1 if self.controller.counts_in() else 0
        self.controller.release_keys()
        self.xray.time_moved()

    def on_cover(self) -> None:
        self.autosave.save()

    def on_exit(self) -> None:
        self.match.close()
        self.autosave.finish()
        words = "The game is not saved yet. Dotcade keeps trying until you quit."
        self.autosave.once_tried(failed=partial(self.ui.notify, words))

    def live_match(self) -> Match:
        return self.match

    def kept_in(self) -> Path:
        return self.autosave.file.path

    def widgets(self) -> list[Widget]:
        corner = self.ui.canvas.part(self.ui.canvas.width - 130, 10, 118, 36)
        return [
            *self.xray_button(corner.part(0, 0, 70, 36)),
            Button(corner.part(76, 0, 42, 36), "II", self.pause),
        ]

    def frame(self) -> Frame:
        return self.clock.frame()._replace(
            caption=self._caption(), aim=self.controller.aim(), xray=self.xray.shown
        )

    def focused(self, controls: list[Control]) -> None:
        return None

    def back(self) -> None:
        if self.game.status == "playing":
            self.ui.stack.open(Pause(self, self.restart))

    def pause(self) -> None:
        """With the X-ray on, the board stays in view."""
        if self.game.status == "playing":
            menu = XRayPause if self.xray.on else Pause
            self.ui.stack.open(menu(self, self.restart))

    def restart(self) -> None:
        self.switch_to(self.setup)

    def switch_to(self, setup: Setup) -> None:
        waits = self.autosave.can_be_continued()
        self.ui.stack.close(self)
        self._again(setup)
        if waits:
            words = "The game that you left is under Continue."
            self.autosave.once_tried(saved=partial(self.ui.notify, words, good=True))

    def _before_xray(self, switch_on: Callback) -> None:
        """Seeing the future makes a game practice."""
        replay, over = self.match.replay, self.game.status != "playing"
        if over or replay.practice or not self.clock.front_end.xray_shows_the_future:
            switch_on()
            return

        def agree() -> None:
            replay.practice = True
            self.autosave.save()
            switch_on()

        words = (
            "It shows what is going to happen, so this game will be practice, with no high score."
        )
        confirm(self.ui, "Switch the X-ray on?", words, "Switch it on", agree)

    def handle(self, given: Input) -> None:
        action = self.ui.bindings.action(given)
        if self.handle_xray(given):
            return
        if isinstance(given, Pointer):
            super().handle(given)
            if not any(control.box.has(given.x, given.y) for control in self.controls()):
                self.controller.point(self._on_board(given))
        elif given == Key(keys.ESCAPE):
            self.back()
        elif isinstance(given, FocusLost):
            self.pause()
        elif isinstance(given, Key | Pad) and action is not None:
            used = self.controller.act(action, given.down, self.is_running())
            if given.down and not used and action == "pause":
                self.pause()
            elif given.down and not used and action == "restart":
                self.restart()

    def is_running(self) -> bool:
        return self._count == 0 and not self.clock.is_holding

    def _on_board(self, pointer: Pointer) -> Pointer:
        place = self.hud.placement(self.hud.board_box(self.scene_size()))
        x, y = place.on_board(pointer.x * self.ui.unit, pointer.y * self.ui.unit)
        return replace(pointer, x=x, y=y)

    def update(self, seconds: float) -> None:
        self.age += seconds
        count = max(0, math.ceil(_COUNTS - self.age / _COUNT_SECONDS))
        if self._count and count != self._count:
            self._count = count
            self.ui.cue("count" if count else "go")
        if self.game.status != "playing":
            self._over_for += 0 if self.clock.is_holding else seconds
            self.clock.run(seconds, speed=0)  # For the camera to come to rest.
            self.ui.cues += self.clock.cues()
        elif self._count == 0:
            self._run(seconds)
        self.autosave.update(seconds)
        if self._over_for > _ENDING_SECONDS:
            self.ui.stack.open(
                Results(
                    self, self.autosave, self._medals, self.switch_to, self._view, self._is_detour
                )
            )

    def _run(self, seconds: float) -> None:
        self.controller.update(seconds)
        speed = self.ui.settings.speed / 100 * self.controller.pace()
        self.clock.run(seconds, speed, self.controller.commands)
        self.ui.cues += self.clock.cues()
        if self.game.status != "playing":
            self.autosave.finish()

    def _caption(self) -> Caption:
        restart = self.ui.bindings.key_for("restart")
        hints = (*self.controller.hints(), f"Esc pauses, {restart} restarts")
        if self.match.replay.practice:
            hints = ("Practice: no high score", *hints)
        if self.xray.on:
            hints = (f"{self.ui.bindings.key_for('pause')} holds it still, to study",)
        if self.autosave.is_failing:
            hints = (*hints, "This game is not being saved")
        if thinking := self.clock.thinking_banner():
            return Caption(self._best, hints, thinking)
        if self._count:
            return Caption(self._best, hints, str(self._count), 64)
        if self.clock.is_holding:
            return Caption(self._best, hints)
        lost = self.game.status == "lost"
        return Caption(
            self._best, hints, f"{restart} starts afresh" if lost else self.controller.prompt()
        )
