"""The parts of a front end that are the same for both maze games."""

from collections.abc import Mapping
from functools import partial

from pygame import Surface

from dotcade import palette
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.palette import Colour
from dotcade.render.icons import ghost_icon
from dotcade.ui.front_end import Designer

MARK_COLOURS = {
    "LifeLost": palette.RED,
    "RoundWon": palette.GREEN,
    "GhostEaten": palette.BLUE,
    "FruitEaten": palette.PINK,
}


def strategy_icon(strategies: Mapping[str, GhostStrategy], name: str, size: int) -> Surface | None:
    return ghost_icon(size, strategies[name].colour) if name in strategies else None


def maze_designer(pellet_colour: Colour, strategies: Mapping[str, GhostStrategy]) -> Designer:
    from dotcade.frontends.maze.designer.canvas import MazeCanvas
    from dotcade.frontends.maze.designer.edits import blank_maze
    from dotcade.frontends.maze.designer.picture import maze_picture
    from dotcade.frontends.maze.designer.tools import maze_editor

    canvas = partial(MazeCanvas, pellet_colour, partial(strategy_icon, strategies))
    return Designer(blank_maze, maze_editor, canvas, partial(maze_picture, pellet_colour))
