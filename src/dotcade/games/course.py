"""The stages of a maze game in Arcade mode: each one's maze and pace."""

from functools import lru_cache
from typing import Any

from dotcade.engine.game import Game
from dotcade.games.modes import day_seed, is_full_run
from dotcade.games.pack_option import maze_pack
from dotcade.games.setup import problems_of
from dotcade.levels.maze import MazeLevel
from dotcade.levels.problems import LevelError, refuse_errors

HEAD_START = 1  # In pace. Only a full run has time for a gentle first stage.
_LAST_PACE = 100  # Far beyond any play. A damaged snapshot may claim any stage.
_SEED_STRIDE = 1009  # Between the mazes' seeds of one game and those of the next.


class Course:
    """Stages are made when they are reached. Games share those that no seed changes."""

    def __init__(self, kind: Any, level: MazeLevel, setup: Any) -> None:
        self._kind = kind
        self._level = level
        self._setup = setup
        self._made = lru_cache(maxsize=16)(self._make)
        pack = setup.options["pack"]
        self._mazes = () if pack is None else maze_pack(pack).levels
        self._check_mazes()
        self._first = self.stage(1, 0)

    def _check_mazes(self) -> None:
        """Now, so that no run breaks off at a maze that cannot be played."""
        for number, maze in enumerate(self._mazes, 1):
            try:
                refuse_errors(problems_of(self._kind, self._kind.adopt(maze)))
                self.stage(number, 0)
            except LevelError as cause:
                raise LevelError(f"{maze.name}: {cause}") from None

    def start(self, seed: int) -> Game:
        day = self._setup.options["daily"]
        game: Game = self._kind.arcade_game(self.stage, self._first, day_seed(day) if day else seed)
        return game

    def stage(self, number: int, maze_seed: int) -> Any:
        options, number = self._setup.options, max(1, min(number, _LAST_PACE))
        if self._mazes:
            return self._made(min(number, len(self._mazes)), None)
        built_in = 1 if options["daily"] else self._kind.run_levels
        is_generated = options["run"] and number > built_in
        return self._made(number, maze_seed if is_generated else None)

    def _make(self, number: int, maze_seed: int | None) -> Any:
        kind, options, level = self._kind, self._setup.options, self._level
        pace = number if is_full_run(options) else number + HEAD_START
        rules = self._setup.rules
        if self._mazes:
            level = kind.adopt(self._mazes[number - 1])
            rules = self._setup.rules_on(level)
        elif maze_seed is not None:
            level = kind.run_maze(
                pace if options["daily"] else number, maze_seed * _SEED_STRIDE + number
            )
        elif options["run"] and number > 1:
            level = kind.levels[number - 1]
        if max(options["ghost_seats"], default=-1) >= len(level.ghosts):
            raise ValueError(f"{level.name} has no such ghost to steer")
        return kind.arcade_stage(level, self._setup, rules, pace)
