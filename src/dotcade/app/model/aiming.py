"""From the mouse, keys and pads to shots."""

import math
from typing import TYPE_CHECKING

from dotcade.app.model.hands import Hands
from dotcade.app.model.inputs import Pointer
from dotcade.app.model.show import Show
from dotcade.engine.game import Command
from dotcade.games.pegs.game import WIDEST
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.levels.board import BoardLevel

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

# In hundredths of a degree: what a tap turns the barrel by, and a second of holding.
_TAP, _TURNING = 50, 7000
_FINE = 0.1
_GATHERING_SECONDS = 0.45  # For a held key to reach its full speed.
_HURRIED = 4.0


def angle_toward(level: BoardLevel, x: float, y: float) -> int:
    """Up to 90° from straight down."""
    across, down = x - level.width / 2, y - CANNON_Y
    return max(-WIDEST, min(WIDEST, round(100 * math.degrees(math.atan2(across, down)))))


class Aiming(Hands):
    def __init__(self, arcade: "Arcade", show: Show) -> None:
        super().__init__(arcade, show)
        level = show.source.setup.level
        assert isinstance(level, BoardLevel)
        self._level = level
        self._angle = 0.0
        self._held: set[str] = set()
        self._turning_for = 0.0
        self._pressed = False
        self._shot: int | None = None
        show.aim = 0

    def act(self, action: str, down: bool, running: bool) -> bool:
        word = action.partition(" ")[0]
        if word not in ("left", "right", "fine", "hurry", "fire"):
            return False
        (self._held.add if down else self._held.discard)(word)
        if down and word in ("left", "right"):
            self._turning_for = 0.0
            self._turn(_TAP if word == "right" else -_TAP)
        elif down and word == "fire":
            self._fire()
        return True

    def point(self, pointer: Pointer) -> None:
        """The shot goes on release, so that a finger can first slide to aim."""
        self._angle = angle_toward(self._level, *self.show.on_board(pointer.x, pointer.y))
        self._turn(0)
        if pointer.phase == "up" and self._pressed:
            self._fire()
        if pointer.phase != "move":
            self._pressed = pointer.phase == "down"

    def update(self, seconds: float) -> None:
        self._turning_for += seconds
        direction = ("right" in self._held) - ("left" in self._held)
        self._turn(
            direction * _TURNING * seconds * min(1, self._turning_for / _GATHERING_SECONDS) ** 2
        )

    def let_go(self) -> None:
        self._held.clear()
        self._pressed = False

    def commands(self) -> list[Command]:
        shot, self._shot = self._shot, None
        return [shot]

    def pace(self) -> float:
        return _HURRIED if "hurry" in self._held and not self._is_ready() else 1.0

    def hints(self) -> list[str]:
        key = self.arcade.key_for
        return [
            f"Click or {key('fire')} fires",
            f"{key('fine')} aims finely, {key('hurry')} hurries",
        ]

    def _is_ready(self) -> bool:
        return self.show.source.game.has_choice(0)

    def _fire(self) -> None:
        if self._is_ready():
            self._shot = self.show.aim

    def _turn(self, amount: float) -> None:
        self._angle += amount * (_FINE if "fine" in self._held else 1)
        self._angle = max(-WIDEST, min(WIDEST, self._angle))
        self.show.aim = round(self._angle)
