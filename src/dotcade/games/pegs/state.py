"""The stored form of a game of Pegs."""

from typing import Annotated, Any

from msgspec import Meta

from dotcade.engine.state import Count, Manual, Score, State, Ticks

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]
# By the names of their types. One that has been taken away is null.
SavedComponents = dict[str, dict[str, Any] | None]


class ForceState(State, frozen=True):
    name: str | None  # In FORCES. A uniform force has none.
    numbers: list[float]


class BodyState(State, frozen=True):
    shape: str
    numbers: list[float]


class StyleState(State, frozen=True):
    x: Number
    y: Number
    from_peg: bool
    from_wall: bool
    oranges: Count
    bricks: Count
    slid_at: Ticks


class CardState(State, frozen=True):
    turned_orange: Manual[list[Count]]
    earned: Manual[list[dict[str, Score]]]  # For each seat, by source.
    bonus_peg: Annotated[int, Meta(ge=-1, le=2**40)]
    balls_earned: Count
    oranges_before: Count
    misses: Count
    waiting_balls: Score
    in_finale: bool


class BallState(State, frozen=True):
    """What is not manual is the stuck timer's."""

    x: Manual[Number]
    y: Manual[Number]
    vx: Manual[Number]
    vy: Manual[Number]
    returns: Manual[Count]
    box: Manual[Annotated[list[Number], Meta(min_length=4, max_length=4)]]  # From left and top.
    ticks_in_box: Ticks
    depth: Manual[Number]
    ticks_without_progress: Ticks
    # Each of these only if it is not what the stage gives a ball.
    radius: Manual[float | None] = None
    forces: Manual[list[ForceState] | None] = None
    components: Manual[SavedComponents | None] = None
    style: Manual[StyleState | None] = None


class EntityState(State, frozen=True):
    """How one differs from the start of the game."""

    id: Count
    components: SavedComponents


class PegsState(State, frozen=True):
    balls_left: Score
    guided_shots: Manual[Count]
    angle: Annotated[int, Meta(ge=-9000, le=9000)]
    shot_ticks: Ticks
    shot_points: Score
    shot_hits: Count
    balls: Manual[list[BallState]]
    lit: Manual[list[Count]]  # In the order hit.
    removed: Manual[list[Count]]
    turned_green: list[Count]
    forces: Manual[list[ForceState] | None] = None
    entities: Manual[list[EntityState] | None] = None
    turn: Annotated[int, Meta(ge=0, le=1)] = 0
    card: Manual[CardState | None] = None
