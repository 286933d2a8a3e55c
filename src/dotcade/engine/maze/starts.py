"""Starting the players anywhere, so that a learner meets the whole maze."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from dotcade.engine.game import Game
from dotcade.engine.maze.flood import reachable
from dotcade.engine.maze.layout import Layout
from dotcade.engine.maze.world import MazeWorld

_SAFE_TILES: Final = 8  # From every ghost, across and down, through walls.


class RandomStarts:
    """Only a game's first life begins so. Later ones begin where the level has them."""

    def __init__(self, start: Callable[[int], Game]) -> None:
        game = start(0)
        assert isinstance(game, MazeWorld)
        self._start = start
        self._tiles = [_safe_tiles(game.layout, tile) for tile in game.layout.players]

    def start(self, seed: int) -> Game:
        game = self._start(seed)
        assert isinstance(game, MazeWorld)
        for number, tiles in enumerate(self._tiles):
            game.anyone(number).tile = tiles[game.rng.below(len(tiles))]
        return game


def _safe_tiles(layout: Layout, start: int) -> list[int]:
    """Those that can be walked to from a start. In a small maze, no nearer a ghost than that is."""
    reach, room = reachable(layout.maze, [start]), _room_on(layout, start)
    return [tile for tile in range(len(reach)) if reach[tile] and _room_on(layout, tile) >= room]


def _room_on(layout: Layout, tile: i64) -> i64:
    maze = layout.maze
    room: i64 = _SAFE_TILES
    for ghost in layout.ghosts:
        room = min(room, maze.manhattan(tile, maze.xs[ghost], maze.ys[ghost]))
    return room
