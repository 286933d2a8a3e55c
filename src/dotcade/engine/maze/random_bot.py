"""The `random` bot of the maze games."""

from typing import SupportsIndex

from dotcade.engine.maze import directions as directions
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.random import Random


class RandomBot:
    """Takes any open direction, turning back only in a dead end."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def __call__(self, game: MazeGame, seat: SupportsIndex) -> int:
        actor = game.actor(game.checked_seat(seat))
        exits = game.maze.exits[actor.tile]
        if not actor.is_resting(game.clock):
            exits = directions.onward(exits, directions.opposite(actor.heading))
        return (
            directions.nth(exits, self._rng.below(directions.count(exits)))
            if exits
            else directions.UP
        )
