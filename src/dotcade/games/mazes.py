"""From a maze level to a maze game: what the two games check and build alike."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any

import msgspec

from dotcade.engine.game import Game
from dotcade.engine.maze.flood import reachable
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.items import FOOD, items_in, within
from dotcade.engine.maze.layout import Layout, count_items
from dotcade.engine.maze.observers import GridObserver
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.kind import Answer, GameKind
from dotcade.games.options import Option, whole_option
from dotcade.levels.generator import generate_maze
from dotcade.levels.level import Level
from dotcade.levels.maze import DOOR, WALL, GhostStart, MazeLevel, Start
from dotcade.levels.problems import LevelError, Problem, error, warning

_RANDOM_SIZE = (31, 29)
_NEEDS_TWO = "player 1 can reach no food, so this maze needs two players"


@lru_cache(maxsize=8)
def maze_of(rows: tuple[str, ...], solid: str) -> Maze:
    """The graph of the tiles that are not among `solid`."""
    is_floor = bytes(chr(code) not in solid for code in range(256))
    return Maze(len(rows[0]), len(rows), "".join(rows).encode().translate(is_floor))


class GhostSeats(Option, frozen=True, kw_only=True):
    default: tuple[int, ...] = ()

    def checked(self, name: str, value: Any, level: MazeLevel) -> list[int]:
        if value is None:
            return []
        if not isinstance(value, Iterable):
            raise ValueError(f"{name} must be a list of ghosts' indices, not {value!r}")
        seats = list(value)
        if seats and not level.ghosts:
            raise ValueError(f"{level.name} has no ghost to steer")
        seats = [whole_option("a ghost's index", seat, 0, len(level.ghosts) - 1) for seat in seats]
        if len(set(seats)) < len(seats):
            raise ValueError(f"{name} names a ghost twice: {seats}")
        return seats


class MazeKind(GameKind):
    level_type = MazeLevel
    level_word = "maze"
    has_random_levels = True
    max_players = 1
    versus: Answer  # A game against a ghost in a seat.
    strategies: Mapping[str, GhostStrategy]
    unused_tiles: Mapping[str, str] = MappingProxyType({})  # Each with what it counts as.
    cast: tuple[str, ...]  # The strategies of ghosts that name none.
    needed: int  # The items that must all be eaten.
    solid: str  # The tiles that stop a player.

    def random_level(self, seed: int) -> MazeLevel:
        return generate_maze(self.name, *_RANDOM_SIZE, seed)

    def can_play(self, level: Level) -> bool:
        return isinstance(level, MazeLevel)

    def adopt(self, level: Level) -> MazeLevel:
        assert isinstance(level, MazeLevel)
        if level.game == self.name:
            return level
        ghosts = tuple(GhostStart(ghost.x, ghost.y) for ghost in level.ghosts)
        return msgspec.structs.replace(level, game=self.name, ghosts=ghosts, rules={})

    def check(self, level: MazeLevel) -> list[Problem]:
        problems = [*self._check_players(level), *self._check_ghosts(level)]
        starts = [start for start in level.players if not _misplaced(level, start, self.solid)]
        maze = maze_of(level.rows, self.solid)
        items = self.items(level)
        if not count_items(items, FOOD):
            problems.append(error("the maze has no food"))
        elif starts:
            reach = reachable(maze, [maze.tile(start.x, start.y) for start in starts])
            kept = within(items, reach)
            problems += self._check_reach(level, items, kept)
            if len(starts) > 1 and count_items(kept, FOOD):
                alone = reachable(maze, [maze.tile(starts[0].x, starts[0].y)])
                if not count_items(within(items, alone), FOOD):
                    problems.append(warning(_NEEDS_TWO, (starts[0].x, starts[0].y)))
        return [*problems, *self._check_ghosts_reach(level, starts)]

    def ghost_seats(self, options: Mapping[str, Any]) -> list[int]:
        return list(options["ghost_seats"])

    def layout(
        self, level: MazeLevel, setup: GameSetup, players: int = 1, lives: int = 1, rounds: int = 1
    ) -> Layout:
        maze = maze_of(level.rows, self.solid)
        starts = (level.players * players)[:players]
        layout = Layout(
            maze,
            self.items(level),
            self.needed,
            [maze.tile(start.x, start.y) for start in starts],
            [maze.tile(ghost.x, ghost.y) for ghost in level.ghosts],
            [g.strategy or self.cast[n % len(self.cast)] for n, g in enumerate(level.ghosts)],
            setup.options["ghost_seats"],
            lives,
            rounds,
        )
        if not layout.count(FOOD):
            raise LevelError(_NEEDS_TWO)
        return layout

    def proof_ticks(self, game: MazeGame) -> int:
        """Time to walk every tile many times over."""
        return 40 * (sum(game.layout.reach) + 100) * int(game.actor(0).ticks_per_tile())

    def observer(self, game: Game, observation: str, count: int) -> Observer:
        assert isinstance(game, MazeGame)
        return (
            GridObserver(game, count) if observation == "grid" else self.state_observer(game, count)
        )

    @abstractmethod
    def state_observer(self, game: MazeGame, count: int) -> Observer: ...

    def items(self, level: MazeLevel) -> bytes:
        return items_in(list(level.rows))

    def _check_players(self, level: MazeLevel) -> Iterable[Problem]:
        if not level.players:
            yield error("the maze has no player")
        for number, start in enumerate(level.players, 1):
            if where := _misplaced(level, start, self.solid):
                yield error(
                    f"player {number} starts {where}, at ({start.x}, {start.y})", (start.x, start.y)
                )

    def _check_ghosts(self, level: MazeLevel) -> Iterable[Problem]:
        for number, ghost in enumerate(level.ghosts, 1):
            shared = Start(ghost.x, ghost.y) in level.players
            if where := _misplaced(level, ghost, WALL) or (shared and "on a player's start"):
                yield error(
                    f"ghost {number} starts {where}, at ({ghost.x}, {ghost.y})", (ghost.x, ghost.y)
                )
            if ghost.strategy not in (None, *self.strategies):
                yield error(
                    f"ghost {number} has the unknown strategy {ghost.strategy!r:.40}: "
                    f"{self.name} has {', '.join(self.strategies)}"
                )

    def _check_ghosts_reach(self, level: MazeLevel, players: list[Start]) -> Iterable[Problem]:
        if not (players and level.ghosts):
            return
        maze = maze_of(level.rows, WALL)  # Ghosts pass doors.
        reach = reachable(maze, [maze.tile(start.x, start.y) for start in players])
        for number, ghost in enumerate(level.ghosts, 1):
            if not _misplaced(level, ghost, WALL) and not reach[maze.tile(ghost.x, ghost.y)]:
                yield warning(
                    f"ghost {number}, at ({ghost.x}, {ghost.y}), is walled in and cannot reach "
                    "any player",
                    (ghost.x, ghost.y),
                )

    def _check_reach(self, level: MazeLevel, items: bytes, kept: bytes) -> Iterable[Problem]:
        if not count_items(kept, FOOD):
            yield error("no player can reach any food")
        elif kept != items:
            lost = [divmod(t, level.width) for t, item in enumerate(items) if item != kept[t]]
            places = ", ".join(f"({x}, {y})" for y, x in lost[:5])
            if len(lost) > 5:
                places += ", ..."
            amount = "1 item is" if len(lost) == 1 else f"{len(lost)} items are"
            yield warning(
                f"{amount} left out, as no player can reach {places}", *((x, y) for y, x in lost)
            )


def _misplaced(level: MazeLevel, start: Start, solid: str) -> str:
    if not (0 <= start.x < level.width and 0 <= start.y < level.height):
        return "outside the maze"
    tile = level.rows[start.y][start.x]
    return "" if tile not in solid else "in a door" if tile == DOOR else "in a wall"
