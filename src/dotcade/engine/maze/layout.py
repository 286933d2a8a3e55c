"""How a maze game begins."""

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.maze.flood import Flood, reachable
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.items import within
from dotcade.engine.maze.padded import padded
from dotcade.engine.maze.table import DistanceTable

ENDLESS: Final = 0
_table_of: Final = lru_cache(maxsize=4)(DistanceTable)


class Layout:
    """The maze as players walk it, with its items and starts. Games share it."""

    def __init__(
        self,
        name: str,
        rows: tuple[str, ...],
        maze: Maze,
        items: bytes,
        needed_kinds: i64,
        players: list[int],
        ghosts: list[int],
        strategies: list[str],
        ghost_seats: list[int],
        lives: i64,
        rounds: i64,
        versus: bool,
    ) -> None:
        reach = reachable(maze, players)
        self.name = name
        self.rows = rows  # As the level has them.
        self.maze: Final = maze
        self.reach = reach
        self.items = vec[u8](within(items, reach))
        self.needed_kinds = needed_kinds
        self.needed = count_items(bytes(self.items), needed_kinds)
        self.players = players
        self.ghosts = ghosts
        self.strategies = strategies  # The name of each ghost's.
        self.lives = lives
        self.rounds = rounds  # To a win, or ENDLESS.
        self.versus = versus  # Whether two seats take turns as the player and the ghost.
        self._table: DistanceTable | None = None
        self._floods: list[Flood] = []
        self._padded = vec[i64]()
        self.ghost_seats: Final = vec[i64](ghost_seats)

    def table(self) -> DistanceTable:
        """Made when first needed, and shared with other games in this maze."""
        table = self._table
        if table is None:
            table = self._table = _table_of(self.maze)
        return table

    def padded(self) -> vec[i64]:
        """A copy of the maze as it begins."""
        if len(self._padded) == 0:
            self._padded = padded(self.maze, self.items)
        return self._padded[:]

    def nearest(self, tile: i64, items: vec[u8], kinds: i64) -> i64:
        flood = self._flood_from(tile)
        found = flood.nearest(items, kinds)
        self._floods.append(flood)
        return found

    def step_to_nearest(self, tile: i64, items: vec[u8], kinds: i64) -> i64:
        flood = self._flood_from(tile)
        found = flood.nearest(items, kinds)
        direction = flood.first_step(tile if found < 0 else found)
        self._floods.append(flood)
        return direction

    def _flood_from(self, tile: i64) -> Flood:
        try:
            flood = self._floods.pop()  # One in use is no other thread's.
        except IndexError:
            flood = Flood(self.maze)
        flood.restart(tile)
        return flood

    def count(self, kinds: i64) -> i64:
        return count_items(bytes(self.items), kinds)


def count_items(items: bytes, kinds: i64) -> i64:
    total: i64 = 0
    for tile in range(len(items)):
        if items[tile] & kinds:
            total += 1
    return total
