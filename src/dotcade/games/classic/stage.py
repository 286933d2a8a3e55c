"""Everything about a game of Classic that play does not change."""

from librt.vecs import vec
from mypy_extensions import i64

from dotcade.engine.game import ticks_in
from dotcade.engine.maze.actor import speed_of
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.hunting import nearest_open_tiles
from dotcade.engine.maze.layout import Layout
from dotcade.engine.setup import GameSetup
from dotcade.games.classic.house import House
from dotcade.games.classic.strategies import STRATEGIES


class Stage:
    def __init__(
        self,
        setup: GameSetup,
        rules: dict[str, float],
        layout: Layout,
        doors_open: Maze,
        fruit_places: list[int],
    ) -> None:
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
        # For Arcade mode: where fruit appears, and where a ghost heads for a target in a wall.
        reached = [tile for tile in fruit_places if layout.reach[tile]]
        self.fruit_tiles = vec[i64](reached or layout.players)
        self._open_tiles = vec[i64]()

    def open_tile_near(self, x: i64, y: i64) -> i64:
        """For any place, in a wall or outside the maze too."""
        maze = self.layout.maze
        if len(self._open_tiles) == 0:
            self._open_tiles = nearest_open_tiles(self.layout)
        x, y = max(0, min(x, maze.width - 1)), max(0, min(y, maze.height - 1))
        return self._open_tiles[maze.tile(x, y)]
