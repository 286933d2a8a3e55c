"""The stored form of a game of Classic."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from dotcade.engine.codecs import Named
from dotcade.engine.maze.state import ActorState, Direction, MazeState
from dotcade.engine.state import Count, Manual, State, Ticks, Timer

type ModeName = Literal["chase", "scatter", "frightened", "eaten"]
MODE_NAMES: tuple[ModeName, ...] = get_args(ModeName.__value__)


class PlayerState(State, frozen=True):
    actor: Manual[ActorState]
    hurt_until: Timer = field(name="hurt_ticks")


class GhostState(State, frozen=True):
    actor: Manual[ActorState]
    mode: Annotated[ModeName, Named(MODE_NAMES)]
    mode_until: Timer = field(name="mode_ticks")
    behind: Direction
    takes_shortest_path: bool
    hunts_on_a_tie: Annotated[int, Meta(ge=0, le=1)]


class ClassicState(State, frozen=True):
    maze: Manual[MazeState]
    players: Manual[list[PlayerState]]
    ghosts: Manual[list[GhostState]]
    round: Count = 1
    lives: Count = 1
    next_round_ticks: Manual[Ticks | None] = None
