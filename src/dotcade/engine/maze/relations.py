"""What one actor in a maze is to another, for observations that are a seat's own."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE, HARMLESS
from dotcade.engine.maze.world import MazeWorld

FRIEND: Final = 3  # Beside the three threats.


def relation(game: MazeWorld, own: i64, other: i64) -> i64:
    """DANGEROUS, EDIBLE, HARMLESS or FRIEND. The actors are numbered as for `anyone`."""
    players = game.player_count
    if (own < players) == (other < players):
        return FRIEND
    if own < players:
        return game.ghost(other - players).threat()
    threat = game.ghost(own - players).threat()
    if threat == HARMLESS:
        return HARMLESS
    return EDIBLE if threat == DANGEROUS else DANGEROUS
