"""The settings, and the key bindings."""

import math
from collections.abc import Callable
from functools import partial

from dotcade.palette import MUTED, YELLOW
from dotcade.storage.settings import FASTEST, SLOWEST
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import Input, Key, Pointer, is_press
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import Binding, Button, Slider, Switch, do_nothing
from dotcade.ui.widgets.plain import Label, Widget


class SettingsMenu(Screen):
    def widgets(self) -> list[Widget]:
        ui, settings = self.ui, self.ui.settings
        page, heading = self.page("Settings", 720)
        rows = (page.row(92 + 80 * number, 66) for number in range(6))
        return [
            Slider(
                next(rows), "Music", do_nothing, settings.music, 0, 100, 10, self._setter("music")
            ),
            Slider(
                next(rows),
                "Effects",
                do_nothing,
                settings.effects,
                0,
                100,
                10,
                self._setter("effects"),
            ),
            Slider(
                next(rows),
                "Game speed",
                do_nothing,
                settings.speed,
                SLOWEST,
                FASTEST,
                10,
                self._setter("speed"),
            ),
            Switch(
                next(rows),
                "Full screen",
                partial(ui.change, full_screen=not settings.full_screen),
                settings.full_screen,
            ),
            Switch(
                next(rows),
                "Reduced flashing",
                partial(ui.change, reduced_flashing=not settings.reduced_flashing),
                settings.reduced_flashing,
            ),
            Button(next(rows), "Change keys", lambda: ui.stack.open(KeysMenu(ui))),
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
            self.ui.change(**{setting: value})
            self.ui.cue("move")

        return change


class KeysMenu(Screen):
    def __init__(self, ui: Context) -> None:
        super().__init__(ui)
        self._asking = ""  # The action whose new key is awaited.
        self._message = ""

    def widgets(self) -> list[Widget]:
        page, heading = self.page("Keys", 820)
        widgets: list[Widget] = []
        actions = self.ui.bindings.actions
        pitch = min(59, 472 / math.ceil(len(actions) / 2))
        for number, (name, action) in enumerate(actions.items()):
            # The players' directions are side by side, and the rest fill the rows below.
            row, column = (number % 4, number // 4) if number < 8 else divmod(number, 2)
            box = page.row(pitch * row + (84 if row >= 4 else 72), pitch - 8).columns(2, 16)[column]
            cap = "?" if name == self._asking else self.ui.bindings.key_for(name)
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
        self._message = (
            f"Press a key for {self.ui.bindings.actions[action].title}, or Esc to keep this one."
        )

    def _bind(self, scancode: int) -> None:
        ui = self.ui
        if scancode in keys.FIXED:
            self._message = (
                f"{ui.bindings.key_name(scancode)} is kept for the menus. Press another key."
            )
            return
        rival = ui.bindings.bind(self._asking, scancode)
        ui.change(keys=ui.bindings.changes())
        self._asking = self._message = ""
        if rival is not None:
            title = self.ui.bindings.actions[rival].title
            self._message = f"{title} had that key, so it is now {ui.bindings.key_for(rival)}."

    def _reset(self) -> None:
        self.ui.change(keys={})
        self._message = ""
