"""What is judged of the ghosts together: their roles, territory, closest pair and speeds."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.game import NEVER
from dotcade.engine.geometry.closest_pair import closest_pair
from dotcade.engine.geometry.hull import Hull
from dotcade.engine.maze.graph import Maze
from dotcade.games.survival.ghost import AMBUSH, CHASE, NORMAL, Ghost

# Speeds are in ten-thousandths of 1×, in which all of these are exact.
ONE: Final = 10_000
_FASTEST: Final = 15_000


def deal_roles(maze: Maze, ghosts: list[Ghost], takes_roles: vec[u8], player: i64) -> None:
    """The closest chases and the farthest ambushes, as if sorted with list order breaking ties."""
    closest: i64 = -1
    farthest: i64 = -1
    least: i64 = NEVER
    most: i64 = -1
    for ghost in ghosts:
        ghost.role = NORMAL
        if takes_roles[ghost.index]:
            distance = maze.squared(ghost.tile, maze.xs[player], maze.ys[player])
            if distance < least:
                closest, least = ghost.index, distance
            if distance >= most:
                farthest, most = ghost.index, distance
    if closest >= 0:
        ghosts[farthest].role = AMBUSH
        ghosts[closest].role = CHASE


def wrap_territory(hull: Hull, maze: Maze, ghosts: list[Ghost], player: i64) -> None:
    """Make `hull` that of the ghosts, each at its image nearest the player, who is at (0, 0)."""
    x, y = maze.xs[player], maze.ys[player]
    for ghost in ghosts:
        hull.place(
            ghost.index, maze.gap_x(x, maze.xs[ghost.tile]), maze.gap_y(y, maze.ys[ghost.tile])
        )
    hull.wrap()


def closest_ghosts(maze: Maze, ghosts: list[Ghost]) -> tuple[int, int] | None:
    places = [(int(maze.xs[ghost.tile]), int(maze.ys[ghost.tile])) for ghost in ghosts]
    pair = closest_pair(places, maze.lap_x, maze.lap_y)
    return None if pair is None else (pair[1], pair[2])


def pace(ghost: Ghost, in_territory: bool) -> i64:
    """A ghost's speed before `ghost_speed_factor`."""
    speed: i64 = 15_000 if ghost.mode == CHASE else 12_500 if ghost.mode == AMBUSH else ONE
    if in_territory:
        speed = speed * 9 // 10
    if speed > _FASTEST:
        speed = _FASTEST
    return speed // 2 if ghost.struck else speed
