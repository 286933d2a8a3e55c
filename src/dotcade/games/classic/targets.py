"""The tile that each ghost steers toward, and how it steers."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.game import NEVER
from dotcade.engine.maze.directions import dx_of, dy_of
from dotcade.engine.maze.graph import Maze
from dotcade.games.classic.actors import Ghost, Player

BLINKY: Final = 0
PINKY: Final = 1
INKY: Final = 2
CLYDE: Final = 3
STRATEGIES: Final[tuple[str, ...]] = ("blinky", "pinky", "inky", "clyde")

_PINKY_LEAD: Final = 4
_INKY_LEAD: Final = 2
CLYDE_SHYNESS: Final = 8


def squared_distance(maze: Maze, tile: i64, x: i64, y: i64) -> i64:
    dx, dy = maze.xs[tile] - x, maze.ys[tile] - y
    return dx * dx + dy * dy


def step_toward(maze: Maze, tile: i64, directions: i64, x: i64, y: i64) -> i64:
    """Of some ways, the one to the tile nearest a target in a straight line, ignoring wrapping."""
    least: i64 = NEVER
    for direction in range(i64(4)):
        # The way rides in the low bits, where it breaks ties, and a closed way is very far.
        closed = (~directions >> direction & 1) * NEVER
        rank = squared_distance(maze, maze.beside(tile, direction), x, y) * 4 + direction + closed
        least = min(least, rank)
    return least & 3


def corner(maze: Maze, strategy: i64) -> tuple[i64, i64]:
    right = strategy == BLINKY or strategy == INKY
    bottom = strategy == INKY or strategy == CLYDE
    return (maze.width - 1) * i64(right), (maze.height - 1) * i64(bottom)


def chase_target(
    maze: Maze, ghost: Ghost, player: Player, blinky_tile: i64, now: i64
) -> tuple[i64, i64]:
    x, y = maze.xs[player.tile], maze.ys[player.tile]
    if ghost.strategy == PINKY:
        facing = player.facing(now)
        return x + _PINKY_LEAD * dx_of(facing), y + _PINKY_LEAD * dy_of(facing)
    if ghost.strategy == INKY:
        facing = player.facing(now)
        pivot_x, pivot_y = x + _INKY_LEAD * dx_of(facing), y + _INKY_LEAD * dy_of(facing)
        return 2 * pivot_x - maze.xs[blinky_tile], 2 * pivot_y - maze.ys[blinky_tile]
    if (
        ghost.strategy == CLYDE
        and squared_distance(maze, ghost.tile, x, y) < CLYDE_SHYNESS * CLYDE_SHYNESS
    ):
        return corner(maze, CLYDE)
    return x, y


def preference(maze: Maze, ghost: Ghost, one: Player, two: Player, now: i64) -> i64:
    """Negative if the ghost would rather hunt `one`, positive if `two`, and 0 on a tie."""
    if one.is_hurt(now) != two.is_hurt(now):
        return 1 if one.is_hurt(now) else -1
    x, y = maze.xs[ghost.tile], maze.ys[ghost.tile]
    return squared_distance(maze, one.tile, x, y) - squared_distance(maze, two.tile, x, y)
