"""From a maze level to a maze game: what the two games check and build alike."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any

import msgspec

from dotcade.engine.game import Game
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import FOOD, items_in
from dotcade.engine.maze.layout import ENDLESS, Layout
from dotcade.engine.maze.local import LocalObserver
from dotcade.engine.maze.observers import GridObserver
from dotcade.engine.maze.pixels import PixelObserver
from dotcade.engine.maze.starts import RandomStarts
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.course import HEAD_START, Course
from dotcade.games.kind import GameKind
from dotcade.games.maze_checks import NEEDS_TWO, check_maze, maze_of
from dotcade.games.menu import Answer
from dotcade.games.modes import (
    ARCADE,
    MODE_OPTIONS,
    RUN_OPTIONS,
    SHORT_GAME_STAGES,
    day_seed,
    is_arcade,
    refuse_clashes,
    twist_of,
)
from dotcade.games.options import Flag, Option, whole_option
from dotcade.games.pack_option import maze_pack
from dotcade.levels.generator import generate_maze
from dotcade.levels.level import Level
from dotcade.levels.maze import GhostStart, MazeLevel
from dotcade.levels.problems import LevelError, Problem

_RANDOM_SIZE = (31, 29)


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


MAZE_OPTIONS: Mapping[str, Option] = {
    "ghost_seats": GhostSeats(),
    **MODE_OPTIONS,
    **RUN_OPTIONS,
    "random_start": Flag(),
}


class MazeKind(GameKind):
    level_type = MazeLevel
    level_word = "maze"
    has_random_levels = True
    observations = ("state", "grid", "local", "pixels")
    learning_defaults = MappingProxyType(
        {"observation": "local", "reward": "progress", "end_on_catch": True, "random_start": True}
    )
    max_players = 1
    versus: Answer  # In the Original, a game against a ghost in a seat.
    arcade_game: Callable[..., Game]  # From what gives each stage, the first stage and a seed.
    run_levels: int  # How many built-in mazes a run begins with. Its first is always fixed.
    strategies: Mapping[str, GhostStrategy]
    unused_tiles: Mapping[str, str] = MappingProxyType({})  # Each with what it counts as.
    cast: tuple[str, ...]  # The strategies of ghosts that name none.
    needed: int  # The items that must all be eaten.
    solid: str  # The tiles that stop a player.

    def random_level(self, seed: int, size: tuple[int, int] | None = None) -> MazeLevel:
        return generate_maze(self.name, *(size or _RANDOM_SIZE), seed)

    def can_play(self, level: Level) -> bool:
        return isinstance(level, MazeLevel)

    def adopt(self, level: Level) -> MazeLevel:
        assert isinstance(level, MazeLevel)
        if level.game == self.name:
            return level
        ghosts = tuple(GhostStart(ghost.x, ghost.y) for ghost in level.ghosts)
        return msgspec.structs.replace(level, game=self.name, ghosts=ghosts, rules={})

    def check(self, level: MazeLevel) -> list[Problem]:
        return check_maze(level, self.items(level), self.solid, self.strategies)

    def ghost_seats(self, options: Mapping[str, Any]) -> list[int]:
        return list(options["ghost_seats"])

    def opening(
        self, level: Level | None, options: Mapping[str, Any]
    ) -> tuple[Level, dict[str, Any]]:
        day = self.options["daily"].checked("daily", options.get("daily"), level)
        if level is not None and (day or options.get("run") or options.get("pack")):
            raise ValueError("a run or a daily challenge has mazes of its own, so give no level")
        if options.get("pack") is not None:
            return maze_pack(options["pack"]).levels[0], {"mode": ARCADE, **options, "run": True}
        if day:
            return self._daily_maze(day), {"mode": ARCADE, **options, "daily": day, "run": True}
        if level is None and is_arcade(options) and options.get("run", True):
            return self.first_run_maze(), {**options, "run": True}
        return super().opening(level, options)

    def _daily_maze(self, day: str) -> MazeLevel:
        maze = self.run_maze(1 + HEAD_START, day_seed(day))
        return msgspec.structs.replace(maze, rules=twist_of(self.twists, day).rules)

    def title_of(self, level: Level, options: Mapping[str, Any]) -> str:
        if options["pack"]:
            return f"{options['pack']['name']} pack run"
        if options["run"] and not options["daily"]:
            return "Versus match" if options["versus"] else f"{self.title} run"
        return super().title_of(level, options)

    def is_endless(self, options: Mapping[str, Any]) -> bool:
        return self.rounds(options) == ENDLESS

    def rounds(self, options: Mapping[str, Any]) -> int:
        if options["daily"] or options["versus"]:
            return SHORT_GAME_STAGES
        if options["pack"]:
            return len(options["pack"]["levels"])
        return ENDLESS if options["run"] else 1

    def prepare(self, level: MazeLevel, setup: GameSetup) -> Callable[[int], Game]:
        refuse_clashes(setup.options)
        if setup.options["versus"] and not level.ghosts:
            raise ValueError(f"{level.name} has no ghost to steer")
        if is_arcade(setup.options):
            start: Callable[[int], Game] = Course(self, level, setup).start
        else:
            start = self.prepare_original(level, setup)
        return RandomStarts(start).start if setup.options["random_start"] else start

    def layout(self, level: MazeLevel, setup: GameSetup, items: bytes, lives: int) -> Layout:
        options, maze = setup.options, maze_of(level.rows, self.solid, setup.for_bots)
        players, versus = options.get("players", 1), options["versus"]
        layout = Layout(
            level.name,
            level.rows,
            maze,
            items,
            self.needed,
            [maze.tile(start.x, start.y) for start in (level.players * players)[:players]],
            [maze.tile(ghost.x, ghost.y) for ghost in level.ghosts],
            [g.strategy or self.cast[n % len(self.cast)] for n, g in enumerate(level.ghosts)],
            [0] if versus else options["ghost_seats"],
            1 if versus else lives,
            self.rounds(options),
            versus,
        )
        if not layout.count(FOOD):
            raise LevelError(NEEDS_TWO)
        return layout

    def least_score(self, game: MazeGame) -> int:
        return 10 * int(game.layout.needed)

    @abstractmethod
    def prepare_original(self, level: MazeLevel, setup: GameSetup) -> Callable[[int], Game]: ...

    @abstractmethod
    def arcade_stage(
        self, level: MazeLevel, setup: GameSetup, rules: dict[str, float], pace: int
    ) -> object:
        """`pace` is from 1, and each is harder than the last."""

    @abstractmethod
    def first_run_maze(self) -> Level: ...

    @abstractmethod
    def run_maze(self, stage: int, seed: int) -> MazeLevel: ...

    def proof_ticks(self, game: MazeGame) -> int:
        """Time to walk every tile many times over."""
        return 40 * (sum(game.layout.reach) + 100) * int(game.actor(0).ticks_per_tile())

    def observer(self, game: Game, observation: str, count: int) -> Observer:
        assert isinstance(game, MazeGame)
        if observation == "local":
            return LocalObserver(count)
        if observation == "pixels":
            return PixelObserver(count)
        if observation == "grid":
            return GridObserver(game, count)
        return self.state_observer(game, count)

    @abstractmethod
    def state_observer(self, game: MazeGame, count: int) -> Observer: ...

    def items(self, level: MazeLevel) -> bytes:
        return items_in(list(level.rows))
