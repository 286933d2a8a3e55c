"""The stored form of what the maze games share."""

from typing import Annotated

from msgspec import Meta, field

from dotcade.engine.codecs import Named
from dotcade.engine.maze.directions import DIRECTION_NAMES, NO_DIRECTION, DirectionName
from dotcade.engine.state import Count, Manual, Score, State, Ticks, Timer

Coordinate = Annotated[int, Meta(ge=0, le=255)]
Direction = Annotated[DirectionName | None, Named(DIRECTION_NAMES, NO_DIRECTION)]


class ActorState(State, frozen=True):
    x: Manual[Coordinate]
    y: Manual[Coordinate]
    heading: Manual[DirectionName]
    direction: Direction = field(name="way_out")
    requested: Direction
    past_centre: Manual[Annotated[int, Meta(ge=-(2**21), le=2**21)]]
    speed: Annotated[int, Meta(ge=1, le=2**21)]
    ticks_on_tile: Manual[Ticks]
    cutting_from: Manual[DirectionName | None]
    cut_until: Timer = field(name="cutting_ticks")


class SeatCardState(State, frozen=True):
    earned: Manual[dict[str, Score]]
    streak: Count
    chain: Count
    extra_lives: Count
    rounds_won: Count
    points_before: Score


class ScorecardState(State, frozen=True):
    seats: Manual[list[SeatCardState]]
    maze_seed: Count
    second_lives: Count
    lives_lost: Count
    lives_lost_before: Count
    ticks_before: Ticks
    fruits: Count
    fruit_until: Timer = field(name="fruit_ticks")
    charge: Count
    fed_at: Ticks


class MazeState(State, frozen=True):
    started: bool
    clock: Ticks
    items: Manual[list[Annotated[str, Meta(pattern=r"\A[ .oF]*\Z")]]]
    swapped: bool = False
    card: Manual[ScorecardState | None] = None
