"""Classic's players and ghosts."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE, HARMLESS, MazeGhost

# In the order of MODE_NAMES.
CHASE: Final = 0
SCATTER: Final = 1
FRIGHTENED: Final = 2
EATEN: Final = 3


@mypyc_attr(acyclic=True)
class Player(Actor):
    def __init__(self, tile: i64, speed: i64) -> None:
        super().__init__(tile, speed)
        self.hurt_until: i64 = 0

    def is_hurt(self, now: i64) -> bool:
        return now < self.hurt_until

    def copy_from(self, other: Actor) -> None:
        assert isinstance(other, Player)
        super().copy_from(other)
        self.hurt_until = other.hurt_until


@mypyc_attr(acyclic=True)
class Ghost(MazeGhost):
    def __init__(self, tile: i64, speed: i64, index: i64, chase_ticks: i64) -> None:
        super().__init__(tile, speed, index, CHASE)
        self.mode_until = chase_ticks  # For an eaten ghost, the earliest it may recover.
        self.takes_shortest_path = False
        self.hunts_on_a_tie: i64 = 0

    def threat(self) -> i64:
        if self.mode == EATEN:
            return HARMLESS
        return EDIBLE if self.mode == FRIGHTENED else DANGEROUS

    def copy_from(self, other: Actor) -> None:
        assert isinstance(other, Ghost)
        super().copy_from(other)
        self.mode_until = other.mode_until
        self.takes_shortest_path = other.takes_shortest_path
        self.hunts_on_a_tie = other.hunts_on_a_tie
