"""Dotcade: an arcade you can play, design for and look inside."""

from dotcade import events
from dotcade.api import check_level, load_level, new_bot, new_game, run, set_up
from dotcade.engine.game import Game, is_compiled
from dotcade.engine.move import Move
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.matches.bots import BotError
from dotcade.version import VERSION

__version__ = VERSION
__all__ = [
    "BotError",
    "Game",
    "Level",
    "LevelError",
    "Move",
    "check_level",
    "events",
    "is_compiled",
    "load_level",
    "new_bot",
    "new_game",
    "run",
    "set_up",
]
