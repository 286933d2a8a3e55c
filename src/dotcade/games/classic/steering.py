"""How a ghost steers toward a tile, and which player it hunts."""

from mypy_extensions import i64

from dotcade.engine.game import NEVER
from dotcade.engine.maze.graph import Maze
from dotcade.games.classic.actors import Ghost, Player


def squared_distance(maze: Maze, tile: i64, x: i64, y: i64) -> i64:
    dx, dy = maze.xs[tile] - x, maze.ys[tile] - y
    return dx * dx + dy * dy


def step_toward(maze: Maze, tile: i64, directions: i64, x: i64, y: i64) -> i64:
    """The direction to the tile nearest a target in a straight line, ignoring wrapping."""
    least: i64 = NEVER
    for direction in range(i64(4)):
        # The direction rides in the low bits, where it breaks ties, and a closed one is very far.
        closed = (~directions >> direction & 1) * NEVER
        rank = squared_distance(maze, maze.beside(tile, direction), x, y) * 4 + direction + closed
        least = min(least, rank)
    return least & 3


def preference(maze: Maze, ghost: Ghost, one: Player, two: Player, now: i64) -> i64:
    """Negative if the ghost would rather hunt `one`, positive if `two`, and 0 on a tie."""
    if one.is_hurt(now) != two.is_hurt(now):
        return 1 if one.is_hurt(now) else -1
    x, y = maze.xs[ghost.tile], maze.ys[ghost.tile]
    return squared_distance(maze, one.tile, x, y) - squared_distance(maze, two.tile, x, y)
