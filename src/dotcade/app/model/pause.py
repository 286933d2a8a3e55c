"""The pause menu."""

from typing import TYPE_CHECKING

from dotcade.app.model.controls_card import ControlsCard
from dotcade.app.model.inputs import Input, Key, is_press
from dotcade.app.model.screen import Backdrop, Screen
from dotcade.app.model.settings import SettingsMenu
from dotcade.app.model.widgets import Button, Label, Sheet, Widget

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade
    from dotcade.app.model.play import Play


class OverPlay(Screen):
    """A menu in front of a frozen game."""

    backdrop: Backdrop = "frozen"

    def __init__(self, arcade: "Arcade", play: "Play") -> None:
        super().__init__(arcade)
        self.play = play
        self.show = play.show

    def handle(self, given: Input) -> None:
        if given == Key(self.arcade.bindings.keys["restart"]):
            self.play.restart()
        else:
            super().handle(given)

    def leave_game(self) -> None:
        self.arcade.close(self.play)


class Pause(OverPlay):
    def handle(self, given: Input) -> None:
        if is_press(given) and self.arcade.bindings.action(given) == "pause":
            self.back()
        else:
            super().handle(given)

    def widgets(self) -> list[Widget]:
        arcade = self.arcade
        choices = {
            "Resume": self.back,
            "Restart": self.play.restart,
            "How to play": lambda: arcade.open(ControlsCard(arcade, self.play.setup, None)),
            "Settings": lambda: arcade.open(SettingsMenu(arcade)),
            "Leave the game": self.leave_game,
        }
        sheet = arcade.canvas.centred(380, 128 + 64 * len(choices))
        return [
            Sheet(sheet),
            Label(sheet.row(26, 56), "Paused", 42, face="title", align="centre"),
            *(
                Button(sheet.row(106 + 64 * number, 52, 32), words, press)
                for number, (words, press) in enumerate(choices.items())
            ),
        ]


class Still(Pause):
    """A pause that leaves the board in view, for studying the X-ray."""

    backdrop = "scene"
    inset = 56

    def arrive(self) -> None:
        super().arrive()
        self.play.show.held = True
        self.play.show.caption = self.play.show.caption._replace(banner="", hints=())

    def leave(self) -> None:
        self.play.show.held = False

    def handle(self, given: Input) -> None:
        xray = self.play.xray
        if not xray.handle(given, self.arcade.bindings.action(given)) and not xray.handle_still(
            given
        ):
            super().handle(given)

    def widgets(self) -> list[Widget]:
        canvas = self.arcade.canvas
        bar = canvas.row(canvas.height - 52, 42).centred(460, 42)
        return [
            Button(bar.part(0, 0, 140, 42), "Resume", self.back),
            *self.play.xray.search_buttons(bar.centred(160, 42)),
            Button(bar.part(320, 0, 140, 42), "Menu", self._menu),
        ]

    def _menu(self) -> None:
        self.back()
        self.play.back()
