"""How each power looks and sounds. To give one a look, put it in `LOOKS` under the power's name."""

from typing import NamedTuple

from pygame import Surface

from dotcade import palette
from dotcade.engine.geometry.points import Point
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.powers import BLAST_RADIUS, guided_shots
from dotcade.palette import Colour
from dotcade.render.effects import Effects
from dotcade.render.rows import Figure, Row
from dotcade.sound.effects import STRONG, blow


class AimGuide(NamedTuple):
    bounces: int  # The one at which it stops.
    ticks: int  # The most that it shows.
    colour: Colour


class PowerLook:
    """It only reads the game. A power with no look of its own has this one."""

    shakes = False  # Whether using it shakes the board.

    def draw_mark(self, surface: Surface, at: Point, radius: float) -> None:
        """On each peg that has the power, within `radius` pixels. The picture is kept."""

    def start_effect(self, effects: Effects, x: float, y: float) -> None:
        """As it is used, by the peg at that place on the board. Its name pops up anyway."""

    def sound(self) -> bytes | None:
        """Samples to play as it is used, in place of the usual chime."""
        return None

    def rows(self, game: Pegs) -> list[Row]:
        """For the side panel."""
        return []

    def aim_guide(self, game: Pegs) -> AimGuide | None:
        """In place of the usual one."""
        return None


class _Kaboom(PowerLook):
    shakes = True

    def start_effect(self, effects: Effects, x: float, y: float) -> None:
        effects.ring(x, y, palette.YELLOW, BLAST_RADIUS)
        effects.burst(x, y, palette.RED, 30, BLAST_RADIUS * 1.3, 10)

    def sound(self) -> bytes:
        return blow(40, 0.8, 0.05).pcm(STRONG)


class _Guide(PowerLook):
    def rows(self, game: Pegs) -> list[Row]:
        left = guided_shots(game)
        return [Figure("GUIDED SHOTS", str(left), palette.GREEN)] if left else []

    def aim_guide(self, game: Pegs) -> AimGuide | None:
        return AimGuide(3, 300, palette.GREEN) if guided_shots(game) else None


LOOKS: dict[str, PowerLook] = {"kaboom": _Kaboom(), "guide": _Guide()}
_PLAIN = PowerLook()


def look_of(power: str) -> PowerLook:
    return LOOKS.get(power, _PLAIN)


def looks_in(game: Pegs) -> list[PowerLook]:
    return [LOOKS[power] for power in game.stage.powers if power in LOOKS]
