"""The `novice` bot of the maze games, which plays about as a newcomer does."""

from typing import Final, SupportsIndex

from mypy_extensions import i64

from dotcade.engine.game import NEVER
from dotcade.engine.maze.directions import (
    NO_DIRECTION,
    UP,
    count,
    has,
    nth,
    onward,
    opposite,
)
from dotcade.engine.maze.flood import UNREACHED
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE
from dotcade.engine.maze.hunting import give_chase
from dotcade.engine.maze.items import FRUIT
from dotcade.engine.move import Move
from dotcade.engine.random import Random

_REACTION_TICKS: Final = 12  # 200 ms.
_SIGHT: Final = 8  # Tiles, in a straight line.
_SLIPS_IN_1000: Final = 40
_ROOM: Final = 12  # Steps that it wants to be able to go on for.
_MARGIN: Final = 1  # Steps by which it wants to reach a tile ahead of any ghost.
_TURNING: Final = 4  # Steps that it allows a ghost that is going away, to come round.
_GREED: Final = 5  # Steps that it will go for a frightened ghost or fruit.
_PANIC: Final = 4  # Steps from a ghost, within which it flees, and calls lightning.


class Sighting:
    """The tiles of the ghosts that were in sight at one moment."""

    def __init__(self, game: MazeGame, tile: i64) -> None:
        self.tick = game.tick
        self.dangerous: list[tuple[int, int]] = []  # Where each was, and where it was going next.
        self.edible: list[int] = []
        x, y = game.maze.place(tile)
        for index in range(len(game.ghosts)):
            ghost = game.ghost(index)
            if game.maze.squared(ghost.tile, x, y) <= _SIGHT * _SIGHT:
                if ghost.threat() == DANGEROUS:
                    resting = ghost.direction == NO_DIRECTION
                    ahead = ghost.tile if resting else game.maze.beside(ghost.tile, ghost.direction)
                    self.dangerous.append((ghost.tile, ahead))
                elif ghost.threat() == EDIBLE:
                    self.edible.append(ghost.tile)


class Novice:
    """Sees only the ghosts nearby, and as they were 200 ms ago. Now and then it takes a wrong turn.

    It knows where food is left, and makes for the nearest that it can reach before a ghost does.
    """

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._sightings: list[Sighting] = []
        self._turned_back_at: i64 = -_REACTION_TICKS

    def __call__(self, game: MazeGame, seat: SupportsIndex) -> int | None:
        own = game.checked_seat(seat)
        if game.is_between_rounds():
            return None
        if not game.is_player(own):
            return give_chase(game, own)
        actor = game.actor(own)
        seen = self._look(game, actor.tile)
        exits, facing = game.maze.exits[actor.tile], actor.facing(game.clock)
        if has(game.legal(own), Move.LIGHTNING) and _lead(game, seen, actor.tile) <= _PANIC:
            return Move.LIGHTNING
        if game.tick < self._turned_back_at + _REACTION_TICKS:  # No hand could waver faster.
            exits = onward(exits, opposite(facing))
        if count(exits) > 2 and self._rng.below(1000) < _SLIPS_IN_1000:
            return nth(exits, self._rng.below(count(exits)))
        direction = self._choose(game, actor.tile, exits, seen)
        if direction == opposite(facing):
            self._turned_back_at = game.tick
        return direction

    def _look(self, game: MazeGame, tile: i64) -> Sighting:
        """The newest sighting that is old enough to have sunk in."""
        if not game.started:
            self._sightings.clear()
        self._sightings.append(Sighting(game, tile))
        while len(self._sightings) > 1 and self._sightings[1].tick <= game.tick - _REACTION_TICKS:
            self._sightings.pop(0)
        return self._sightings[0]

    def _choose(self, game: MazeGame, start: i64, exits: i64, seen: Sighting) -> i64:
        """The way to the nearest thing to eat, of the ways that leave it room to get out again."""
        best: i64 = NO_DIRECTION
        least: i64 = NEVER
        turn = self._rng.below(4)  # So that ties do not always go the same way.
        for each in range(i64(4)):
            direction = (each + turn) & 3
            if has(exits, direction):
                cost = _cost_of_going(game, start, direction, seen)
                if cost < least:
                    best, least = direction, cost
        return best if best != NO_DIRECTION else _last_resort(game, start, exits, seen)


def _cost_of_going(game: MazeGame, start: i64, direction: i64, seen: Sighting) -> i64:
    """By a breadth-first search over the tiles that look safe. NEVER if the first does not."""
    maze = game.maze
    queue = [(maze.beside(start, direction), i64(1))]
    found = {start}
    room: i64 = 0
    to_eat: i64 = UNREACHED
    for tile, steps in queue:
        if steps > _ROOM and to_eat < UNREACHED:
            break
        if tile in found or _lead(game, seen, tile) <= _needed(steps):
            continue
        found.add(tile)
        room = min(steps, _ROOM)
        if steps <= _GREED and (i64(game.items[tile]) == FRUIT or tile in seen.edible):
            to_eat = min(to_eat, steps - _GREED)
        elif game.items[tile]:
            to_eat = min(to_eat, steps)
        for onward_direction in range(i64(4)):
            if has(maze.exits[tile], onward_direction):
                queue.append((maze.beside(tile, onward_direction), steps + 1))
    if room == 0:
        return NEVER
    cramped = _ROOM - room if seen.dangerous else 0
    fear = max(0, _PANIC - _lead(game, seen, queue[0][0]))
    return (cramped + fear * _ROOM) * 2 * UNREACHED + to_eat


def _needed(steps: i64) -> i64:
    """The lead that it wants on a tile that is this many steps off. It looks only so far ahead."""
    return min(steps, _SIGHT) + _MARGIN


def _lead(game: MazeGame, seen: Sighting, tile: i64) -> i64:
    """The steps from the nearest dangerous ghost to a tile."""
    table = game.layout.table()
    least: i64 = UNREACHED
    for was, ahead in seen.dangerous:
        steps = table.distance(tile, ahead)
        if steps > table.distance(tile, was) > 0:
            steps += _TURNING
        if 0 <= steps < least:
            least = steps
    return least


def _last_resort(game: MazeGame, tile: i64, exits: i64, seen: Sighting) -> i64:
    best: i64 = UP
    most: i64 = -1
    for direction in range(i64(4)):
        lead = _lead(game, seen, game.maze.beside(tile, direction))
        if has(exits, direction) and lead > most:
            best, most = direction, lead
    return best
