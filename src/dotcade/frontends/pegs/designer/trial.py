"""A game for trying shots on a board that may not be finished."""

from functools import lru_cache

from msgspec.structs import replace

from dotcade.api import new_game
from dotcade.games.pegs.game import Pegs
from dotcade.levels.board import BoardLevel, Peg
from dotcade.levels.key import LevelKey

_OUT_OF_SIGHT = Peg(kind="orange", x=-100, y=-100)


def trial_game(level: BoardLevel) -> Pegs:
    """Raises LevelError if more is wrong with the board than that it has no orange peg yet."""
    return _trial_game(LevelKey(level))


@lru_cache(maxsize=1)
def _trial_game(key: LevelKey) -> Pegs:
    level = key.level
    assert isinstance(level, BoardLevel)
    if all(peg.kind != "orange" for peg in level.pegs):
        level = replace(level, pegs=(*level.pegs, _OUT_OF_SIGHT))
    game = new_game(level.game, level)
    assert isinstance(game, Pegs)
    return game
