"""What the lab's window is to open with."""

from collections.abc import Mapping
from typing import NamedTuple

from dotcade.engine.geometry.points import Tile
from dotcade.lab.algorithms import BUILT_IN
from dotcade.lab.geometry import USUAL_POINTS, scattered
from dotcade.lab.puzzle import Puzzle

# The way that looks straight is a trap, so each of the four searches goes about it differently.
_ROWS = (
    "#####################",
    "#                   #",
    "#   ###########  #  #",
    "#             #  #  #",
    "# ##  #   #   #  #  #",
    "#     #   #   #     #",
    "#  ## ### ######### #",
    "#                   #",
    "#####################",
)
_TITLES = {name: each.title for name, each in BUILT_IN.items()}


class Lesson(NamedTuple):
    topic: str = "search"  # Or a method of geometry.
    puzzle: Puzzle = Puzzle("The Trap", _ROWS, (2, 3), (18, 3))
    algorithms: Mapping[str, str] = _TITLES  # Each with its name.
    points: tuple[Tile, ...] = scattered(USUAL_POINTS, 0)
    step: int | None = None  # With none, it plays from the start.
    light: bool = False
    panel: bool = True
    shows_order: bool = False
    seed: int = 0
