"""The card that explains a game and its controls."""

from dotcade.games.modes import ORIGINAL
from dotcade.games.setup import Setup
from dotcade.render.layout import Box
from dotcade.ui.context import Context
from dotcade.ui.front_end import FrontEnd
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import Button, Callback
from dotcade.ui.widgets.plain import Icon, KeyCap, Label, Panel, Paragraph, Widget


def card_name(setup: Setup) -> str:
    """Games whose cards say the same have the same name."""
    return f"{_title(setup)}, {setup.options.get('mode', ORIGINAL)}, {setup.start().seats}"


def _title(setup: Setup) -> str:
    if setup.options.get("versus") or setup.ghost_seats:
        return f"{setup.kind.title} Versus"
    return setup.kind.title


class ControlsCard(Screen):
    def __init__(
        self, ui: Context, setup: Setup, front_end: FrontEnd, then: Callback | None = None
    ) -> None:
        super().__init__(ui)
        self._setup = setup
        self._front_end = front_end
        self._then = then

    def widgets(self) -> list[Widget]:
        page, heading = self.page(f"How to play {_title(self._setup)}")
        left, right = page.row(76, 516).columns(2, 16)
        go = page.row(612, 58).centred(280, 58)
        return [
            Panel(left),
            *self._front_end.controller.card(left, self._setup, self.ui.bindings),
            *self._other_keys(left.row(290, 220, 28)),
            Panel(right),
            *self._tips(right),
            Button(go, "Play" if self._then else "Got it", self._go),
            *heading,
        ]

    def _go(self) -> None:
        self.ui.stack.close()
        if self._then:
            self._then()

    def _other_keys(self, area: Box) -> list[Widget]:
        key_for, actions = self.ui.bindings.key_for, self._front_end.actions
        lines = [(key_for(name), action.help) for name, action in actions.items() if action.help]
        lines.append(("Esc", "Pause (Start on a gamepad)"))
        if self._front_end.xray is not None:
            lines.append((key_for("xray"), "X-ray: see how it works (Y)"))
        lines.append((key_for("restart"), "Restart"))
        widgets: list[Widget] = []
        for number, (cap, words) in enumerate(lines[:4]):
            row = area.row(number * 52, 42)
            widgets.append(KeyCap(row.part(0, 0, 72, 42), cap))
            widgets.append(Label(row.part(90, 0, row.width - 90, 42), words, 19))
        return widgets

    def _tips(self, panel: Box) -> list[Widget]:
        widgets: list[Widget] = []
        game, tips = self._setup.kind.name, self._front_end.tips_for(self._setup)
        for number, tip in enumerate(tips):
            height = (panel.height - 40) / len(tips)
            row = panel.row(20 + number * height, height, 28)
            widgets.append(Icon(row.part(0, (height - 44) / 2, 44, 44), f"{game}/{tip.icon}"))
            widgets.append(Paragraph(row.part(66, 0, row.width - 66, height), tip.words, 20))
        return widgets
