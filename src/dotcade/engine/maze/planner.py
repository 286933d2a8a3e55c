"""Look-ahead for the expert bots: a beam search on copies of the real game."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.game import PLAYING
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.directions import NO_DIRECTION, RIGHT, UP, first, has, onward, opposite
from dotcade.engine.maze.flood import UNREACHED, Flood
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.move import Move
from dotcade.engine.random import Random

_CLEARED: Final = 1000.0
_CAUGHT: Final = -100_000.0
_COMMANDS: Final = len(Move)
_NONE_YET: Final = -1


class Line:
    """A sequence of commands, and the game that it leads to."""

    def __init__(self, game: MazeGame, opening: i64, gain: float) -> None:
        self.game = game
        self.opening = opening
        self.gain = gain
        self.worth = gain
        self.over = False
        self.tile: i64 = 0
        self.only_moves = True


class Planner:
    """Keeps the `width` best lines for `depth` moves.

    Each move counts `discount` of the one before. So that it has somewhere to go when nothing is in
    sight, a line gains `pull` for each step toward a goal: the nearest wanted item or, after
    `patience` moves with nothing to eat, any other.
    """

    def __init__(
        self, seed: int, width: i64, depth: i64, discount: float, pull: float, patience: i64
    ) -> None:
        self._rng = Random(seed)
        self._width = width
        self._depth = depth
        self._discount = discount
        self._pull = pull
        self._patience = patience
        self.hunger: i64 = 0  # Moves since anything needed was eaten.
        self._needed_left: i64 = 0
        self._flood: Flood | None = None
        self._goal: i64 = -1

    def best_command(self, game: MazeGame, seat: i64) -> i64:
        self.hunger = self.hunger + 1 if game.needed_left == self._needed_left else 0
        self._needed_left = game.needed_left
        flood = self._flood_goal(game, seat)
        now = Line(game.copy(self._rng.below(1 << 30)), _NONE_YET, 0.0)
        lines = [now]
        actor = game.actor(seat)
        back = opposite(actor.facing(game.clock))
        if has(game.maze.exits[actor.tile], back) and not actor.is_resting(game.clock):
            # Turning back on entering a tile takes one tick. Were that counted as a whole move,
            # dithering on the spot would look like a way to keep the ghosts off.
            turned = self._after(now, seat, back, 1.0, flood)
            turned.gain -= self._pull
            lines.append(turned)
        weight = 1.0
        for _ in range(self._depth):
            longer: list[Line] = []
            for line in lines:
                self._extend(line, seat, weight, flood, longer)
            lines = longer
            weight *= self._discount
        return UP if lines[0].opening == _NONE_YET else lines[0].opening

    def step_to_goal(self, game: MazeGame, seat: i64) -> i64:
        """Toward the goal, whatever is in the way."""
        tile = game.actor(seat).tile
        direction = self._flood_goal(game, seat).step_back(tile)
        return first(game.maze.exits[tile] or 1) if direction == NO_DIRECTION else direction

    # What a game's own planner may judge differently.

    def wanted(self, game: MazeGame) -> i64:
        """The kinds of item to head for."""
        return game.needed

    def commands(self, game: MazeGame, directions: i64) -> i64:
        """The commands to try, one bit each."""
        return directions

    def gain(self, before: MazeGame, after: MazeGame, seat: i64) -> float:
        """From a move that cost no life."""
        return float(after.points[seat] - before.points[seat])

    def outlook(self, game: MazeGame) -> float:
        """What a position promises, beyond what was gained on the way to it."""
        return 0.0

    def _flood_goal(self, game: MazeGame, seat: i64) -> Flood:
        """Settle the goal, and measure from it as far as any line can stray."""
        flood = self._flood
        if flood is None or flood.maze is not game.maze:
            flood = self._flood = Flood(game.maze)
            self._goal = -1
        tile = game.actor(seat).tile
        # Keeping to a goal until something is eaten stops it wavering between two.
        if self._goal < 0 or self.hunger % self._patience == 0 or not game.items[self._goal]:
            flood.restart(tile)
            self._goal = tile
            skipped = self._rng.below(game.needed_left) if self.hunger >= self._patience else 0
            for _ in range(skipped + 1):
                found = flood.nearest(game.items, self.wanted(game))
                self._goal = self._goal if found < 0 else found
        flood.restart(self._goal)
        while flood.distance[tile] == UNREACHED and flood.take() >= 0:
            pass
        flood.spread(flood.distance[tile] + self._depth + 2)
        return flood

    def _extend(self, line: Line, seat: i64, weight: float, flood: Flood, kept: list[Line]) -> None:
        game = line.game
        actor = game.actor(seat)
        directions = game.maze.exits[actor.tile]
        if line.over or directions == 0 or game.outcome != PLAYING:
            self._keep(line, kept)
            return
        if not actor.is_resting(game.clock):
            directions = onward(directions, opposite(actor.facing(game.clock)))
        commands = self.commands(game, directions)
        for command in range(i64(_COMMANDS)):
            if has(commands, command):
                self._keep(self._after(line, seat, command, weight, flood), kept)

    def _after(self, line: Line, seat: i64, command: i64, weight: float, flood: Flood) -> Line:
        game = line.game.copy()
        game.silent = True
        game.apply_command(seat, command)
        actor = game.actor(seat)
        game.advance(_ticks_to_next_tile(actor, game.clock))
        player = line.game.role_of(seat)
        caught = game.lives_of(player) < line.game.lives_of(player)
        gain = _CAUGHT if caught else self.gain(line.game, game, seat)
        gain += 0.0 if game.needed_left else _CLEARED
        if line.game.items[self._goal] and game.started:
            nearer = flood.distance[line.game.actor(seat).tile] - flood.distance[actor.tile]
            gain += self._pull * float(nearer)
        elif game.started:
            gain += self._pull
        opening = command if line.opening == _NONE_YET else line.opening
        longer = Line(game, opening, line.gain + gain * weight)
        longer.worth += self.outlook(game) * weight
        longer.over = not game.started
        longer.tile = actor.tile
        longer.only_moves = line.only_moves and command <= RIGHT
        return longer

    def _keep(self, line: Line, kept: list[Line]) -> None:
        """Insert a line among the best, in order of worth. Of lines that end alike, one is kept."""
        for at, rival in enumerate(kept):
            if rival.tile == line.tile and rival.only_moves == line.only_moves:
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
    if actor.direction == NO_DIRECTION:
        return actor.ticks_per_tile()
    return actor.due - now if actor.due > now else 1
