"""What the ghosts' strategies have in both maze games."""

from typing import ClassVar, Literal

from mypy_extensions import i64, mypyc_attr

from dotcade import palette
from dotcade.engine.marks import Mark
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.world import MazeWorld
from dotcade.palette import Colour


@mypyc_attr(allow_interpreted_subclasses=True)
class GhostStrategy:
    """One object serves every ghost of every game, so it keeps nothing from call to call."""

    description: ClassVar[str] = "heads straight for you"
    colour: ClassVar[Colour] = palette.TEXT
    legend: ClassVar[str] = ""  # What its `marks` mean.
    legend_mark: ClassVar[Literal["dashes", "ring"]] = "dashes"

    def target(self, game: MazeWorld, ghost: MazeGhost, player: Actor) -> tuple[i64, i64]:
        """The tile to steer toward. It may be a wall, or outside the maze."""
        return game.place_of(player)

    def marks(self, game: MazeWorld, ghost: MazeGhost, player: Actor) -> list[Mark]:
        """What the X-ray draws to explain the target."""
        return []
