"""A screen that shows a game with its side panel."""

from dotcade.render.layout import Box
from dotcade.sound.music import Mood
from dotcade.ui.clock import GameClock
from dotcade.ui.context import Context
from dotcade.ui.input.events import Input, Pointer
from dotcade.ui.screens.screen import Backdrop, Screen
from dotcade.ui.screens.xray import XRay
from dotcade.ui.widgets.controls import Button
from dotcade.ui.widgets.plain import Widget


class GameScreen(Screen):
    backdrop: Backdrop = "scene"
    clock: GameClock

    def __init__(self, ui: Context, clock: GameClock, xray: XRay) -> None:
        super().__init__(ui)
        self.clock = clock
        self.xray = xray
        self.hud = xray.hud

    def handle_xray(self, given: Input) -> bool:
        """Whether the input was the X-ray's."""
        if isinstance(given, Pointer) and given.phase == "down" and self.xray.on:
            x, y = given.x * self.ui.unit, given.y * self.ui.unit
            switch = self.hud.switch_at(self.frame(), self.scene_size(), x, y)
            if switch is not None:
                self.xray.flip([switch])
            return switch is not None
        if self.xray.handle(given, self.ui.bindings.action(given)):
            return True
        return self.clock.paused and self.xray.handle_paused(given)

    def mood(self) -> Mood:
        """For the music."""
        game = self.clock.source.game
        is_over = game.status != "playing" and not self.clock.is_holding
        if self.clock.paused or self.backdrop == "frozen" or is_over:
            return Mood()
        return self.clock.front_end.mood(game)

    def xray_button(self, box: Box, tip: str = "") -> list[Widget]:
        if self.clock.front_end.xray is None:
            return []
        return [Button(box, "X-ray", self.xray.toggle, self.xray.on, tip=tip)]
