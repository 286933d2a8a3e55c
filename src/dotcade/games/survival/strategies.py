"""How each of Survival's ghosts picks its next tile. To add a strategy, put it in `STRATEGIES`."""

import math
from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from dotcade import palette
from dotcade.engine.game import NEVER
from dotcade.engine.geometry.points import Tile
from dotcade.engine.marks import Dashes, Mark
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION, first
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.graph import magnitude
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.games.survival.ghost import Ghost
from dotcade.games.survival.navigator import Navigator
from dotcade.palette import Colour

_AMBUSH_LEAD: Final = 4
_PREDICTIVE_LEAD: Final = 2
_FINE: Final = 1024  # Scores are whole numbers, so that ties are exact. This is their 1.


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy(GhostStrategy):
    """Unless `choose` is overridden, it goes to the neighbour with the lowest `score`."""

    description: ClassVar[str] = "closes the straight-line distance"
    takes_roles: ClassVar[bool] = True  # Whether it can be made the chaser or the ambusher.
    uses: ClassVar[tuple[str, ...]] = ("scores",)  # Or "search" and "table", for the legend.

    def choose(self, game: MazeGame, ghost: Ghost, navigator: Navigator) -> i64:
        """A direction. Given a closed one, the ghost gets as near its target as it can."""
        x, y = self.target(game, ghost, game.player_one)
        ghost.aim(x, y)
        return self.best_neighbour(game, ghost, navigator)

    def score(self, game: MazeGame, ghost: Ghost, tile: i64) -> i64:
        return game.maze.squared(tile, ghost.target_x, ghost.target_y)

    def in_tiles(self, score: i64) -> float:
        """A score as the X-ray shows it."""
        return math.sqrt(float(magnitude(score)))

    def best_neighbour(self, game: MazeGame, ghost: Ghost, navigator: Navigator) -> i64:
        best: i64 = NO_DIRECTION
        least: i64 = NEVER
        exits = game.maze.exits[ghost.tile]
        while exits:
            direction = first(exits)
            exits &= exits - 1
            score = self.score(game, ghost, game.maze.beside(ghost.tile, direction))
            if score < least:
                best, least = direction, score
            if navigator.decision is not None:
                navigator.decision.candidates.append((direction, self.in_tiles(score)))
        return best


class AStarSearch(Strategy):
    nickname: ClassVar[str] = "Tracker"
    description: ClassVar[str] = "finds a shortest path by A*"
    colour: ClassVar[Colour] = palette.RED
    uses: ClassVar[tuple[str, ...]] = ("search",)

    def choose(self, game: MazeGame, ghost: Ghost, navigator: Navigator) -> i64:
        return navigator.search(ghost.tile, game.player_one.tile)


class Manhattan(Strategy):
    nickname: ClassVar[str] = "Cabbie"
    description: ClassVar[str] = "closes the Manhattan distance"
    colour: ClassVar[Colour] = palette.PINK

    def score(self, game: MazeGame, ghost: Ghost, tile: i64) -> i64:
        return game.maze.manhattan(tile, ghost.target_x, ghost.target_y)

    def in_tiles(self, score: i64) -> float:
        return float(score)


class Ambush(Strategy):
    nickname: ClassVar[str] = "Lurker"
    description: ClassVar[str] = "looks up the way to four tiles ahead of you"
    colour: ClassVar[Colour] = palette.CYAN
    uses: ClassVar[tuple[str, ...]] = ("table",)

    def choose(self, game: MazeGame, ghost: Ghost, navigator: Navigator) -> i64:
        """For the farthest tile ahead of the player that can be reached."""
        maze = game.maze
        goal = game.player_one.tile
        for lead in range(i64(_AMBUSH_LEAD), 0, -1):
            x, y = game.ahead_of(game.player_one, lead)
            x, y = maze.wrapped(x, y)
            if 0 <= x < maze.width and 0 <= y < maze.height:
                distance = navigator.table.distance(ghost.tile, maze.tile(x, y))
                if distance > 0:
                    goal = maze.tile(x, y)
                if distance >= 0:
                    break
        ghost.aim(maze.xs[goal], maze.ys[goal])
        return navigator.look_up(ghost.tile, goal)


class Predictive(Strategy):
    nickname: ClassVar[str] = "Seer"
    description: ClassVar[str] = "makes for two tiles ahead of you"
    colour: ClassVar[Colour] = palette.ORANGE

    def target(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> Tile:
        x, y = game.ahead_of(player, _PREDICTIVE_LEAD)
        return game.maze.wrapped(x, y)


class Pinch(Strategy):
    nickname: ClassVar[str] = "Pincer"
    description: ClassVar[str] = "closes in opposite another ghost"
    colour: ClassVar[Colour] = palette.TEAL
    legend: ClassVar[str] = "The pinch's mirror line"
    takes_roles: ClassVar[bool] = False

    def target(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> Tile:
        x, y = game.place_of(player)
        from_x, from_y = game.place_of(self._partner(game, ghost, player))
        return game.maze.wrapped(2 * x - from_x, 2 * y - from_y)

    def marks(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> list[Mark]:
        x, y = game.place_of(player)
        from_x, from_y = game.place_of(self._partner(game, ghost, player))
        dx, dy = game.maze.gap_x(x, from_x), game.maze.gap_y(y, from_y)
        return [Dashes((float(x + dx), float(y + dy)), (float(x - dx), float(y - dy)))]

    def _partner(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> Actor:
        """The other ghost that is closest to the player or, with none, the player."""
        x, y = game.place_of(player)
        partner = player
        least: i64 = NEVER
        for index in range(len(game.ghosts)):
            other = game.ghost(index)
            if other is not ghost and game.maze.squared(other.tile, x, y) < least:
                partner, least = other, game.maze.squared(other.tile, x, y)
        return partner


class Euclidean(Strategy):
    nickname: ClassVar[str] = "Crow"
    colour: ClassVar[Colour] = palette.LIME


class Directional(Strategy):
    nickname: ClassVar[str] = "Rook"
    description: ClassVar[str] = "closes the larger gap first"
    colour: ClassVar[Colour] = (190, 196, 220)

    def score(self, game: MazeGame, ghost: Ghost, tile: i64) -> i64:
        maze, x, y = game.maze, ghost.target_x, ghost.target_y
        dx, dy = magnitude(maze.gap_x(maze.xs[tile], x)), magnitude(maze.gap_y(maze.ys[tile], y))
        wide = magnitude(maze.gap_x(maze.xs[ghost.tile], x))
        high = magnitude(maze.gap_y(maze.ys[ghost.tile], y))
        return dx * _FINE + dy if wide >= high else dy * _FINE + dx

    def in_tiles(self, score: i64) -> float:
        return float(score // _FINE)


class _Spread(Strategy):
    """Away from the other ghosts."""

    def choose(self, game: MazeGame, ghost: Ghost, navigator: Navigator) -> i64:
        ghost.has_target = False
        return self.best_neighbour(game, ghost, navigator)

    def score(self, game: MazeGame, ghost: Ghost, tile: i64) -> i64:
        total: i64 = 0
        for index in range(len(game.ghosts)):
            if index != ghost.index:
                x, y = game.place_of(game.ghost(index))
                total += i64(math.sqrt(float(game.maze.squared(tile, x, y))) * _FINE * _FINE)
        return -total

    def in_tiles(self, score: i64) -> float:
        return float(-score) / _FINE / _FINE


_ROLLS: Final[list[tuple[str, Strategy]]] = [
    ("rolled predictive", Predictive()),
    ("rolled euclidean", Euclidean()),
    ("rolled ambush", Ambush()),
    ("rolled spread", _Spread()),
]


class Hybrid(Strategy):
    nickname: ClassVar[str] = "Joker"
    description: ClassVar[str] = "rolls for one of four ways to hunt"
    colour: ClassVar[Colour] = palette.PURPLE
    takes_roles: ClassVar[bool] = False
    uses: ClassVar[tuple[str, ...]] = ("scores", "table")

    def choose(self, game: MazeGame, ghost: Ghost, navigator: Navigator) -> i64:
        note, rolled = _ROLLS[game.rng.below(len(_ROLLS))]
        if navigator.decision is not None:
            navigator.decision.note = note
        return rolled.choose(game, ghost, navigator)


STRATEGIES: Final[dict[str, Strategy]] = {
    "astar": AStarSearch(),
    "manhattan": Manhattan(),
    "ambush": Ambush(),
    "predictive": Predictive(),
    "pinch": Pinch(),
    "hybrid": Hybrid(),
    "euclidean": Euclidean(),
    "directional": Directional(),
}
