"""Look-ahead for the expert bots: a beam search on copies of the real game."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.chance import Chance
from dotcade.engine.game import PLAYING, WON
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.flood import Flood
from dotcade.engine.maze.game import AnyMazeGame
from dotcade.engine.maze.ways import NOWHERE, first, has, onward, opposite

_WIN: Final = 1000.0
_DISCOUNT: Final = 0.9  # A move, so that sooner is better.


class Line:
    """A sequence of moves, and the game that it leads to."""

    def __init__(self, game: AnyMazeGame, opening: i64, gain: float) -> None:
        self.game = game
        self.opening = opening
        self.gain = gain
        self.worth = gain


class Planner:
    """Keeps the `width` best lines, at most one to a tile, for `depth` moves."""

    def __init__(self, seed: int, width: i64, depth: i64) -> None:
        self._chance = Chance(seed)
        self._width = width
        self._depth = depth
        self._flood: Flood | None = None
        self._goal: i64 = -1

    def best_way(self, game: AnyMazeGame, seat: i64) -> i64:
        flood = self._flood_goal(game, seat)
        lines = [Line(game.copy(self._chance.below(1 << 30)), NOWHERE, 0.0)]
        weight = 1.0
        for _ in range(self._depth):
            longer: list[Line] = []
            for line in lines:
                self._extend(line, seat, weight, flood, longer)
            lines = longer
            weight *= _DISCOUNT
        return lines[0].opening

    def direct_way(self, game: AnyMazeGame, seat: i64) -> i64:
        """Toward the nearest item that must be eaten, whatever is in the way."""
        tile = game.actor(seat).tile
        way = self._flood_goal(game, seat).way_back(tile)
        return first(game.maze.exits[tile]) if way == NOWHERE else way

    def _flood_goal(self, game: AnyMazeGame, seat: i64) -> Flood:
        """Pick the nearest needed item, and measure from it as far as any line can stray."""
        flood = self._flood
        if flood is None or flood.maze is not game.maze:
            flood = self._flood = Flood(game.maze)
        tile = game.actor(seat).tile
        flood.restart(tile)
        goal = flood.nearest(game.items, game.needed)
        self._goal = tile if goal < 0 else goal
        distance = flood.distance[self._goal]
        flood.restart(self._goal)
        flood.spread(distance + self._depth + 1)
        return flood

    def _extend(self, line: Line, seat: i64, weight: float, flood: Flood, kept: list[Line]) -> None:
        game = line.game
        actor = game.actor(seat)
        ways = game.maze.exits[actor.tile]
        if game.outcome != PLAYING or ways == 0:
            self._keep(line, seat, kept)
            return
        if line.opening != NOWHERE:
            ways = onward(ways, opposite(actor.heading))
        for way in range(i64(4)):
            if has(ways, way):
                after = game.copy()
                after.obey(seat, way)
                moved = after.actor(seat)
                after.advance(_ticks_to_next_tile(moved, after.clock))
                gain = float(after.points[seat] - game.points[seat])
                if after.outcome == WON:
                    gain += _WIN
                opening = way if line.opening == NOWHERE else line.opening
                longer = Line(after, opening, line.gain + gain * weight)
                if after.items[self._goal]:
                    longer.worth -= 1.0 + 0.05 * float(flood.distance[moved.tile])
                self._keep(longer, seat, kept)

    def _keep(self, line: Line, seat: i64, kept: list[Line]) -> None:
        """Insert a line among the best, which are kept in order of worth."""
        tile = line.game.actor(seat).tile
        for at, rival in enumerate(kept):
            if rival.game.actor(seat).tile == tile:
                if rival.worth >= line.worth:
                    return
                kept.pop(at)
                break
        at = len(kept)
        while at > 0 and kept[at - 1].worth < line.worth:
            at -= 1
        kept.insert(at, line)
        if len(kept) > self._width:
            kept.pop()


def _ticks_to_next_tile(actor: Actor, now: i64) -> i64:
    if actor.way == NOWHERE:
        return actor.ticks_per_tile()
    return actor.due - now if actor.due > now else 1
