"""The record of Survival's simulation."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from dotcade.engine.game import Game
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET
from dotcade.engine.maze.layout import ENDLESS
from dotcade.engine.maze.novice import Novice
from dotcade.engine.maze.random_bot import RandomBot
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.mazes import MAZE_OPTIONS, MazeKind
from dotcade.games.menu import Answer, MenuChoice
from dotcade.games.modes import (
    ARCADE_LIVES,
    MATCH,
    Twist,
    is_arcade,
    mode_choice,
)
from dotcade.games.options import WholeNumber
from dotcade.games.survival.arcade import ArcadeSurvival
from dotcade.games.survival.expert import Expert
from dotcade.games.survival.game import Survival
from dotcade.games.survival.observer import SurvivalObserver
from dotcade.games.survival.stage import BEAT, Stage
from dotcade.games.survival.strategies import STRATEGIES
from dotcade.levels.generator import generate_arena
from dotcade.levels.level import Level
from dotcade.levels.maze import WALL, MazeLevel
from dotcade.levels.rules import RuleKey

_FASTEST = 10  # Times the usual.
_FIRST_SEED = 1
_SMALL, _LARGE = (24, 18), (27, 18)
_ARRIVALS = ("manhattan", "predictive", "ambush", "pinch", "astar", "hybrid")
RELAXED = {"lives": 5, "ghost_speed_factor": 0.5}
_ROUNDS = WholeNumber(
    default=1, low=1, high=1_000_000, word_for_none="endless", help="rounds to a win, or endless."
)


class SurvivalKind(MazeKind):
    name = "survival"
    rules_version = 1
    levels_folder = Path(__file__).parent / "levels"
    rule_keys = (
        RuleKey("lives", "Lives", 1, 1, 1_000_000, whole=True),
        RuleKey("ghost_speed_factor", "Ghost speed, times the usual", 1, 0.001, 10),
        RuleKey("fright_beats", "Fright, in quarter-seconds", 60, 0, 1_000_000, whole=True),
    )
    options = MappingProxyType({"rounds": _ROUNDS, **MAZE_OPTIONS})
    first_keys = frozenset({"lives", "ghost_speed_factor", "fright_beats", "rounds", "ghost_seats"})
    versus = Answer(
        {"ghost_seats": [0], "rounds": 1}, "Player 2 is a ghost, and has one round to catch you."
    )
    bots = MappingProxyType({"expert": Expert, "novice": Novice, "random": RandomBot})
    expert_needs_compiling = True
    arcade_game = ArcadeSurvival
    run_levels = 1
    twists = (
        Twist("Quick Ghosts", "and a fourth life", {"ghost_speed_factor": 1.15, "lives": 4}),
        Twist(
            "Long Frights", "for quicker ghosts", {"fright_beats": 110, "ghost_speed_factor": 1.1}
        ),
        Twist("One Life", "against slower ghosts", {"lives": 1, "ghost_speed_factor": 0.75}),
        Twist("Brief Frights", "half as long as usual", {"fright_beats": 30}),
    )
    strategies = STRATEGIES
    unused_tiles = MappingProxyType({"F": ".", "-": " "})
    cast = ("astar", "manhattan", "ambush", "predictive", "pinch", "hybrid")
    needed = FOOD | PELLET
    proof_tries = 8
    step_ticks, action_count, episode_steps = BEAT, 5, 10_000
    solid = WALL

    def items(self, level: MazeLevel) -> bytes:
        return super().items(level).replace(bytes([FRUIT]), bytes([FOOD]))

    def menu(self, arcade: bool) -> list[MenuChoice]:
        standard = Answer({}, "Three lives." if arcade else "One life. It is hard.")
        relaxed = Answer({"rules": RELAXED}, "Five lives, and ghosts at half speed.")
        return [
            mode_choice("Short rounds, and a new ghost in each.", "One maze, again and again."),
            MenuChoice("Rules", {"Standard": standard, "Relaxed": relaxed}),
            MenuChoice("Players", {"One": Answer({}), "Versus": MATCH if arcade else self.versus}),
        ]

    def opening(
        self, level: Level | None, options: Mapping[str, Any]
    ) -> tuple[Level, dict[str, Any]]:
        level, settled = super().opening(level, options)
        return level, {"rounds": None, **settled} if settled.get("run") else settled

    def window_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        return {} if is_arcade(options) else {"rounds": None}

    def usual_rules(self, options: Mapping[str, Any]) -> dict[str, float]:
        return {"lives": ARCADE_LIVES} if is_arcade(options) else {}

    def rounds(self, options: Mapping[str, Any]) -> int:
        if options["daily"] or options["versus"] or options["pack"]:
            return super().rounds(options)
        return options["rounds"] or ENDLESS

    def state_observer(self, game: MazeGame, count: int) -> Observer:
        return SurvivalObserver(game, count, extra=1)

    def prepare_original(self, level: MazeLevel, setup: GameSetup) -> Callable[[int], Game]:
        return partial(Survival, self._stage(level, setup, setup.rules))

    def arcade_stage(
        self, level: MazeLevel, setup: GameSetup, rules: dict[str, float], pace: int
    ) -> Stage:
        return self._stage(level, setup, _paced(rules, pace))

    def _stage(self, level: MazeLevel, setup: GameSetup, rules: dict[str, float]) -> Stage:
        layout = self.layout(level, setup, self.items(level), round(rules["lives"]))
        return Stage(setup, rules, layout)

    def first_run_maze(self) -> Level:
        return replace(self.run_maze(1, _FIRST_SEED), name="The Yard")

    def run_maze(self, stage: int, seed: int) -> MazeLevel:
        size = _SMALL if stage < 4 else _LARGE
        return generate_arena(self.name, *size, _ARRIVALS[: stage + 1], seed)


def _paced(rules: dict[str, float], pace: int) -> dict[str, float]:
    """The ghosts never stop getting faster, so every run ends."""
    steps = pace - 1
    percent = 61 + 2 * steps
    return {
        **rules,
        "ghost_speed_factor": min(rules["ghost_speed_factor"] * percent / 100, _FASTEST),
        "fright_beats": rules["fright_beats"] * 4 / (8 + steps),
    }
