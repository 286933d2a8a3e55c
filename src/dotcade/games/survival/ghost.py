"""A Survival ghost."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import DIRECTION_NAMES, opposite
from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE, HARMLESS, MazeGhost
from dotcade.engine.maze.graph import Maze
from dotcade.games.survival.state import GhostState

# In the order of MODE_NAMES.
CHASE: Final = 0
NORMAL: Final = 1
AMBUSH: Final = 2
SCATTER: Final = 3
FRIGHTENED: Final = 4

_TRAIL_TILES: Final = 15


@mypyc_attr(acyclic=True)
class Ghost(MazeGhost):
    def __init__(self, tile: i64, speed: i64, index: i64) -> None:
        super().__init__(tile, speed, index, NORMAL)
        self.role: i64 = NORMAL
        self.frightened = False
        self.struck = False
        self.waiting = False  # On its start after being eaten, until `wait_until` at least.
        self.wait_until: i64 = 0
        self.trail: i64 = 0  # A stack of steps back, two bits each, with the newest lowest.
        self.trail_length: i64 = 0
        self.backtracking = False  # Whether the move under way was chosen in fright.
        self.has_target = False
        self.target_x: i64 = 0
        self.target_y: i64 = 0

    def threat(self) -> i64:
        if self.frightened:
            return EDIBLE
        return HARMLESS if self.waiting else DANGEROUS

    def aim(self, x: i64, y: i64) -> None:
        self.has_target, self.target_x, self.target_y = True, x, y

    def target(self) -> list[int] | None:
        return [self.target_x, self.target_y] if self.has_target else None

    def step_back(self, steps: i64 = 0) -> i64:
        return self.trail >> 2 * steps & 3

    def note_move(self) -> None:
        """Add the move just made to the trail, or use the trail up by it."""
        if not self.backtracking:
            self.trail = (self.trail << 2 | opposite(self.heading)) & ((1 << 2 * _TRAIL_TILES) - 1)
            if self.trail_length < _TRAIL_TILES:
                self.trail_length += 1
        elif self.trail_length:
            self.trail >>= 2
            self.trail_length -= 1

    def send_to(self, tile: i64, now: i64) -> None:
        """Back to how it began, but for its mode and speed, which the game settles."""
        self.stand_on(tile, now)
        self.role = NORMAL
        self.frightened = self.waiting = self.backtracking = self.has_target = False
        self.trail = self.trail_length = self.wait_until = 0

    def copy_from(self, other: Actor) -> None:
        assert isinstance(other, Ghost)
        super().copy_from(other)
        self.role = other.role
        self.frightened = other.frightened
        self.struck = other.struck
        self.waiting = other.waiting
        self.wait_until = other.wait_until
        self.trail = other.trail
        self.trail_length = other.trail_length
        self.backtracking = other.backtracking
        self.has_target = other.has_target
        self.target_x = other.target_x
        self.target_y = other.target_y

    def save_ghost(self, maze: Maze, now: i64) -> GhostState:
        trail = [DIRECTION_NAMES[self.step_back(steps)] for steps in range(self.trail_length)]
        return GhostState.of(
            self, now, actor=self.save(maze, now), trail=trail, target=self.target()
        )

    def load_ghost(self, state: GhostState, maze: Maze, now: i64) -> None:
        self.load(state.actor, maze, now)
        state.load_into(self, now)
        self.trail_length = len(state.trail)
        for name in reversed(state.trail):
            self.trail = self.trail << 2 | DIRECTION_NAMES.index(name)
        if state.target is not None:
            x, y = state.target
            self.aim(x, y)
