"""The settings, and the key bindings."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dotcade.app.model import keys
from dotcade.app.model.inputs import Input, Key, Pointer, is_press
from dotcade.app.model.screen import Screen
from dotcade.app.model.widgets import Binding, Button, Label, Slider, Switch, Widget
from dotcade.palette import MUTED, YELLOW
from dotcade.storage.settings import FASTEST, SLOWEST

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade


class SettingsMenu(Screen):
    def widgets(self) -> list[Widget]:
        arcade, settings = self.arcade, self.arcade.settings
        page, heading = self.page("Settings", 720)
        rows = (page.row(92 + 80 * number, 66) for number in range(6))
        flip = partial(partial, arcade.change)
        return [
            Slider(next(rows), "Music", tuple, settings.music, 0, 100, 10, self._setter("music")),
            Slider(
                next(rows), "Effects", tuple, settings.effects, 0, 100, 10, self._setter("effects")
            ),
            Slider(
                next(rows),
                "Game speed",
                tuple,
                settings.speed,
                SLOWEST,
                FASTEST,
                10,
                self._setter("speed"),
            ),
            Switch(
                next(rows),
                "Full screen",
                flip(full_screen=not settings.full_screen),
                settings.full_screen,
            ),
            Switch(
                next(rows),
                "Reduced flashing",
                flip(reduced_flashing=not settings.reduced_flashing),
                settings.reduced_flashing,
            ),
            Button(next(rows), "Change keys", lambda: arcade.open(KeysMenu(arcade))),
            Label(
                page.row(586, 30),
                "Each game speed has its own high scores.",
                18,
                MUTED,
                align="centre",
            ),
            *heading,
        ]

    def _setter(self, setting: str) -> Callable[[int], None]:
        def change(value: int) -> None:
            self.arcade.change(**{setting: value})
            self.arcade.cue("move")

        return change


class KeysMenu(Screen):
    def __init__(self, arcade: "Arcade") -> None:
        super().__init__(arcade)
        self._asking = ""  # The action whose new key is awaited.
        self._message = ""

    def widgets(self) -> list[Widget]:
        page, heading = self.page("Keys", 820)
        widgets: list[Widget] = []
        for number, (name, action) in enumerate(keys.ACTIONS.items()):
            # The players' ways are side by side, and the rest fill the rows below.
            row, column = (number % 4, number // 4) if number < 8 else divmod(number, 2)
            box = page.row(72 + 59 * row + 12 * (row >= 4), 51).columns(2, 16)[column]
            cap = "?" if name == self._asking else self.arcade.key_for(name)
            widgets.append(Binding(box, action.title, partial(self._ask, name), cap))
        words = self._message or "Choose an action, then press its new key."
        return [
            *widgets,
            Label(page.row(572, 32), words, 19, YELLOW if self._message else MUTED, align="centre"),
            Button(page.row(618, 52).centred(260, 52), "Reset to defaults", self._reset),
            *heading,
        ]

    def handle(self, given: Input) -> None:
        if not self._asking:
            super().handle(given)
        elif isinstance(given, Key) and given.down and given.scancode != keys.ESCAPE:
            self._bind(given.scancode)
        elif is_press(given) or (isinstance(given, Pointer) and given.phase == "down"):
            self._asking = self._message = ""

    def _ask(self, action: str) -> None:
        self._asking = action
        self._message = f"Press a key for {keys.ACTIONS[action].title}, or Esc to keep this one."

    def _bind(self, scancode: int) -> None:
        arcade = self.arcade
        if scancode in keys.FIXED:
            self._message = f"{arcade.key_name(scancode)} is kept for the menus. Press another key."
            return
        rival = arcade.bindings.bind(self._asking, scancode)
        arcade.change(keys=arcade.bindings.changes())
        self._asking = self._message = ""
        if rival is not None:
            title = keys.ACTIONS[rival].title
            self._message = f"{title} had that key, so it is now {arcade.key_for(rival)}."

    def _reset(self) -> None:
        self.arcade.change(keys={})
        self._message = ""
