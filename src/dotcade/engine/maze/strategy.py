"""What the ghosts' strategies have in both maze games."""

from typing import ClassVar, Literal

from mypy_extensions import mypyc_attr

from dotcade import palette
from dotcade.engine.geometry.points import Tile
from dotcade.engine.marks import Mark
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.palette import Colour


@mypyc_attr(allow_interpreted_subclasses=True)
class GhostStrategy:
    """One object serves every ghost of every game, so it keeps nothing from call to call."""

    nickname: ClassVar[str] = ""  # For players. With none, it goes by its strategy's name.
    description: ClassVar[str] = "heads straight for you"
    colour: ClassVar[Colour] = palette.TEXT
    legend: ClassVar[str] = ""  # What its `marks` mean.
    legend_mark: ClassVar[Literal["dashes", "ring"]] = "dashes"

    def target(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> Tile:
        """The tile to steer toward. It may be a wall, or outside the maze."""
        return game.place_of(player)

    def marks(self, game: MazeGame, ghost: MazeGhost, player: Actor) -> list[Mark]:
        """What the X-ray draws to explain the target."""
        return []

    def blamed_for(self, cause: TypeError) -> TypeError:
        """Compiled code refuses a wrong result without saying whose it was."""
        return TypeError(
            f"in the strategy {type(self).__name__}: {cause} (a target is a tuple of two whole "
            "numbers, and a score or a direction is a whole number)"
        )
