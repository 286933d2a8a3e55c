"""Playing a game."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from dotcade.app.model import keys
from dotcade.app.model.aiming import Aiming
from dotcade.app.model.dialogs import confirm
from dotcade.app.model.hands import Hands
from dotcade.app.model.inputs import Away, Input, Key, Pad, Pointer
from dotcade.app.model.keeper import Keeper
from dotcade.app.model.pause import Pause, Still
from dotcade.app.model.results import Results
from dotcade.app.model.screen import Screen
from dotcade.app.model.show import Show, cue_for
from dotcade.app.model.steering import Steering
from dotcade.app.model.widgets import Button, Control, Widget
from dotcade.app.model.xray import XRay
from dotcade.games.setup import Setup
from dotcade.matches.match import Match
from dotcade.render.caption import Caption

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_COUNTS = 3
_COUNT_SECONDS = 0.42
_ENDING_SECONDS = 1.7  # In which to watch the last effects, before the results.


class Play(Screen):
    """`again` starts another game like this one, on the level that it is given."""

    backdrop = "scene"
    show: Show

    def __init__(
        self,
        arcade: "Arcade",
        match: Match,
        again: Callable[[Setup], None],
        listed: bool = True,
        continues: Path | None = None,
    ) -> None:
        super().__init__(arcade)
        self.match, self.setup, self.game = match, match.setup, match.game
        self.show = Show(match)
        self.xray = XRay(self.show, ask=self._before_xray)
        self.keeper = Keeper(arcade, match, listed, continues)
        self.is_detour = False  # From the designer or a replay, to which it goes back.
        self.hands: Hands = (Aiming if self.setup.kind.takes_turns else Steering)(arcade, self.show)
        self._again = again
        self._best: int | None = None
        self._count = 0
        self._over_for = 0.0

    def arrive(self) -> None:
        super().arrive()
        self._best = self.keeper.take_speed()
        self._count = _COUNTS + 1 if self.hands.counts_in else 0
        self.hands.let_go()
        self.xray.time_moved()

    def cover(self) -> None:
        self.keeper.save()

    def leave(self) -> None:
        self.match.close()
        self.keeper.finish()
        self.arcade.saver.wait()  # The screen behind may list it.
        if self.keeper.is_failing:
            self.arcade.notify("The game is not saved yet. Dotcade keeps trying until you quit.")

    def kept_in(self) -> Path:
        return self.keeper.file.path

    def widgets(self) -> list[Widget]:
        corner = self.arcade.canvas.part(self.arcade.canvas.width - 130, 10, 118, 36)
        return [
            Button(corner.part(0, 0, 70, 36), "X-ray", self.xray.toggle, self.xray.on),
            Button(corner.part(76, 0, 42, 36), "II", self.pause),
        ]

    def focused(self, controls: list[Control]) -> None:
        return None

    def back(self) -> None:
        if self.game.status == "playing":
            self.arcade.open(Pause(self.arcade, self))

    def pause(self) -> None:
        """With the X-ray on, the board stays in view."""
        if self.game.status == "playing":
            self.arcade.open((Still if self.xray.on else Pause)(self.arcade, self))

    def restart(self) -> None:
        self.replace(self.setup)

    def replace(self, setup: Setup) -> None:
        waits = self.keeper.can_be_continued()
        self.arcade.close(self)
        self._again(setup)
        if waits and not self.keeper.is_failing:
            self.arcade.notify("The game that you left is under Continue.", good=True)

    def _before_xray(self, switch_on: Callable[[], None]) -> None:
        """Seeing the future makes a game practice."""
        replay, over = self.match.replay, self.game.status != "playing"
        if over or replay.practice or not self.setup.kind.xray_shows_the_future:
            switch_on()
            return

        def agree() -> None:
            replay.practice = True
            self.keeper.save()
            switch_on()

        words = (
            "It shows what is going to happen, so this game will be practice, with no high score."
        )
        confirm(self.arcade, "Switch the X-ray on?", words, "Switch it on", agree)

    def handle(self, given: Input) -> None:
        action = self.arcade.bindings.action(given)
        if self.xray.handle(given, action):
            return
        if isinstance(given, Pointer):
            super().handle(given)
            if not any(control.box.has(given.x, given.y) for control in self.controls()):
                self.hands.point(given)
        elif given == Key(keys.ESCAPE):
            self.back()
        elif isinstance(given, Away):
            self.pause()
        elif isinstance(given, Key | Pad) and action is not None:
            used = self.hands.act(action, given.down, self._count == 0)
            if given.down and not used and action in ("pause", "restart"):
                (self.pause if action == "pause" else self.restart)()

    def update(self, seconds: float) -> None:
        self.age += seconds
        count = max(0, math.ceil(_COUNTS - self.age / _COUNT_SECONDS))
        if self._count and count != self._count:
            self._count = count
            self.arcade.cue("count" if count else "go")
        if self.game.status != "playing":
            self._over_for += seconds
        elif self._count == 0:
            self._run(seconds)
        self.keeper.update(seconds)
        self.show.caption = self._caption()
        if self._over_for > _ENDING_SECONDS:
            self.arcade.saver.wait()  # For its score.
            self.arcade.open(Results(self.arcade, self))

    def _run(self, seconds: float) -> None:
        self.hands.update(seconds)
        speed = self.arcade.settings.speed / 100 * self.hands.pace()
        for event in self.show.run(seconds, speed, self.hands.commands):
            self.arcade.cue(cue_for(event))
        if self.game.status != "playing":
            self.keeper.finish()

    def _caption(self) -> Caption:
        restart = self.arcade.key_for("restart")
        hints = (*self.hands.hints(), f"Esc pauses, {restart} restarts")
        if self.match.replay.practice:
            hints = ("Practice: no high score", *hints)
        if self.xray.on:
            hints = (f"{self.arcade.key_for('pause')} holds it still, to study",)
        if self.keeper.is_failing:
            hints = (*hints, "This game is not being saved")
        if thinking := self.show.thinking_banner():
            return Caption(self._best, hints, thinking)
        if self._count:
            return Caption(self._best, hints, str(self._count), 64)
        lost = self.game.status == "lost"
        return Caption(
            self._best, hints, f"{restart} starts afresh" if lost else self.hands.prompt()
        )
