"""The pause menu."""

from dotcade.render.frame import Frame
from dotcade.ui.input.events import Input, Key, is_press
from dotcade.ui.screens.controls_card import ControlsCard
from dotcade.ui.screens.game_screen import GameScreen
from dotcade.ui.screens.screen import Backdrop
from dotcade.ui.screens.settings import SettingsMenu
from dotcade.ui.widgets.controls import Button, Callback
from dotcade.ui.widgets.plain import Label, Panel, Widget


class OverPlay(GameScreen):
    """A menu in front of a frozen game."""

    backdrop: Backdrop = "frozen"

    def __init__(self, play: GameScreen, restart: Callback) -> None:
        super().__init__(play.ui, play.clock, play.xray)
        self.play = play
        self.restart = restart

    def frame(self) -> Frame:
        frame = self.play.frame()
        return frame._replace(caption=frame.caption._replace(banner="", headline=False))

    def handle(self, given: Input) -> None:
        if given == Key(self.ui.bindings.keys["restart"]):
            self.restart()
        else:
            super().handle(given)

    def leave_game(self) -> None:
        self.ui.stack.close(self.play)


class Pause(OverPlay):
    def handle(self, given: Input) -> None:
        if is_press(given) and self.ui.bindings.action(given) == "pause":
            self.back()
        else:
            super().handle(given)

    def widgets(self) -> list[Widget]:
        ui, clock = self.ui, self.clock
        choices: dict[str, Callback] = {
            "Resume": self.back,
            "Restart": self.restart,
            "How to play": lambda: ui.stack.open(
                ControlsCard(ui, clock.source.setup, clock.front_end)
            ),
            "Settings": lambda: ui.stack.open(SettingsMenu(ui)),
            "Leave the game": self.leave_game,
        }
        panel = ui.canvas.centred(380, 128 + 64 * len(choices))
        return [
            Panel(panel),
            Label(panel.row(26, 56), "Paused", 42, face="title", align="centre"),
            *(
                Button(panel.row(106 + 64 * number, 52, 32), words, press)
                for number, (words, press) in enumerate(choices.items())
            ),
        ]


class XRayPause(Pause):
    """A pause that leaves the board in view, for studying the X-ray."""

    backdrop = "scene"
    inset = 56

    def on_enter(self) -> None:
        super().on_enter()
        self.clock.paused = True

    def on_exit(self) -> None:
        self.clock.paused = False

    def frame(self) -> Frame:
        frame = self.play.frame()
        return frame._replace(caption=frame.caption._replace(banner="", hints=()))

    def handle(self, given: Input) -> None:
        if not self.handle_xray(given):
            super().handle(given)

    def widgets(self) -> list[Widget]:
        canvas = self.ui.canvas
        bar = canvas.row(canvas.height - 52, 42).centred(460, 42)
        return [
            Button(bar.part(0, 0, 140, 42), "Resume", self.back),
            *self.xray.search_buttons(bar.centred(160, 42)),
            Button(bar.part(320, 0, 140, 42), "Menu", self._menu),
        ]

    def _menu(self) -> None:
        self.back()
        self.play.back()
