"""How a ghost's mode and its strategy together decide its next move."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.geometry.points import Tile
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import RIGHT, UP, has
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.games.survival.ghost import FRIGHTENED, SCATTER, Ghost
from dotcade.games.survival.navigator import Navigator
from dotcade.games.survival.strategies import Manhattan, Strategy


class _Scatter(Strategy):
    def target(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> Tile:
        return 0, 0


class _Flee(Strategy):
    """Back along its trail and, when that runs out, away from the player."""

    def choose(self, game: MazeGame, ghost: Ghost, navigator: Navigator) -> i64:
        ghost.has_target = False
        if ghost.trail_length:
            return ghost.step_back()
        return self.best_neighbour(game, ghost, navigator)

    def score(self, game: MazeGame, ghost: Ghost, tile: i64) -> i64:
        x, y = game.place_of(game.player_one)
        return -game.maze.squared(tile, x, y)


class _Scent(Strategy):
    def choose(self, game: MazeGame, ghost: Ghost, navigator: Navigator) -> i64:
        if navigator.decision is not None:
            navigator.decision.note = "on the scent"
        return navigator.look_up(ghost.tile, game.player_one.tile)


SCENT: Final = _Scent()
_SCATTER: Final = _Scatter()
_FLEE: Final = _Flee()
_NEAREST: Final = Manhattan()


def steer(game: MazeGame, ghost: Ghost, strategy: Strategy, navigator: Navigator) -> i64:
    """A ghost's target is the player unless its strategy says otherwise."""
    if ghost.mode == FRIGHTENED:
        strategy = _FLEE
    elif ghost.mode == SCATTER:
        strategy = _SCATTER
    x, y = game.place_of(game.player_one)
    ghost.aim(x, y)
    try:
        direction = strategy.choose(game, ghost, navigator)
    except TypeError as cause:
        raise strategy.blamed_for(cause) from cause
    if not (UP <= direction <= RIGHT and has(game.maze.exits[ghost.tile], direction)):
        direction = _NEAREST.best_neighbour(game, ghost, navigator)
    if navigator.decision is not None:
        navigator.decision.direction = direction
        navigator.decision.marks = strategy.marks(game, ghost, game.player_one)
    return direction
