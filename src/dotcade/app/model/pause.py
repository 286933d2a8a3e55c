"""The pause menu."""

from typing import TYPE_CHECKING

from dotcade.app.model.controls_card import ControlsCard
from dotcade.app.model.inputs import Input, Key, Pad
from dotcade.app.model.screen import Screen
from dotcade.app.model.settings import SettingsMenu
from dotcade.app.model.widgets import Button, Label, Sheet, Widget

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade
    from dotcade.app.model.play import Play


class OverPlay(Screen):
    """A menu in front of a frozen game."""

    backdrop = "frozen"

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
        pressed = isinstance(given, Key | Pad) and given.down
        if pressed and self.arcade.bindings.action(given) == "pause":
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
