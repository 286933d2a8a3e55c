"""Classic's `expert` bot."""

from typing import Final

from dotcade.engine.maze.planner import Planner
from dotcade.engine.maze.ways import NOWHERE, UP
from dotcade.games.classic.game import Classic

_WIDTH: Final = 8
_DEPTH: Final = 14
# Moves without food, after which it pays for a touch sooner than wait for a gap that may not come.
_PATIENCE: Final = 200


class Expert:
    def __init__(self, seed: int) -> None:
        self._planner = Planner(seed, _WIDTH, _DEPTH)
        self._food_left = 0
        self._hungry_moves = 0

    def __call__(self, game: Classic, seat: int) -> int:
        if seat >= len(game.players):
            raise ValueError("the expert plays a player's seat, not a ghost's")
        self._hungry_moves = self._hungry_moves + 1 if game.needed_left == self._food_left else 0
        self._food_left = game.needed_left
        if self._hungry_moves > _PATIENCE:
            way = self._planner.direct_way(game, seat)
        else:
            way = self._planner.best_way(game, seat)
        return UP if way == NOWHERE else way
