"""Playing a game."""

import math
from typing import TYPE_CHECKING

from dotcade.app.model import keys
from dotcade.app.model.aiming import Aiming
from dotcade.app.model.hands import Hands
from dotcade.app.model.inputs import Away, Input, Key, Pad, Pointer
from dotcade.app.model.pause import Pause
from dotcade.app.model.results import Results
from dotcade.app.model.screen import Screen
from dotcade.app.model.show import Show, cue_for
from dotcade.app.model.steering import Steering
from dotcade.app.model.widgets import Button, Control, Widget
from dotcade.games.setup import Setup
from dotcade.matches.match import Match
from dotcade.render.caption import Caption

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_COUNTS = 3
_COUNT_SECONDS = 0.42
_ENDING_SECONDS = 1.7  # In which to watch the last effects, before the results.


class Play(Screen):
    backdrop = "scene"
    show: Show

    def __init__(self, arcade: "Arcade", setup: Setup, seed: int | None) -> None:
        super().__init__(arcade)
        self.setup = setup
        self._seed = seed
        self.show = Show(Match(setup, arcade.fresh_seed() if seed is None else seed))
        self.game = self.show.match.game
        self.speed = arcade.settings.speed  # The slowest it was played at, for the high scores.
        self.score_id: int | None = None
        self.hands: Hands = (Aiming if setup.kind.takes_turns else Steering)(arcade, self.show)
        self._best: int | None = None
        self._started = False
        self._count = 0
        self._over_for = 0.0

    def arrive(self) -> None:
        super().arrive()
        speed = self.arcade.settings.speed
        self.speed = min(self.speed, speed) if self._started else speed
        best = self.arcade.scores.best(self.setup, self.speed)
        self._best = None if best is None else best.score
        self._count = _COUNTS + 1 if self.hands.counts_in else 0
        self.hands.let_go()

    def widgets(self) -> list[Widget]:
        corner = self.arcade.canvas.part(self.arcade.canvas.width - 54, 12, 42, 38)
        return [Button(corner, "II", self.back)]

    def focused(self, controls: list[Control]) -> None:
        return None

    def back(self) -> None:
        if self.game.status == "playing":
            self.arcade.open(Pause(self.arcade, self))

    def restart(self) -> None:
        self.replace(self.setup)

    def replace(self, setup: Setup) -> None:
        self.arcade.close(self)
        self.arcade.play(setup, self._seed)

    def handle(self, given: Input) -> None:
        if isinstance(given, Pointer):
            super().handle(given)
            if not any(control.box.has(given.x, given.y) for control in self.controls()):
                self.hands.point(given)
        elif isinstance(given, Away) or given == Key(keys.ESCAPE):
            self.back()
        elif isinstance(given, Key | Pad):
            action = self.arcade.bindings.action(given)
            if action is None or self.hands.act(action, given.down, self._count == 0):
                return
            if given.down and action == "pause":
                self.back()
            elif given.down and action == "restart":
                self.restart()

    def update(self, seconds: float) -> None:
        self.age += seconds
        count = max(0, math.ceil(_COUNTS - self.age / _COUNT_SECONDS))
        if self._count and count != self._count:
            self._count = count
            self.arcade.cue("count" if count else "go")
        if self.game.status != "playing":
            self._over_for += seconds
        elif self._count == 0:
            self.hands.update(seconds)
            self._run(seconds)
        self.show.caption = self._caption()
        if self._over_for > _ENDING_SECONDS:
            self.arcade.open(Results(self.arcade, self))

    def _run(self, seconds: float) -> None:
        speed = self.arcade.settings.speed / 100 * self.hands.pace()
        for event in self.show.run(seconds, speed, self.hands.commands):
            self._started = True
            self.arcade.cue(cue_for(event))
        if self.game.status != "playing":
            score, won = max(self.game.scores), self.game.status == "won"
            self.score_id = self.arcade.scores.add(
                self.setup, self.speed, score, self.game.tick, won
            )

    def _caption(self) -> Caption:
        restart = self.arcade.key_for("restart")
        hints = (*self.hands.hints(), f"Esc pauses, {restart} restarts")
        if self._count:
            return Caption(self._best, hints, str(self._count), 64)
        lost = self.game.status == "lost"
        return Caption(
            self._best, hints, f"{restart} starts afresh" if lost else self.hands.prompt()
        )
