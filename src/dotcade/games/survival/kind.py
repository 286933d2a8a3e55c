"""Survival's entry in the catalog."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

from dotcade.engine.game import Game
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET
from dotcade.engine.maze.random_bot import RandomBot
from dotcade.engine.observer import Observer
from dotcade.games.kind import Answer, MenuChoice, Tip
from dotcade.games.mazes import MazeKind
from dotcade.games.setup import Setup, whole_option
from dotcade.games.survival.expert import Expert
from dotcade.games.survival.game import Survival
from dotcade.games.survival.observer import SurvivalObserver
from dotcade.games.survival.stage import BEAT, Stage
from dotcade.games.survival.strategies import STRATEGIES
from dotcade.levels.maze import WALL, MazeLevel
from dotcade.levels.rules import RuleKey

RELAXED = {"lives": 5, "ghost_speed_factor": 0.5}


class SurvivalKind(MazeKind):
    name = "survival"
    rules_version = 1
    blurb = "Six ghosts, six algorithms, one life"
    icon = "astar"
    tips = (
        Tip("food", "Food is 10 points. Eat everything to win the round."),
        Tip("red pellet", "A power pellet is 50, and frightens the ghosts."),
        Tip("frightened", "A frightened ghost is 200. Any other takes a life."),
        Tip("lightning", "Lightning costs 100. It slows the closest two, and scatters them all."),
        Tip("territory", "While they surround you, you speed up and they slow down."),
    )
    actions = ("lightning",)
    levels_folder = Path(__file__).parent / "levels"
    rule_keys = (
        RuleKey("lives", "Lives", 1, 1, 1_000_000, whole=True),
        RuleKey("ghost_speed_factor", "Ghost speed, times the usual", 1, 0.001, 10),
        RuleKey("fright_beats", "Fright, in quarter-seconds", 60, 0, 1_000_000, whole=True),
    )
    options = MappingProxyType({"rounds": 1, "ghost_seats": ()})
    arcade_options = MappingProxyType({"rounds": None})
    first_keys = frozenset({"lives", "ghost_speed_factor", "fright_beats", "rounds", "ghost_seats"})
    menu = (
        MenuChoice(
            "Rules",
            {
                "Standard": Answer({}, "One life. It is hard."),
                "Relaxed": Answer({"rules": RELAXED}, "Five lives, and ghosts at half speed."),
            },
        ),
        MenuChoice(
            "Players",
            {
                "One": Answer({}),
                "Versus": Answer(
                    {"ghost_seats": [0], "rounds": 1},
                    "Player 2 is a ghost, and has one round to catch you.",
                ),
            },
        ),
    )
    bots = MappingProxyType({"expert": Expert, "random": RandomBot})
    strategies = MappingProxyType(
        {
            "astar": "finds a shortest path by A*",
            "manhattan": "closes the Manhattan distance",
            "ambush": "looks up the way to four tiles ahead of you",
            "predictive": "makes for two tiles ahead of you",
            "pinch": "closes in opposite another ghost",
            "hybrid": "rolls for one of four ways to hunt",
            "euclidean": "closes the straight-line distance",
            "directional": "closes the larger gap first",
        }
    )
    unused_tiles = MappingProxyType({"F": ".", "-": " "})
    cast = STRATEGIES[:6]
    needed = FOOD | PELLET
    proof_tries = 8
    step_ticks, action_count, episode_steps = BEAT, 5, 10_000
    solid = WALL

    def items(self, level: MazeLevel) -> bytes:
        return super().items(level).replace(bytes([FRUIT]), bytes([FOOD]))

    def settle_options(self, level: MazeLevel, options: dict[str, Any]) -> dict[str, Any]:
        rounds = options["rounds"]
        rounds = None if rounds is None else whole_option("rounds", rounds, 1, 1_000_000)
        return {**super().settle_options(level, options), "rounds": rounds}

    def state_observer(self, game: MazeGame, count: int) -> Observer:
        return SurvivalObserver(game, count, extra=1)

    def prepare(self, setup: Setup) -> Callable[[int], Game]:
        layout = self.layout(setup, players=1)
        stage = Stage(setup, layout, setup.rules, setup.options["rounds"])
        return partial(Survival, stage)
