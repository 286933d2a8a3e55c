"""How players and ghosts glide from tile to tile."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.game import NEVER, TICKS_PER_SECOND
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.state import ActorState
from dotcade.engine.maze.ways import (
    LEFT,
    NOWHERE,
    WAY_NAMES,
    WayName,
    across,
    down,
    has,
    opposite,
)

# A tile's length in the units of offsets and speeds, chosen so that standard speeds are exact.
TILE: Final = 1_200_000
_HALF: Final = TILE // 2


def speed_of(tiles_per_second: float) -> int:
    return round(tiles_per_second * TILE / TICKS_PER_SECOND)


@mypyc_attr(acyclic=True)
class Actor:
    """Something that moves, by at most one tile a tick.

    It comes to its tile's centre along `heading` and leaves along `way`, or stops there if that is
    NOWHERE. Nothing is done on the ticks between: its place follows from `offset` (how far past the
    centre it was at the time `since`), and `due` is the tick on which it enters the next tile.
    """

    def __init__(self, tile: i64, speed: i64) -> None:
        self.tile = tile
        self.speed = speed
        self.heading: i64 = LEFT
        self.way: i64 = NOWHERE
        self.requested: i64 = NOWHERE
        self.offset: i64 = 0
        self.since: i64 = 0
        self.due: i64 = NEVER
        self.entered: i64 = 0
        self.cut_from: i64 = NOWHERE
        self.cut_until: i64 = 0

    def offset_at(self, now: i64) -> i64:
        offset = self.offset + (now - self.since) * self.speed
        if self.way == NOWHERE and offset > 0:
            return 0
        return offset

    def facing(self, now: i64) -> i64:
        return self.way if self.way != NOWHERE and self.offset_at(now) >= 0 else self.heading

    def is_resting(self, now: i64) -> bool:
        return self.way == NOWHERE and self.offset_at(now) == 0

    def ticks_per_tile(self) -> i64:
        return (TILE + self.speed - 1) // self.speed

    def position(self, maze: Maze, time: float) -> tuple[float, float]:
        """Where to draw it, in tiles, at a time that may lie between ticks."""
        offset = (float(self.offset) + (time - float(self.since)) * float(self.speed)) / TILE
        way = self.heading if offset < 0 else self.way
        x, y = float(maze.xs[self.tile]), float(maze.ys[self.tile])
        if way != NOWHERE:
            x, y = x + float(across(way)) * offset, y + float(down(way)) * offset
        if time < float(self.cut_until):
            drift = (float(self.cut_until) - time) * float(self.speed) / TILE
            x, y = x + float(across(self.cut_from)) * drift, y + float(down(self.cut_from)) * drift
        return x, y

    def hop(self, maze: Maze, now: i64) -> None:
        """Enter the next tile. `head` must follow."""
        self.offset += (now - self.since) * self.speed - TILE
        self.since = self.entered = now
        self.tile = maze.beside(self.tile, self.way)
        self.heading = self.way

    def head(self, way: i64, now: i64) -> None:
        """Set the way out of this tile."""
        self._glide(self.offset_at(now), way, now)

    def set_off(self, way: i64, now: i64) -> None:
        """As `head`, for an open way when `offset` is already that of this moment."""
        self.way = way
        self.due = now + (_HALF - self.offset - 1) // self.speed + 1

    def set_speed(self, speed: i64, now: i64) -> None:
        if speed != self.speed:
            offset = self.offset_at(now)
            self.speed = speed
            self._glide(offset, self.way, now)

    def way_on(self, ways: i64) -> i64:
        """The requested way if it is among `ways`, else straight on, else NOWHERE."""
        if has(ways, self.requested):
            return self.requested
        if has(ways, self.heading):
            return self.heading
        return NOWHERE

    def request(self, way: i64, ways: i64, may_reverse: bool, now: i64) -> None:
        """Remember a requested way, and take it if it can be taken from this tile."""
        self.requested = way
        offset = self.offset_at(now)
        self.heading = self.facing(now)
        if self.is_resting(now):
            if has(ways, way):
                self._glide(0, way, now)
        elif way == opposite(self.heading) and may_reverse:
            self.heading = way
            self._glide(-offset, self.way_on(ways), now)
        elif offset <= 0:
            self._glide(offset, self.way_on(ways), now)
        elif has(ways, way) and way & 1 != self.heading & 1:
            # Past the centre: set off the new way, and slide back into line while going.
            self.cut_from, self.cut_until = self.heading, now + offset // self.speed
            self._glide(self.offset_after_cut(offset), way, now)

    def offset_after_cut(self, offset: i64) -> i64:
        return 0

    def _glide(self, offset: i64, way: i64, now: i64) -> None:
        self.offset, self.since = offset, now
        if way == NOWHERE:
            self.way, self.due = NOWHERE, NEVER
        else:
            self.set_off(way, now)

    def follow(self, other: "Actor") -> None:
        """Take over another actor's place and motion."""
        self.tile = other.tile
        self.speed = other.speed
        self.heading = other.heading
        self.way = other.way
        self.requested = other.requested
        self.offset = other.offset
        self.since = other.since
        self.due = other.due
        self.entered = other.entered
        self.cut_from = other.cut_from
        self.cut_until = other.cut_until

    def describe(self, maze: Maze, now: i64) -> dict[str, object]:
        heading = WAY_NAMES[self.facing(now)]
        return {"x": maze.xs[self.tile], "y": maze.ys[self.tile], "heading": heading}

    def save(self, maze: Maze, now: i64) -> ActorState:
        cutting = self.cut_until > now
        return ActorState(
            x=maze.xs[self.tile],
            y=maze.ys[self.tile],
            heading=WAY_NAMES[self.facing(now)],
            way_out=name_of(self.way),
            requested=name_of(self.requested),
            past_centre=self.offset_at(now),
            speed=self.speed,
            ticks_on_tile=now - self.entered,
            cutting_from=name_of(self.cut_from) if cutting else None,
            cutting_ticks=self.cut_until - now if cutting else 0,
        )

    def load(self, state: ActorState, maze: Maze, now: i64) -> None:
        if state.x >= maze.width or state.y >= maze.height:
            raise ValueError(f"({state.x}, {state.y}) is outside the maze")
        self.tile = maze.tile(state.x, state.y)
        self.heading = way_named(state.heading)
        self.requested = way_named(state.requested)
        self.speed = state.speed
        self.entered = now - state.ticks_on_tile
        self.cut_from, self.cut_until = way_named(state.cutting_from), now + state.cutting_ticks
        self._glide(state.past_centre, way_named(state.way_out), now)


def name_of(way: i64) -> WayName | None:
    return None if way == NOWHERE else WAY_NAMES[way]


def way_named(name: WayName | None) -> i64:
    return NOWHERE if name is None else WAY_NAMES.index(name)
