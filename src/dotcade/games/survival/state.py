"""The stored form of a game of Survival."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from dotcade.engine.codecs import Named
from dotcade.engine.maze.directions import DirectionName
from dotcade.engine.maze.state import ActorState, MazeState
from dotcade.engine.state import Count, Manual, State, Ticks, Timer

type ModeName = Literal["chase", "normal", "ambush", "scatter", "frightened"]
MODE_NAMES: tuple[ModeName, ...] = get_args(ModeName.__value__)
Mode = Annotated[ModeName, Named(MODE_NAMES)]
Coordinate = Annotated[int, Meta(ge=-(2**30), le=2**30)]


class GhostState(State, frozen=True):
    actor: Manual[ActorState]
    mode: Mode
    role: Mode
    frightened: bool
    struck: bool
    waiting: bool
    wait_until: Timer = field(name="wait_ticks")
    trail: Manual[Annotated[list[DirectionName], Meta(max_length=15)]]  # Newest first.
    backtracking: bool
    target: Manual[list[Coordinate] | None]


class SurvivalState(State, frozen=True):
    maze: Manual[MazeState]
    player: Manual[ActorState]
    ghosts: Manual[list[GhostState]]
    round: Count
    lives: Count
    in_territory: bool
    fright_until: Timer = field(name="fright_ticks")
    strike_until: Timer = field(name="strike_ticks")
    next_round_ticks: Manual[Ticks | None]
