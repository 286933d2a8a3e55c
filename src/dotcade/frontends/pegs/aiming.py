"""From the mouse, keys and pads to shots."""

import math

from dotcade.engine.game import Command
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.loop import WIDEST
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.games.setup import Setup
from dotcade.levels.board import BoardLevel
from dotcade.matches.match import Match
from dotcade.palette import MUTED, PLAYERS
from dotcade.render.layout import Box
from dotcade.ui.input.controller import Controller
from dotcade.ui.input.events import Pointer
from dotcade.ui.input.keys import Bindings
from dotcade.ui.widgets.plain import KEY_CAP, KeyCap, Label, Paragraph, Widget

# In hundredths of a degree: what a tap turns the barrel by, and a second of holding.
_TAP, _TURNING = 50, 7000
_FINE = 0.1
_GATHERING_SECONDS = 0.45  # For a held key to reach its full speed.
_HURRIED = 4.0


def angle_toward(level: BoardLevel, x: float, y: float) -> int:
    """Up to 90° from straight down."""
    dx, dy = x - level.width / 2, y - CANNON_Y
    return max(-WIDEST, min(WIDEST, round(100 * math.degrees(math.atan2(dx, dy)))))


class Aiming(Controller):
    def __init__(self, match: Match, bindings: Bindings) -> None:
        super().__init__(match, bindings)
        assert isinstance(match.setup.level, BoardLevel)
        self._level = match.setup.level
        self._angle = 0.0
        self._held: set[str] = set()
        self._turning_for = 0.0
        self._touching = False
        self._shot: int | None = None

    def act(self, action: str, down: bool, running: bool) -> bool:
        word = action.partition(" ")[0]
        if word not in ("left", "right", "fine", "hurry", "fire"):
            return False
        if down:
            self._held.add(word)
        else:
            self._held.discard(word)
        if down and word in ("left", "right"):
            self._turning_for = 0.0
            self._turn(_TAP if word == "right" else -_TAP)
        elif down and word == "fire":
            self._fire()
        return True

    def point(self, pointer: Pointer) -> None:
        """A mouse fires as it is pressed. A finger can slide to aim, and fires as it lifts."""
        self._angle = angle_toward(self._level, pointer.x, pointer.y)
        if pointer.phase == "down" and pointer.touch:
            self._touching = True
        elif pointer.phase == "down" or (pointer.phase == "up" and self._touching):
            self._touching = False
            self._fire()

    def update(self, seconds: float) -> None:
        self._turning_for += seconds
        direction = ("right" in self._held) - ("left" in self._held)
        self._turn(
            direction * _TURNING * seconds * min(1, self._turning_for / _GATHERING_SECONDS) ** 2
        )

    def release_keys(self) -> None:
        self._held.clear()
        self._touching = False

    def commands(self) -> list[Command]:
        shot, self._shot = self._shot, None
        return [shot if seat == self._seat() else None for seat in range(self.match.game.seats)]

    def counts_in(self) -> bool:
        return self.match.game.status == "playing" and not self.match.game.has_choice(self._seat())

    def aim(self) -> int | None:
        return None if self._seat() in self.match.bots else round(self._angle)

    def pace(self) -> float:
        return _HURRIED if "hurry" in self._held and not self._is_ready() else 1.0

    def hints(self) -> list[str]:
        key = self.bindings.key_for
        return [
            f"Click or {key('fire')} fires",
            f"{key('fine')} aims finely, {key('hurry')} hurries",
        ]

    @staticmethod
    def card(area: Box, setup: Setup, bindings: Bindings) -> list[Widget]:
        aim, fire = area.row(26, 220, 20).columns(2, 0)
        caps = aim.row(56, KEY_CAP).centred(2 * KEY_CAP + 6, KEY_CAP).columns(2, 6)
        words = (
            "Or point and click, or touch and let go.\nOn a gamepad, the stick aims and A fires."
        )
        return [
            Label(aim.row(0, 28), "AIM", 18, PLAYERS[0], "title", "centre"),
            KeyCap(caps[0], bindings.key_for("left 2"), PLAYERS[0]),
            KeyCap(caps[1], bindings.key_for("right 2"), PLAYERS[0]),
            Label(fire.row(0, 28), "FIRE", 18, PLAYERS[0], "title", "centre"),
            KeyCap(fire.row(56, KEY_CAP, 30), bindings.key_for("fire"), PLAYERS[0]),
            Paragraph(area.row(170, 60, 24), words, 18, MUTED, centred=True),
        ]

    def _is_ready(self) -> bool:
        return self._seat() not in self.match.bots and self.match.game.has_choice(self._seat())

    def _seat(self) -> int:
        """Two people share the controls, which are those of whoever has the turn."""
        assert isinstance(self.match.game, Pegs)
        return self.match.game.turn

    def _fire(self) -> None:
        if self._is_ready():
            self._shot = self.aim()

    def _turn(self, amount: float) -> None:
        self._angle += amount * (_FINE if "fine" in self._held else 1)
        self._angle = max(-WIDEST, min(WIDEST, self._angle))
