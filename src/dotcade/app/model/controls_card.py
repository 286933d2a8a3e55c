"""The card that explains a game and its controls."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dotcade.app.model.keys import DIRECTIONS
from dotcade.app.model.screen import Screen
from dotcade.app.model.widgets import Box, Button, Icon, KeyCap, Label, Paragraph, Sheet, Widget
from dotcade.games.setup import Setup
from dotcade.palette import MUTED, PLAYERS

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_CAP = 46
_ACTION_WORDS = {
    "lightning": "Lightning (A on a gamepad)",
    "fine": "Aim finely (left shoulder)",
    "hurry": "Fast-forward (right shoulder)",
}
_CLUSTER = ((1, 0), (0, 1), (1, 1), (2, 1))  # Where each of WAYS sits, in caps.


class ControlsCard(Screen):
    def __init__(self, arcade: "Arcade", setup: Setup, then: Callable[[], None] | None) -> None:
        super().__init__(arcade)
        self._kind = setup.kind
        self._seats = setup.start().seats
        self._versus = bool(setup.options.get("ghost_seats"))
        self._then = then

    def widgets(self) -> list[Widget]:
        page, heading = self.page(f"How to play {self._kind.title}")
        left, right = page.row(76, 516).columns(2, 16)
        go = page.row(612, 58).centred(280, 58)
        return [
            Sheet(left),
            *(self._aiming(left) if self._kind.takes_turns else self._steering(left)),
            *self._other_keys(left.row(290, 220, 28)),
            Sheet(right),
            *self._tips(right),
            Button(go, "Play" if self._then else "Got it", self._go),
            *heading,
        ]

    def _go(self) -> None:
        self.arcade.close()
        if self._then:
            self._then()

    def _steering(self, sheet: Box) -> list[Widget]:
        widgets: list[Widget] = []
        alone = self._seats == 1
        for seat, half in enumerate(sheet.row(26, 220, 20).columns(2, 0)):
            colour = PLAYERS[0 if alone else seat]
            words = ("STEER", "OR")[seat] if alone else f"PLAYER {seat + 1}"
            words += ": GHOST" * (self._versus and seat)
            widgets.append(Label(half.row(0, 28), words, 18, colour, "title", "centre"))
            cluster = half.row(44, 2 * _CAP + 6).centred(3 * _CAP + 12, 2 * _CAP + 6)
            for direction, (x, y) in zip(DIRECTIONS, _CLUSTER, strict=True):
                box = cluster.part(x * (_CAP + 6), y * (_CAP + 6), _CAP, _CAP)
                widgets.append(KeyCap(box, self.arcade.key_for(f"{direction} {seat + 1}"), colour))
        pads = "A gamepad's stick steers too." if alone else "Or take a gamepad each."
        words = f"Press a turn early: it is remembered.\n{pads}"
        if self._versus:
            words = self._kind.menu[-1].answers["Versus"].meaning
        return [*widgets, Paragraph(sheet.row(190, 60, 24), words, 18, MUTED, centred=True)]

    def _aiming(self, sheet: Box) -> list[Widget]:
        aim, fire = sheet.row(26, 220, 20).columns(2, 0)
        caps = aim.row(56, _CAP).centred(2 * _CAP + 6, _CAP).columns(2, 6)
        words = (
            "Or point and click, or touch and let go.\nOn a gamepad, the stick aims and A fires."
        )
        return [
            Label(aim.row(0, 28), "AIM", 18, PLAYERS[0], "title", "centre"),
            KeyCap(caps[0], self.arcade.key_for("left 2"), PLAYERS[0]),
            KeyCap(caps[1], self.arcade.key_for("right 2"), PLAYERS[0]),
            Label(fire.row(0, 28), "FIRE", 18, PLAYERS[0], "title", "centre"),
            KeyCap(fire.row(56, _CAP, 30), self.arcade.key_for("fire"), PLAYERS[0]),
            Paragraph(sheet.row(170, 60, 24), words, 18, MUTED, centred=True),
        ]

    def _other_keys(self, area: Box) -> list[Widget]:
        widgets: list[Widget] = []
        key_for = self.arcade.key_for
        lines = [
            *((key_for(action), _ACTION_WORDS[action]) for action in self._kind.actions),
            ("Esc", "Pause (Start on a gamepad)"),
            (key_for("xray"), "X-ray: see how it works (Y)"),
            (key_for("restart"), "Restart"),
        ]
        for number, (cap, words) in enumerate(lines[:4]):
            row = area.row(number * 52, 42)
            widgets.append(KeyCap(row.part(0, 0, 72, 42), cap))
            widgets.append(Label(row.part(90, 0, row.width - 90, 42), words, 19))
        return widgets

    def _tips(self, sheet: Box) -> list[Widget]:
        widgets: list[Widget] = []
        height = (sheet.height - 40) / len(self._kind.tips)
        for number, tip in enumerate(self._kind.tips):
            row = sheet.row(20 + number * height, height, 28)
            widgets.append(Icon(row.part(0, (height - 44) / 2, 44, 44), tip.icon))
            widgets.append(Paragraph(row.part(66, 0, row.width - 66, height), tip.words, 20))
        return widgets
