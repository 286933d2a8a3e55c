"""Survival's `expert` bot."""

from typing import Final, SupportsIndex

from mypy_extensions import i64

from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.hunting import give_chase
from dotcade.engine.maze.items import FOOD
from dotcade.engine.maze.planner import Planner
from dotcade.games.survival.game import LIGHTNING, Survival
from dotcade.games.survival.stage import BEAT

# What things are worth to it, where food is 10.
_LIGHTNING: Final = -40.0
_PELLET: Final = -150.0  # Saved for an emergency, or until it has gone hungry for a while.
_PELLET_PER_HUNGRY_MOVE: Final = 2.0
_LONE_FOOD: Final = 3.0  # Food left behind on its own is dear to come back for.
_TOO_NEAR: Final = 12  # Steps, within which a ghost is a worry.


class _Survivor(Planner):
    """Plays to finish the round alive, and not for points."""

    def wanted(self, game: MazeGame) -> i64:
        assert isinstance(game, Survival)
        return FOOD if game.needed_left > game.pellets_left else game.needed

    def commands(self, game: MazeGame, directions: i64) -> i64:
        assert isinstance(game, Survival)
        useful = game.started and game.fright_until <= game.clock
        return directions | 1 << LIGHTNING if useful and game.can_strike() else directions

    def gain(self, before: MazeGame, after: MazeGame, seat: i64) -> float:
        assert isinstance(before, Survival)
        assert isinstance(after, Survival)
        gain = _LIGHTNING if after.strike_until > before.strike_until else 0.0
        if after.pellets_left < before.pellets_left and after.needed_left > after.pellets_left:
            gain += min(30.0, _PELLET + _PELLET_PER_HUNGRY_MOVE * float(self.hunger))
        elif after.needed_left < before.needed_left:
            gain += 10.0 + _LONE_FOOD * float(2 - _items_beside(after, after.player.tile))
        return gain

    def outlook(self, game: MazeGame) -> float:
        assert isinstance(game, Survival)
        worry: i64 = 0
        if game.fright_until < game.clock + 4 * BEAT:
            for ghost in game.ghosts:
                distance = game.stage.table.distance(ghost.tile, game.player.tile)
                if 0 <= distance < _TOO_NEAR:
                    worry += (_TOO_NEAR - distance) * (_TOO_NEAR - distance)
        return float(-worry) / _TOO_NEAR


def _items_beside(game: Survival, tile: i64) -> i64:
    total: i64 = 0
    for direction in range(i64(4)):
        if game.items[game.maze.beside(tile, direction)]:
            total += 1
    return total


class Expert:
    def __init__(self, seed: int) -> None:
        self._planner = _Survivor(seed, width=6, depth=12, discount=0.95, pull=4.0, patience=80)

    def __call__(self, game: Survival, seat: SupportsIndex) -> int | None:
        own = game.checked_seat(seat)
        if not game.is_player(own):
            return give_chase(game, own)
        return None if game.is_between_rounds() else self._planner.best_command(game, own)
