"""Classic's `expert` bot."""

from typing import Final

from dotcade.engine.maze.planner import Planner
from dotcade.games.classic.game import Classic

# Moves without food, after which it pays for a touch sooner than wait for a gap that may not come.
_PATIENCE: Final = 200


class Expert:
    def __init__(self, seed: int) -> None:
        self._planner = Planner(seed, width=8, depth=14, discount=0.9, pull=0.5, patience=1 << 30)

    def __call__(self, game: Classic, seat: int) -> int:
        if seat >= len(game.players):
            raise ValueError("the expert plays a player's seat, not a ghost's")
        command = self._planner.best_command(game, seat)
        return command if self._planner.hunger < _PATIENCE else self._planner.direct_way(game, seat)
