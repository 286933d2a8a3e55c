"""The stored form of a game of Survival."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from dotcade.engine.maze.directions import DirectionName
from dotcade.engine.maze.state import ActorState, MazeState
from dotcade.engine.state import Count, State, Ticks

ModeName: TypeAlias = Literal["chase", "normal", "ambush", "scatter", "frightened"]
Place = Annotated[int, Meta(ge=-1024, le=1024)]


class GhostState(State, frozen=True):
    actor: ActorState
    mode: ModeName
    role: ModeName
    frightened: bool
    struck: bool
    waiting: bool
    wait_ticks: Ticks
    trail: Annotated[list[DirectionName], Meta(max_length=15)]  # The way back, newest first.
    backtracking: bool
    target: list[Place] | None


class SurvivalState(State, frozen=True):
    maze: MazeState
    player: ActorState
    ghosts: list[GhostState]
    round: Count
    lives: Count
    in_territory: bool
    fright_ticks: Ticks
    strike_ticks: Ticks
    next_round_ticks: Ticks | None
