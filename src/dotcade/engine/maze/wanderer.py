"""The `random` bot of the maze games."""

from typing import SupportsIndex

from dotcade.engine.chance import Chance
from dotcade.engine.maze import ways
from dotcade.engine.maze.game import MazeGame


class Wanderer:
    """Takes any open way, turning back only in a dead end."""

    def __init__(self, seed: int) -> None:
        self._chance = Chance(seed)

    def __call__(self, game: MazeGame, seat: SupportsIndex) -> int:
        actor = game.actor(game.checked_seat(seat))
        exits = game.maze.exits[actor.tile]
        if not actor.is_resting(game.clock):
            exits = ways.onward(exits, ways.opposite(actor.heading))
        return ways.nth(exits, self._chance.below(ways.count(exits))) if exits else ways.UP
