"""Classic's entry in the catalog."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

from dotcade.engine.game import Game
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import FOOD
from dotcade.engine.maze.random_bot import RandomBot
from dotcade.engine.observer import Observer
from dotcade.games.classic.expert import Expert
from dotcade.games.classic.game import STEP_TICKS, Classic
from dotcade.games.classic.observer import ClassicObserver
from dotcade.games.classic.stage import Stage
from dotcade.games.classic.targets import STRATEGIES
from dotcade.games.kind import Answer, MenuChoice, Tip
from dotcade.games.mazes import MazeKind, maze_of
from dotcade.games.setup import Setup, whole_option
from dotcade.levels.maze import DOOR, MAX_PLAYERS, WALL, MazeLevel
from dotcade.levels.rules import RuleKey


class ClassicKind(MazeKind):
    name = "classic"
    rules_version = 1
    blurb = "Clear the maze, alone or with a friend"
    icon = "player 1"
    tips = (
        Tip("food", "Food is 5 points. Eat it all to win."),
        Tip("fruit", "Fruit is 100."),
        Tip("pellet", "A power pellet frightens the ghosts."),
        Tip("frightened", "A frightened ghost is 200."),
        Tip("blinky", "Any other costs 200, and for a moment you cannot eat."),
    )
    xray_shows_the_future = True
    levels_folder = Path(__file__).parent / "levels"
    rule_keys = (
        # An eaten ghost goes at twice its speed, and nothing may pass more than a tile a tick.
        RuleKey("player_speed", "Player speed, tiles a second", 7.5, 0.01, 30),
        RuleKey("ghost_speed", "Ghost speed, tiles a second", 7, 0.01, 30),
        RuleKey("hurt_seconds", "Seconds of being hurt", 3, 0.05, 86_400),
        RuleKey("chase_seconds", "Seconds of chasing", 20, 0.05, 86_400),
        RuleKey("scatter_seconds", "Seconds of scattering", 3, 0, 86_400),
        RuleKey("fright_seconds", "Seconds of fright", 6, 0, 86_400),
    )
    options = MappingProxyType({"players": 1, "ghost_seats": ()})
    first_keys = frozenset({
        "player_speed", "ghost_speed", "hurt_seconds", "chase_seconds", "scatter_seconds",
        "fright_seconds", "players", "ghost_seats",
    })  # fmt: skip
    menu = (
        MenuChoice(
            "Players",
            {
                "One": Answer({}),
                "Two": Answer({"players": 2}, "Share the maze. The higher score wins."),
                "Versus": Answer(
                    {"ghost_seats": [0]}, "Player 2 is a ghost, and wins if you end with no points."
                ),
            },
        ),
    )
    bots = MappingProxyType({"expert": Expert, "random": RandomBot})
    cast = STRATEGIES
    strategies = MappingProxyType(
        {
            "blinky": "heads straight for you",
            "pinky": "heads four tiles ahead of you",
            "inky": "closes in opposite Blinky",
            "clyde": "gives up when it gets close",
        }
    )
    needed = FOOD
    step_ticks, action_count, episode_steps = STEP_TICKS, 4, 5_000
    solid = WALL + DOOR

    def settle_options(self, level: MazeLevel, options: dict[str, Any]) -> dict[str, Any]:
        players = whole_option("players", options["players"], 1, MAX_PLAYERS)
        return {**super().settle_options(level, options), "players": players}

    def state_observer(self, game: MazeGame, count: int) -> Observer:
        return ClassicObserver(game, count, extra=0)

    def prepare(self, setup: Setup) -> Callable[[int], Game]:
        layout = self.layout(setup, setup.options["players"])
        doors_open = maze_of(self.adopt(setup.level).rows, WALL)
        return partial(Classic, Stage(setup, layout, doors_open, setup.rules))
