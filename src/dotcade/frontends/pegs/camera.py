"""Slow motion and a close-up, as the last orange peg is about to be hit."""

from dotcade.games.pegs.game import Pegs
from dotcade.render.camera import Camera
from dotcade.render.frame import CloseUp

_WARNING_TICKS = 14  # How long before the hit the slow motion starts.
_LINGER_SECONDS = 0.8
_SLOWEST = 0.16


class PegsCamera(Camera):
    def __init__(self) -> None:
        self._drama = 0.0  # From 0, for an ordinary moment, to 1.
        self._lingers_for = 0.0
        self._focus = (0.0, 0.0)

    def update(self, game: Pegs, seconds: float) -> None:
        self._lingers_for -= seconds
        if game.balls and 0 < game.orange_left <= 3:
            self._look_ahead(game)
        change = seconds * (2.5 if self._lingers_for > 0 else -2.0)
        self._drama = min(1.0, max(0.0, self._drama + change))
        self.pace = 1 - (1 - _SLOWEST) * min(1.0, self._drama * 2)
        self.close_up = CloseUp(self._focus, self._drama) if self._drama else None

    def _look_ahead(self, game: Pegs) -> None:
        future = game.copy()
        future.silent = True
        future.advance(_WARNING_TICKS)
        if future.orange_left == 0:
            last = game.board.peg(next(filter(game.board.is_needed, range(game.stage.pegs))))
            self._focus, self._lingers_for = (last.x, last.y), _LINGER_SECONDS
