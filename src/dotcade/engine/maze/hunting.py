"""Hunting by the real distance through the maze, and not as the crow flies."""

from librt.vecs import vec
from mypy_extensions import i64

from dotcade.engine.maze.directions import NO_DIRECTION, UP, has
from dotcade.engine.maze.flood import UNREACHED
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.layout import Layout
from dotcade.engine.maze.table import DistanceTable
from dotcade.engine.maze.world import MazeWorld


def step_nearer(table: DistanceTable, maze: Maze, tile: i64, directions: i64, goal: i64) -> i64:
    """The direction that leaves the shortest path, or NO_DIRECTION if none leads to the goal."""
    best: i64 = NO_DIRECTION
    least: i64 = UNREACHED
    for direction in range(i64(4)):
        if has(directions, direction):
            steps = table.distance(maze.beside(tile, direction), goal)
            if 0 <= steps < least:
                best, least = direction, steps
    return best


def nearest_open_tiles(layout: Layout) -> vec[i64]:
    """For every tile, the nearest that a player can reach, measured through walls."""
    maze = layout.maze
    queue = [tile for tile in range(int(maze.size)) if layout.reach[tile]]
    nearest = vec[i64]([-1] * maze.size)
    for tile in queue:
        nearest[tile] = tile
    for tile in queue:
        for direction in range(i64(4)):
            beside = maze.beside(tile, direction)
            if nearest[beside] < 0:
                nearest[beside] = nearest[tile]
                queue.append(beside)
    return nearest


def give_chase(game: MazeWorld, seat: i64) -> i64:
    """How a player's bot steers during its turn as the ghost in Versus."""
    if not game.layout.versus:
        raise ValueError("the expert and the novice play a player's seat, not a ghost's")
    tile, goal = game.actor(seat).tile, game.player_one.tile
    direction = step_nearer(game.layout.table(), game.maze, tile, game.legal(seat), goal)
    return UP if direction == NO_DIRECTION else direction
