"""What the ghosts of both maze games have."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION, first, opposite
from dotcade.engine.maze.graph import Maze

DANGEROUS: Final = 0
EDIBLE: Final = 1
HARMLESS: Final = 2


@mypyc_attr(acyclic=True)
class MazeGhost(Actor):
    def __init__(self, tile: i64, speed: i64, index: i64, mode: i64) -> None:
        super().__init__(tile, speed)
        self.index = index
        self.mode = mode
        self.seated = False
        self.behind: i64 = NO_DIRECTION  # The direction of the tile that it came from.
        # Whether a corridor leaves it nothing to decide. False is always safe, only slower.
        self.keeps_going = False

    def follow_corridor(self, maze: Maze, now: i64) -> bool:
        """On entering a tile, take the only way on, if that is all there is to it."""
        self.behind = opposite(self.heading)
        direction = maze.only_exits[self.tile * 4 + self.heading]
        if direction == NO_DIRECTION or not self.keeps_going:
            return False
        self.set_off(direction, now)
        return True

    def copy_from(self, other: Actor) -> None:
        assert isinstance(other, MazeGhost)
        super().copy_from(other)
        self.mode = other.mode
        self.behind = other.behind
        self.keeps_going = other.keeps_going

    def describe_as(
        self, name: str, strategy: str, mode: str, maze: Maze, now: i64
    ) -> dict[str, object]:
        return {"name": name, "strategy": strategy, **self.describe(maze, now), "mode": mode}

    def offset_after_cut(self, offset: i64) -> i64:
        """A ghost loses no ground, or its seat could stop it by turning over and over."""
        return offset

    def threat(self) -> i64:
        """DANGEROUS, EDIBLE or HARMLESS."""
        raise NotImplementedError

    def commanded_direction(self, directions: i64) -> i64:
        """A seat steers as a player does, but cannot stop."""
        direction = self.next_direction(directions)
        return first(directions) if direction == NO_DIRECTION else direction
