"""How a ghost's mode and its strategy together decide its next move."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import RIGHT, UP, has
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.world import MazeWorld
from dotcade.games.survival.ghost import FRIGHTENED, SCATTER, Ghost
from dotcade.games.survival.navigator import Navigator
from dotcade.games.survival.strategies import Manhattan, Strategy


class _Scatter(Strategy):
    def target(self, game: MazeWorld, ghost: MazeGhost, player: Actor) -> tuple[i64, i64]:
        return 0, 0


class _Flee(Strategy):
    """Back along its trail and, when that runs out, away from the player."""

    def choose(self, game: MazeWorld, ghost: Ghost, navigator: Navigator) -> i64:
        ghost.has_target = False
        if ghost.trail_length:
            return ghost.step_back()
        return self.best_neighbour(game, ghost, navigator)

    def score(self, game: MazeWorld, ghost: Ghost, tile: i64) -> i64:
        x, y = game.place_of(game.player_one)
        return -game.maze.squared(tile, x, y)


_SCATTER: Final = _Scatter()
_FLEE: Final = _Flee()
_NEAREST: Final = Manhattan()


def steer(game: MazeWorld, ghost: Ghost, strategy: Strategy, navigator: Navigator) -> i64:
    """A ghost's target is the player unless its strategy says otherwise."""
    if ghost.mode == FRIGHTENED:
        strategy = _FLEE
    elif ghost.mode == SCATTER:
        strategy = _SCATTER
    x, y = game.place_of(game.player_one)
    ghost.aim(x, y)
    direction = strategy.choose(game, ghost, navigator)
    if not (UP <= direction <= RIGHT and has(game.maze.exits[ghost.tile], direction)):
        direction = _NEAREST.best_neighbour(game, ghost, navigator)
    if navigator.decision is not None:
        navigator.decision.direction = direction
        navigator.decision.marks = strategy.marks(game, ghost, game.player_one)
    return direction
