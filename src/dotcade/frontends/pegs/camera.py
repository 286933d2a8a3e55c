"""Slow motion and a close-up, as the last orange peg is about to be hit."""

from dotcade.games.pegs.arcade import ArcadePegs
from dotcade.games.pegs.game import Pegs
from dotcade.render.camera import Camera
from dotcade.render.frame import CloseUp

_WARNING_TICKS = 14  # How long before the hit the slow motion starts.
_LINGER_SECONDS, _MISS_SECONDS = 0.8, 0.15
_SLOWEST = 0.16
_FINALE_PACE = 0.6
_NEAR_MISS = 3  # In the ball's radii. Arcade mode does not give away whether it will hit.


class PegsCamera(Camera):
    def __init__(self) -> None:
        self._drama = 0.0  # From 0, for an ordinary moment, to 1.
        self._lingers_for = 0.0
        self._focus = (0.0, 0.0)

    def update(self, game: Pegs, seconds: float) -> None:
        self._lingers_for -= seconds
        if game.balls and 0 < game.orange_left <= 3:
            self._look_ahead(game)
        is_arcade = isinstance(game, ArcadePegs)
        if is_arcade and self._lingers_for > 0 and not self._drama:
            self.cue = "DrumRoll"
        change = seconds * (2.5 if self._lingers_for > 0 else -2.0)
        self._drama = min(1.0, max(0.0, self._drama + change))
        usual = _FINALE_PACE if is_arcade and game.orange_left == 0 else 1.0
        self.pace = usual - (usual - _SLOWEST) * min(1.0, self._drama * 2)
        self.close_up = CloseUp(self._focus, self._drama) if self._drama else None

    def _look_ahead(self, game: Pegs) -> None:
        future, last = game.copy(), game.board.needed()[0]
        future.silent = True
        may_miss = isinstance(game, ArcadePegs) and game.orange_left == 1
        for _ in range(_WARNING_TICKS):
            future.advance(1)
            if future.orange_left == 0:
                self._focus, self._lingers_for = future.board.place(last), _LINGER_SECONDS
                return
            if may_miss and _is_nearing(future, last):
                self._focus, self._lingers_for = future.board.place(last), _MISS_SECONDS


def _is_nearing(game: Pegs, peg: int) -> bool:
    for ball in game.world.balls:
        gap, nx, ny = game.world.grid.bodies[peg].separation_at(float(game.tick), ball.x, ball.y)
        if gap < _NEAR_MISS * ball.radius and ball.vx * nx + ball.vy * ny < 0:
            return True
    return False
