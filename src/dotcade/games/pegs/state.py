"""The stored form of a game of Pegs."""

from typing import Annotated

from msgspec import Meta

from dotcade.engine.state import Count, State, Ticks

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]


class BallState(State, frozen=True):
    x: Number
    y: Number
    vx: Number
    vy: Number
    returns: Count
    box: Annotated[list[Number], Meta(min_length=4, max_length=4)]  # Left, top, right and bottom.
    ticks_in_box: Ticks
    depth: Number
    ticks_without_progress: Ticks


class PegsState(State, frozen=True):
    balls_left: Count
    guided_shots: Count
    angle: Annotated[int, Meta(ge=-9000, le=9000)]
    shot_ticks: Ticks
    shot_points: Count
    shot_hits: Count
    balls: list[BallState]
    lit: list[Count]  # In the order hit.
    removed: list[Count]
    turned_green: list[Count]
