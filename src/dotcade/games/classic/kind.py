"""The record of Classic's simulation."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType

from msgspec.structs import replace

from dotcade.engine.game import Game
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import FOOD, FRUIT
from dotcade.engine.maze.novice import Novice
from dotcade.engine.maze.random_bot import RandomBot
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.classic.arcade import ArcadeClassic
from dotcade.games.classic.expert import Expert
from dotcade.games.classic.game import STEP_TICKS, Classic
from dotcade.games.classic.observer import ClassicObserver
from dotcade.games.classic.stage import Stage
from dotcade.games.classic.strategies import STRATEGIES
from dotcade.games.maze_checks import maze_of
from dotcade.games.mazes import MAZE_OPTIONS, MazeKind
from dotcade.games.menu import Answer, MenuChoice
from dotcade.games.modes import ARCADE_LIVES, MATCH, Twist, mode_choice
from dotcade.games.options import WholeNumber
from dotcade.levels.generator import generate_maze, maze_name
from dotcade.levels.level import Level
from dotcade.levels.maze import DOOR, MAX_PLAYERS, WALL, MazeLevel
from dotcade.levels.rules import RuleKey

_FASTEST = 30  # Tiles a second.
_RUN_SIZES = ((25, 23), (28, 25), (31, 25))


class ClassicKind(MazeKind):
    name = "classic"
    rules_version = 1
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
    options = MappingProxyType(
        {
            "players": WholeNumber(default=1, low=1, high=MAX_PLAYERS, help="1 or 2 players."),
            **MAZE_OPTIONS,
        }
    )
    first_keys = frozenset({
        "player_speed", "ghost_speed", "hurt_seconds", "chase_seconds", "scatter_seconds",
        "fright_seconds", "players", "ghost_seats",
    })  # fmt: skip
    versus = Answer(
        {"ghost_seats": [0]}, "Player 2 is a ghost, and wins if you end with no points."
    )
    max_players = MAX_PLAYERS
    proof_options = ({}, {"players": 2})  # Only the second may be able to reach any food.
    bots = MappingProxyType({"expert": Expert, "novice": Novice, "random": RandomBot})
    arcade_game = ArcadeClassic
    run_levels = 6
    twists = (
        Twist("Full Tilt", "everyone is faster", {"player_speed": 9, "ghost_speed": 8.4}),
        Twist("Long Frights", "for quicker ghosts", {"fright_seconds": 10, "ghost_speed": 7.5}),
        Twist("No Let-up", "the ghosts never scatter", {"scatter_seconds": 0}),
        Twist("Brief Frights", "half as long as usual", {"fright_seconds": 3}),
        Twist("Ebb and Flow", "short, fast chases", {"chase_seconds": 7, "ghost_speed": 7.7}),
    )
    strategies = STRATEGIES
    cast = ("blinky", "pinky", "inky", "clyde")
    needed = FOOD
    step_ticks, action_count, episode_steps = STEP_TICKS, 4, 5_000
    solid = WALL + DOOR

    def menu(self, arcade: bool) -> list[MenuChoice]:
        shared = "Each has lives and a score." if arcade else "Share the maze."
        two = Answer({"players": 2}, f"{shared} The higher score wins.")
        versus = MATCH if arcade else self.versus
        return [
            mode_choice(
                "Three lives, fruit and ghosts that hunt.", "No lives: a touch costs points."
            ),
            MenuChoice("Players", {"One": Answer({}), "Two": two, "Versus": versus}),
        ]

    def state_observer(self, game: MazeGame, count: int) -> Observer:
        return ClassicObserver(game, count, extra=0)

    def prepare_original(self, level: MazeLevel, setup: GameSetup) -> Callable[[int], Game]:
        layout = self.layout(level, setup, self.items(level), lives=1)
        return partial(
            Classic,
            Stage(setup, setup.rules, layout, maze_of(level.rows, WALL, setup.for_bots), []),
        )

    def arcade_stage(
        self, level: MazeLevel, setup: GameSetup, rules: dict[str, float], pace: int
    ) -> Stage:
        items = self.items(level)
        fruit = [tile for tile, item in enumerate(items) if item == FRUIT]
        layout = self.layout(level, setup, items.replace(bytes([FRUIT]), b"\0"), ARCADE_LIVES)
        return Stage(
            setup, _paced(rules, pace), layout, maze_of(level.rows, WALL, setup.for_bots), fruit
        )

    def first_run_maze(self) -> Level:
        return self.levels[0]

    def run_maze(self, stage: int, seed: int) -> MazeLevel:
        maze = generate_maze(self.name, *_RUN_SIZES[seed % len(_RUN_SIZES)], seed)
        return replace(maze, name=maze_name(seed))


def _paced(rules: dict[str, float], pace: int) -> dict[str, float]:
    """The player's speed levels off and the ghosts' does not, so every run ends."""
    steps = pace - 1
    player, ghost = min(84 + 3 * steps, 111), 62 + 5 * steps  # Percent of the level's own.
    return {
        **rules,
        "player_speed": min(rules["player_speed"] * player / 100, _FASTEST),
        "ghost_speed": min(rules["ghost_speed"] * ghost / 100, _FASTEST),
        "fright_seconds": rules["fright_seconds"] * 8 / (6 + steps),
        "scatter_seconds": rules["scatter_seconds"] * 10 / (5 + steps),
    }
