"""Words that pop up over a board, each clear of the others."""

from pygame import FRect

from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.layout import show_unit
from dotcade.levels.board import BoardLevel
from dotcade.palette import Colour
from dotcade.render.effects import Effects

_LETTER = 0.58  # About how wide one is, as a share of its size.
_RISE = 0.25
_MINOR_SIZE = 22  # Words smaller than this give way, as they would otherwise crowd the rest out.
_LINES_AWAY = (0, -1, 1, -2, 2, -3, 3, -4, 4, 5, 6)


class Labels:
    def __init__(self, effects: Effects, level: BoardLevel) -> None:
        self._effects = effects
        self._unit = show_unit(level)
        self._board = FRect(0, 0, level.width, level.height)
        self._shown: list[tuple[float, FRect]] = []  # Each with when it goes.

    def say(
        self,
        at: Point,
        above: float,
        colour: Colour,
        words: str,
        size: float,
        life: float = 1.0,
        delay: float = 0.0,
    ) -> None:
        """`above` and `size` are in show units. With no room anywhere near, it is not shown."""
        now, height = self._effects.time, size * self._unit
        self._shown = [(until, box) for until, box in self._shown if until > now]
        taken = [box for _, box in self._shown]
        wanted = FRect(0, 0, _LETTER * height * len(words), 1.2 * height)
        wanted.center = at[0], at[1] - above * self._unit - height
        for lines in _LINES_AWAY[: 2 if size < _MINOR_SIZE else None]:
            box = wanted.move(0, lines * wanted.height * 1.01).clamp(self._board)
            if box.collidelist(taken) < 0:
                self._shown.append((now + delay + life, box))
                self._effects.words(*box.center, colour, words, height, life, delay, _RISE)
                return
