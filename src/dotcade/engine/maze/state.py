"""The stored form of what the maze games share."""

from typing import Annotated

from msgspec import Meta, field

from dotcade.engine.maze.directions import DirectionName
from dotcade.engine.state import State, Ticks

Coordinate = Annotated[int, Meta(ge=0, le=255)]


class ActorState(State, frozen=True):
    x: Coordinate
    y: Coordinate
    heading: DirectionName
    direction: DirectionName | None = field(name="way_out")
    requested: DirectionName | None
    past_centre: Annotated[int, Meta(ge=-(2**21), le=2**21)]
    speed: Annotated[int, Meta(ge=1, le=2**21)]
    ticks_on_tile: Ticks
    cutting_from: DirectionName | None
    cutting_ticks: Ticks


class MazeState(State, frozen=True):
    started: bool
    clock: Ticks
    items: list[Annotated[str, Meta(pattern=r"\A[ .oF]*\Z")]]
