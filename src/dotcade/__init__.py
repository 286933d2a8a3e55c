"""Dotcade: an arcade you can play, design for and look inside."""

import os

from dotcade import events
from dotcade.api import check_level, load_level, new_bot, new_game, random_level, run, set_up
from dotcade.engine.game import Game, is_compiled
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.move import Move
from dotcade.games.pegs.game import Pegs
from dotcade.lab.puzzle import SearchProblem
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.matches.comparison import standing
from dotcade.matches.failures import BotError
from dotcade.version import VERSION

__version__ = VERSION
__all__ = [
    "BotError",
    "Game",
    "Level",
    "LevelError",
    "MazeGame",
    "Move",
    "Pegs",
    "SearchProblem",
    "check_level",
    "events",
    "is_compiled",
    "load_level",
    "new_bot",
    "new_game",
    "random_level",
    "run",
    "set_up",
    "standing",
]

# pygame would otherwise greet on standard output whenever a picture is first drawn.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
