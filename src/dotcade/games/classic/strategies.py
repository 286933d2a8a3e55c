"""Where each of Classic's ghosts steers. To add a strategy, put it in `STRATEGIES`."""

from typing import ClassVar, Final, Literal

from mypy_extensions import mypyc_attr

from dotcade import palette
from dotcade.engine.geometry.points import Tile
from dotcade.engine.marks import Dashes, Dot, Mark, Ring
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.games.classic.steering import squared_distance
from dotcade.palette import Colour

_PINKY_LEAD: Final = 4
_INKY_LEAD: Final = 2
_CLYDE_SHYNESS: Final = 8


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy(GhostStrategy):
    """`target` is for chasing. It is also asked for the X-ray, so it must change nothing."""

    hurries: ClassVar[bool] = False  # In Arcade mode, as the food runs out.

    def corner(self, maze: Maze) -> Tile:
        """The target while scattering."""
        return 0, 0


class Blinky(Strategy):
    description: ClassVar[str] = "heads straight for you"
    colour: ClassVar[Colour] = palette.RED
    hurries: ClassVar[bool] = True

    def corner(self, maze: Maze) -> Tile:
        return maze.width - 1, 0


class Pinky(Strategy):
    description: ClassVar[str] = "heads four tiles ahead of you"
    colour: ClassVar[Colour] = palette.PINK
    legend: ClassVar[str] = "Pinky looks 4 tiles ahead"

    def target(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> Tile:
        return game.ahead_of(player, _PINKY_LEAD)

    def marks(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> list[Mark]:
        return [Dashes(game.place_of(player), self.target(game, ghost, player))]


class Inky(Strategy):
    description: ClassVar[str] = "closes in opposite Blinky"
    colour: ClassVar[Colour] = palette.CYAN
    legend: ClassVar[str] = "Inky mirrors Blinky"

    def corner(self, maze: Maze) -> Tile:
        return maze.width - 1, maze.height - 1

    def target(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> Tile:
        pivot_x, pivot_y = game.ahead_of(player, _INKY_LEAD)
        x, y = game.place_of(_blinky_or(ghost, game))
        return 2 * pivot_x - x, 2 * pivot_y - y

    def marks(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> list[Mark]:
        blinky, target = game.place_of(_blinky_or(ghost, game)), self.target(game, ghost, player)
        return [Dashes(blinky, target), Dot(game.ahead_of(player, _INKY_LEAD))]


def _blinky_or(ghost: MazeGhost, game: MazeGame) -> MazeGhost:
    for index, name in enumerate(game.layout.strategies):
        if name == "blinky":
            return game.ghost(index)
    return ghost


class Clyde(Strategy):
    description: ClassVar[str] = "gives up when it gets close"
    colour: ClassVar[Colour] = palette.ORANGE
    legend: ClassVar[str] = "Clyde gives up inside this"
    legend_mark: ClassVar[Literal["dashes", "ring"]] = "ring"

    def corner(self, maze: Maze) -> Tile:
        return 0, maze.height - 1

    def target(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> Tile:
        x, y = game.place_of(player)
        if squared_distance(game.maze, ghost.tile, x, y) < _CLYDE_SHYNESS * _CLYDE_SHYNESS:
            return self.corner(game.maze)
        return x, y

    def marks(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> list[Mark]:
        return [Ring(game.place_of(player), _CLYDE_SHYNESS)]


STRATEGIES: Final[dict[str, Strategy]] = {
    "blinky": Blinky(),
    "pinky": Pinky(),
    "inky": Inky(),
    "clyde": Clyde(),
}
