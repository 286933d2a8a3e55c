"""Everything about a game of Classic that play does not change."""

from mypy_extensions import i64

from dotcade.engine.game import ticks_in
from dotcade.engine.maze.actor import speed_of
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.layout import Layout
from dotcade.engine.setup import GameSetup
from dotcade.games.classic.house import House
from dotcade.games.classic.strategies import STRATEGIES


class Stage:
    def __init__(self, setup: GameSetup, layout: Layout, doors_open: Maze) -> None:
        rules = setup.rules
        self.setup = setup
        self.layout = layout
        self.house = House(layout, doors_open)
        self.strategies = [STRATEGIES[name] for name in layout.strategies]
        self.player_speed: i64 = speed_of(rules["player_speed"])
        self.ghost_speed: i64 = speed_of(rules["ghost_speed"])
        self.hurt_ticks: i64 = ticks_in(rules["hurt_seconds"])
        self.chase_ticks: i64 = ticks_in(rules["chase_seconds"])
        self.scatter_ticks: i64 = ticks_in(rules["scatter_seconds"])
        self.fright_ticks: i64 = ticks_in(rules["fright_seconds"])
