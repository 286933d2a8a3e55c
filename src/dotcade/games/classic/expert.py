"""Classic's `expert` bot."""

from typing import Final, SupportsIndex

from dotcade.engine.maze.hunting import give_chase
from dotcade.engine.maze.planner import Planner
from dotcade.games.classic.game import Classic

# Moves without food, after which it pays for a touch sooner than wait for a gap that may not come.
_PATIENCE: Final = 200


class Expert:
    def __init__(self, seed: int) -> None:
        self._planner = Planner(seed, width=8, depth=14, discount=0.9, pull=0.5, patience=1 << 30)

    def __call__(self, game: Classic, seat: SupportsIndex) -> int | None:
        own, planner = game.checked_seat(seat), self._planner
        if not game.is_player(own):
            return give_chase(game, own)
        if game.is_between_rounds():
            return None
        command = planner.best_command(game, own)
        return command if planner.hunger < _PATIENCE else planner.step_to_goal(game, own)
