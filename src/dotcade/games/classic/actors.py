"""Classic's players and ghosts."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.game import ticks_left
from dotcade.engine.maze.actor import Actor, direction_named, name_of
from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE, HARMLESS, MazeGhost
from dotcade.engine.maze.graph import Maze
from dotcade.games.classic.state import GhostState, ModeName, PlayerState

CHASE: Final = 0
SCATTER: Final = 1
FRIGHTENED: Final = 2
EATEN: Final = 3
MODE_NAMES: Final[tuple[ModeName, ...]] = ("chase", "scatter", "frightened", "eaten")


@mypyc_attr(acyclic=True)
class Player(Actor):
    def __init__(self, tile: i64, speed: i64) -> None:
        super().__init__(tile, speed)
        self.hurt_until: i64 = 0

    def is_hurt(self, now: i64) -> bool:
        return now < self.hurt_until

    def become(self, other: "Player") -> None:
        self.follow(other)
        self.hurt_until = other.hurt_until

    def save_player(self, maze: Maze, now: i64) -> PlayerState:
        return PlayerState(self.save(maze, now), ticks_left(self.hurt_until, now))

    def load_player(self, state: PlayerState, maze: Maze, now: i64) -> None:
        self.load(state.actor, maze, now)
        self.hurt_until = now + state.hurt_ticks


@mypyc_attr(acyclic=True)
class Ghost(MazeGhost):
    def __init__(self, tile: i64, speed: i64, index: i64, strategy: i64, chase_ticks: i64) -> None:
        super().__init__(tile, speed, index, strategy, CHASE)
        self.mode_until = chase_ticks  # For an eaten ghost, the earliest it may recover.
        self.takes_shortest_path = False
        self.hunts_on_a_tie: i64 = 0

    def threat(self) -> i64:
        if self.mode == EATEN:
            return HARMLESS
        return EDIBLE if self.mode == FRIGHTENED else DANGEROUS

    def become(self, other: "Ghost") -> None:
        self.follow(other)
        self.mode = other.mode
        self.mode_until = other.mode_until
        self.behind = other.behind
        self.takes_shortest_path = other.takes_shortest_path
        self.hunts_on_a_tie = other.hunts_on_a_tie

    def save_ghost(self, maze: Maze, now: i64) -> GhostState:
        return GhostState(
            actor=self.save(maze, now),
            mode=MODE_NAMES[self.mode],
            mode_ticks=ticks_left(self.mode_until, now),
            behind=name_of(self.behind),
            takes_shortest_path=self.takes_shortest_path,
            hunts_on_a_tie=self.hunts_on_a_tie,
        )

    def load_ghost(self, state: GhostState, maze: Maze, now: i64) -> None:
        self.load(state.actor, maze, now)
        self.mode = MODE_NAMES.index(state.mode)
        self.mode_until = now + state.mode_ticks
        self.behind = direction_named(state.behind)
        self.takes_shortest_path = state.takes_shortest_path
        self.hunts_on_a_tie = state.hunts_on_a_tie
