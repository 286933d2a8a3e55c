"""How players and ghosts glide from tile to tile."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.game import NEVER, TICKS_PER_SECOND
from dotcade.engine.maze.directions import (
    DIRECTION_NAMES,
    LEFT,
    NO_DIRECTION,
    dx_of,
    dy_of,
    has,
    opposite,
)
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.state import ActorState

# A tile's length in the units of offsets and speeds, chosen so that standard speeds are exact.
TILE: Final = 1_200_000
_HALF: Final = TILE // 2


def speed_of(tiles_per_second: float) -> int:
    return round(tiles_per_second * TILE / TICKS_PER_SECOND)


@mypyc_attr(acyclic=True)
class Actor:
    """Something that moves, by at most one tile a tick.

    It comes to its tile's centre along `heading` and leaves along `direction`, or stops there if
    it has none. Nothing is done on the ticks between: its place follows from `offset` (how far past
    the centre it was at the time `since`), and `due` is the tick on which it enters the next tile.
    """

    def __init__(self, tile: i64, speed: i64) -> None:
        self.tile = tile
        self.speed = speed
        self.heading: i64 = LEFT
        self.direction: i64 = NO_DIRECTION
        self.requested: i64 = NO_DIRECTION
        self.offset: i64 = 0
        self.since: i64 = 0
        self.due: i64 = NEVER
        self.entered: i64 = 0
        self.cut_from: i64 = NO_DIRECTION
        self.cut_until: i64 = 0

    def offset_at(self, now: i64) -> i64:
        offset = self.offset + (now - self.since) * self.speed
        if self.direction == NO_DIRECTION and offset > 0:
            return 0
        return offset

    def facing(self, now: i64) -> i64:
        return (
            self.direction
            if self.direction != NO_DIRECTION and self.offset_at(now) >= 0
            else self.heading
        )

    def is_resting(self, now: i64) -> bool:
        return self.direction == NO_DIRECTION and self.offset_at(now) == 0

    def ticks_per_tile(self) -> i64:
        return (TILE + self.speed - 1) // self.speed

    def position(self, maze: Maze, time: float) -> tuple[float, float]:
        """Where to draw it, in tiles, at a time that may lie between ticks."""
        offset = (float(self.offset) + (time - float(self.since)) * float(self.speed)) / TILE
        direction = self.heading if offset < 0 else self.direction
        x, y = float(maze.xs[self.tile]), float(maze.ys[self.tile])
        if direction != NO_DIRECTION:
            x, y = x + float(dx_of(direction)) * offset, y + float(dy_of(direction)) * offset
        if time < float(self.cut_until):
            drift = (float(self.cut_until) - time) * float(self.speed) / TILE
            x, y = x + float(dx_of(self.cut_from)) * drift, y + float(dy_of(self.cut_from)) * drift
        return x, y

    def hop(self, maze: Maze, now: i64) -> None:
        """Enter the next tile. `head` must follow."""
        self.offset += (now - self.since) * self.speed - TILE
        self.since = self.entered = now
        self.tile = maze.beside(self.tile, self.direction)
        self.heading = self.direction

    def head(self, direction: i64, now: i64) -> None:
        """Set the direction in which it leaves this tile."""
        self._glide(self.offset_at(now), direction, now)

    def set_off(self, direction: i64, now: i64) -> None:
        """As `head`, for an open direction when `offset` is already that of this moment."""
        self.direction = direction
        self.due = now + (_HALF - self.offset - 1) // self.speed + 1

    def set_speed(self, speed: i64, now: i64) -> None:
        if speed != self.speed:
            offset = self.offset_at(now)
            self.speed = speed
            self._glide(offset, self.direction, now)

    def next_direction(self, directions: i64) -> i64:
        """The requested one if it is among `directions`, else straight on, else NO_DIRECTION."""
        if has(directions, self.requested):
            return self.requested
        if has(directions, self.heading):
            return self.heading
        return NO_DIRECTION

    def request(self, direction: i64, directions: i64, may_reverse: bool, now: i64) -> None:
        """Remember a requested direction, and take it if it can be taken from this tile."""
        self.requested = direction
        offset = self.offset_at(now)
        self.heading = self.facing(now)
        if self.is_resting(now):
            if has(directions, direction):
                self._glide(0, direction, now)
        elif direction == opposite(self.heading) and may_reverse:
            self.heading = direction
            self._glide(-offset, self.next_direction(directions), now)
        elif offset <= 0:
            self._glide(offset, self.next_direction(directions), now)
        elif has(directions, direction) and direction & 1 != self.heading & 1:
            # Past the centre: set off in the new direction, and slide back into line while going.
            self.cut_from, self.cut_until = self.heading, now + offset // self.speed
            self._glide(self.offset_after_cut(offset), direction, now)

    def stand_on(self, tile: i64, now: i64) -> None:
        """At rest, as at the start of a game."""
        Actor.copy_from(self, Actor(tile, self.speed))
        self.since = self.entered = now

    def offset_after_cut(self, offset: i64) -> i64:
        return 0

    def _glide(self, offset: i64, direction: i64, now: i64) -> None:
        self.offset, self.since = offset, now
        if direction == NO_DIRECTION:
            self.direction, self.due = NO_DIRECTION, NEVER
        else:
            self.set_off(direction, now)

    def copy_from(self, other: Actor) -> None:
        """Take over the state of another of its own type."""
        self.tile = other.tile
        self.speed = other.speed
        self.heading = other.heading
        self.direction = other.direction
        self.requested = other.requested
        self.offset = other.offset
        self.since = other.since
        self.due = other.due
        self.entered = other.entered
        self.cut_from = other.cut_from
        self.cut_until = other.cut_until

    def describe(self, maze: Maze, now: i64) -> dict[str, object]:
        heading = DIRECTION_NAMES[self.facing(now)]
        return {"x": maze.xs[self.tile], "y": maze.ys[self.tile], "heading": heading}

    def save(self, maze: Maze, now: i64) -> ActorState:
        return ActorState.of(
            self,
            now,
            x=maze.xs[self.tile],
            y=maze.ys[self.tile],
            heading=DIRECTION_NAMES[self.facing(now)],
            past_centre=self.offset_at(now),
            ticks_on_tile=now - self.entered,
            cutting_from=DIRECTION_NAMES[self.cut_from] if self.cut_until > now else None,
        )

    def load(self, state: ActorState, maze: Maze, now: i64) -> None:
        if state.x >= maze.width or state.y >= maze.height:
            raise ValueError(f"({state.x}, {state.y}) is outside the maze")
        state.load_into(self, now)
        self.tile = maze.tile(state.x, state.y)
        self.heading = DIRECTION_NAMES.index(state.heading)
        self.entered = now - state.ticks_on_tile
        if state.cutting_from is None:
            self.cut_until = now
        else:
            self.cut_from = DIRECTION_NAMES.index(state.cutting_from)
        self._glide(state.past_centre, self.direction, now)
