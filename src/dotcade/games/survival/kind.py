"""The record of Survival's simulation."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

from dotcade.engine.game import Game
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET
from dotcade.engine.maze.layout import ENDLESS
from dotcade.engine.maze.random_bot import RandomBot
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.kind import Answer, MenuChoice
from dotcade.games.mazes import GhostSeats, MazeKind
from dotcade.games.options import WholeNumber
from dotcade.games.survival.expert import Expert
from dotcade.games.survival.game import Survival
from dotcade.games.survival.observer import SurvivalObserver
from dotcade.games.survival.stage import BEAT, Stage
from dotcade.games.survival.strategies import STRATEGIES
from dotcade.levels.maze import WALL, MazeLevel
from dotcade.levels.rules import RuleKey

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
    options = MappingProxyType({"rounds": _ROUNDS, "ghost_seats": GhostSeats()})
    arcade_options = MappingProxyType({"rounds": None})
    first_keys = frozenset({"lives", "ghost_speed_factor", "fright_beats", "rounds", "ghost_seats"})
    versus = Answer(
        {"ghost_seats": [0], "rounds": 1}, "Player 2 is a ghost, and has one round to catch you."
    )
    bots = MappingProxyType({"expert": Expert, "random": RandomBot})
    expert_needs_compiling = True
    strategies = STRATEGIES
    unused_tiles = MappingProxyType({"F": ".", "-": " "})
    cast = ("astar", "manhattan", "ambush", "predictive", "pinch", "hybrid")
    needed = FOOD | PELLET
    proof_tries = 8
    step_ticks, action_count, episode_steps = BEAT, 5, 10_000
    solid = WALL

    def items(self, level: MazeLevel) -> bytes:
        return super().items(level).replace(bytes([FRUIT]), bytes([FOOD]))

    def menu(self) -> list[MenuChoice]:
        standard = Answer({}, "One life. It is hard.")
        relaxed = Answer({"rules": RELAXED}, "Five lives, and ghosts at half speed.")
        return [
            MenuChoice("Rules", {"Standard": standard, "Relaxed": relaxed}),
            MenuChoice("Players", {"One": Answer({}), "Versus": self.versus}),
        ]

    def is_endless(self, options: Mapping[str, Any]) -> bool:
        return options["rounds"] is None

    def state_observer(self, game: MazeGame, count: int) -> Observer:
        return SurvivalObserver(game, count, extra=1)

    def prepare(self, level: MazeLevel, setup: GameSetup) -> Callable[[int], Game]:
        lives, rounds = round(setup.rules["lives"]), setup.options["rounds"] or ENDLESS
        return partial(Survival, Stage(setup, self.layout(level, setup, 1, lives, rounds)))
