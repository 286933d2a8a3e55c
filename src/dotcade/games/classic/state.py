"""The stored form of a game of Classic."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from dotcade.engine.maze.directions import DirectionName
from dotcade.engine.maze.state import ActorState, MazeState
from dotcade.engine.state import State, Ticks

ModeName: TypeAlias = Literal["chase", "scatter", "frightened", "eaten"]


class PlayerState(State, frozen=True):
    actor: ActorState
    hurt_ticks: Ticks


class GhostState(State, frozen=True):
    actor: ActorState
    mode: ModeName
    mode_ticks: Ticks
    behind: DirectionName | None
    takes_shortest_path: bool
    hunts_on_a_tie: Annotated[int, Meta(ge=0, le=1)]


class ClassicState(State, frozen=True):
    maze: MazeState
    players: list[PlayerState]
    ghosts: list[GhostState]
