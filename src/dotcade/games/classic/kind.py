"""The record of Classic's simulation."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType

from dotcade.engine.game import Game
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import FOOD
from dotcade.engine.maze.random_bot import RandomBot
from dotcade.engine.observer import Observer
from dotcade.engine.setup import GameSetup
from dotcade.games.classic.expert import Expert
from dotcade.games.classic.game import STEP_TICKS, Classic
from dotcade.games.classic.observer import ClassicObserver
from dotcade.games.classic.stage import Stage
from dotcade.games.classic.strategies import STRATEGIES
from dotcade.games.kind import Answer, MenuChoice
from dotcade.games.mazes import GhostSeats, MazeKind, maze_of
from dotcade.games.options import WholeNumber
from dotcade.levels.maze import DOOR, MAX_PLAYERS, WALL, MazeLevel
from dotcade.levels.rules import RuleKey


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
            "ghost_seats": GhostSeats(),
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
    bots = MappingProxyType({"expert": Expert, "random": RandomBot})
    strategies = STRATEGIES
    cast = ("blinky", "pinky", "inky", "clyde")
    needed = FOOD
    step_ticks, action_count, episode_steps = STEP_TICKS, 4, 5_000
    solid = WALL + DOOR

    def menu(self) -> list[MenuChoice]:
        two = Answer({"players": 2}, "Share the maze. The higher score wins.")
        return [MenuChoice("Players", {"One": Answer({}), "Two": two, "Versus": self.versus})]

    def state_observer(self, game: MazeGame, count: int) -> Observer:
        return ClassicObserver(game, count, extra=0)

    def prepare(self, level: MazeLevel, setup: GameSetup) -> Callable[[int], Game]:
        layout = self.layout(level, setup, players=setup.options["players"])
        return partial(Classic, Stage(setup, layout, doors_open=maze_of(level.rows, WALL)))
