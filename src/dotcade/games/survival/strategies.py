"""The eight strategies, scatter and backtracking: how a ghost picks its next tile."""

import math
from typing import Final

from mypy_extensions import i64

from dotcade.engine.game import NEVER
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.astar import AStar, SearchRecord
from dotcade.engine.maze.directions import NO_DIRECTION, dx_of, dy_of, first
from dotcade.engine.maze.graph import Maze, magnitude
from dotcade.engine.maze.table import DistanceTable
from dotcade.engine.random import Random
from dotcade.games.survival.ghost import FRIGHTENED, SCATTER, Ghost
from dotcade.games.survival.trace import Decision

ASTAR: Final = 0
MANHATTAN: Final = 1
AMBUSH: Final = 2
PREDICTIVE: Final = 3
PINCH: Final = 4
HYBRID: Final = 5
EUCLIDEAN: Final = 6
DIRECTIONAL: Final = 7
_SPREAD: Final = 8
_SCATTER: Final = 9
_BACKTRACK: Final = 10
_FLEE: Final = 11
STRATEGIES: Final[tuple[str, ...]] = (
    "astar", "manhattan", "ambush", "predictive", "pinch", "hybrid", "euclidean", "directional",
)  # fmt: skip
_METHODS: Final[tuple[str, ...]] = (*STRATEGIES, "spread", "scatter", "backtrack", "flee")
_HYBRID_ROLLS: Final = bytes([PREDICTIVE, EUCLIDEAN, AMBUSH, _SPREAD])

_AMBUSH_LEAD: Final = 4
_PREDICTIVE_LEAD: Final = 2
_FINE: Final = 1024  # Scores are whole numbers, so that ties are exact. This is their 1.


class Navigator:
    """Chooses for any ghost in one maze. `look` gives it the positions to choose from."""

    def __init__(self, maze: Maze, table: DistanceTable) -> None:
        self._maze = maze
        self._table = table
        self._astar = AStar(maze)
        self._ghosts: list[Ghost] = []
        self._player: i64 = 0
        self._facing: i64 = 0
        self._decision: Decision | None = None

    def look(self, ghosts: list[Ghost], player: Actor, now: i64) -> None:
        self._ghosts, self._player, self._facing = ghosts, player.tile, player.facing(now)

    def choose(self, ghost: Ghost, rng: Random, decision: Decision | None) -> i64:
        method = ghost.strategy
        if ghost.mode == FRIGHTENED:
            method = _BACKTRACK if ghost.trail_length else _FLEE
        elif ghost.mode == SCATTER:
            method = _SCATTER
        elif method == HYBRID:
            method = _HYBRID_ROLLS[rng.below(4)]
        self._decision = decision
        ghost.aim(self._maze.xs[self._player], self._maze.ys[self._player])
        direction = self._direction(ghost, method)
        if direction == NO_DIRECTION:  # There is no path, so it gets as near as it can.
            direction = self._greedy(ghost, MANHATTAN)
        if method >= _SPREAD and method != _SCATTER:
            ghost.has_target = False
        if decision is not None:
            decision.method, decision.direction = _METHODS[method], direction
        return direction

    def _direction(self, ghost: Ghost, method: i64) -> i64:
        if method == ASTAR:
            return self._search(ghost)
        if method == AMBUSH:
            return self._ambush(ghost)
        if method == _BACKTRACK:
            return ghost.step_back()
        if method == PREDICTIVE:
            x, y = self._ahead(_PREDICTIVE_LEAD)
            ghost.aim(x, y)
        elif method == PINCH:
            self._aim_pinch(ghost)
        elif method == _SCATTER:
            ghost.aim(0, 0)
        return self._greedy(ghost, method)

    def _search(self, ghost: Ghost) -> i64:
        record = None
        if self._decision is not None:
            record = self._decision.search = SearchRecord()
        return self._astar.first_step(ghost.tile, self._player, record)

    def _ambush(self, ghost: Ghost) -> i64:
        """Look up the way to the farthest tile ahead of the player that can be reached."""
        maze = self._maze
        goal = self._player
        for lead in range(i64(_AMBUSH_LEAD), 0, -1):
            x, y = self._ahead(lead)
            if 0 <= x < maze.width and 0 <= y < maze.height:
                distance = self._table.distance(ghost.tile, maze.tile(x, y))
                if distance >= 0:
                    goal = maze.tile(x, y) if distance else self._player
                    break
        ghost.aim(maze.xs[goal], maze.ys[goal])
        if self._decision is not None:
            self._decision.table_goal = goal
        return self._table.first_step(ghost.tile, goal)

    def _aim_pinch(self, ghost: Ghost) -> None:
        """Aim at the far side of the player from the closest other ghost."""
        maze = self._maze
        x, y = maze.xs[self._player], maze.ys[self._player]
        partner = self._player
        least: i64 = NEVER
        for other in self._ghosts:
            if other is not ghost and maze.squared(other.tile, x, y) < least:
                partner, least = other.tile, maze.squared(other.tile, x, y)
        x, y = maze.wrapped(2 * x - maze.xs[partner], 2 * y - maze.ys[partner])
        ghost.aim(x, y)
        if self._decision is not None:
            self._decision.partner = partner

    def _ahead(self, lead: i64) -> tuple[i64, i64]:
        x, y = self._maze.xs[self._player], self._maze.ys[self._player]
        return self._maze.wrapped(x + lead * dx_of(self._facing), y + lead * dy_of(self._facing))

    def _greedy(self, ghost: Ghost, method: i64) -> i64:
        """The way to the neighbour with the lowest score."""
        best: i64 = NO_DIRECTION
        least: i64 = NEVER
        directions = self._maze.exits[ghost.tile]
        while directions:
            direction = first(directions)
            directions &= directions - 1
            score = self._score(ghost, self._maze.beside(ghost.tile, direction), method)
            if score < least:
                best, least = direction, score
            if self._decision is not None:
                self._decision.candidates.append((direction, _as_distance(score, method)))
        return best

    def _score(self, ghost: Ghost, tile: i64, method: i64) -> i64:
        maze, x, y = self._maze, ghost.target_x, ghost.target_y
        if method == MANHATTAN:
            return maze.manhattan(tile, x, y) * _FINE
        if method == DIRECTIONAL:
            dx, dy = (
                magnitude(maze.gap_x(maze.xs[tile], x)),
                magnitude(maze.gap_y(maze.ys[tile], y)),
            )
            wide = magnitude(maze.gap_x(maze.xs[ghost.tile], x))
            high = magnitude(maze.gap_y(maze.ys[ghost.tile], y))
            return dx * _FINE + dy if wide >= high else dy * _FINE + dx
        if method == _SPREAD:
            total: i64 = 0
            for other in self._ghosts:
                if other is not ghost:
                    squared = maze.squared(tile, maze.xs[other.tile], maze.ys[other.tile])
                    total += i64(math.sqrt(float(squared)) * _FINE * _FINE)
            return -total
        return -maze.squared(tile, x, y) if method == _FLEE else maze.squared(tile, x, y)


def _as_distance(score: i64, method: i64) -> float:
    """A score in tiles, as people read it."""
    if method == MANHATTAN or method == DIRECTIONAL:
        return float(score // _FINE)
    if method == _SPREAD:
        return float(-score) / _FINE / _FINE
    return math.sqrt(float(magnitude(score)))
