"""The size of a maze on screen, and what both maze games' panels have."""

from collections.abc import Iterable

from dotcade import palette
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.games.setup import Setup
from dotcade.levels.maze import MazeLevel
from dotcade.render.hud import Hud
from dotcade.render.rows import LegendLine, Meter, Row

_LARGEST_TILE = 96
_MIN_READABLE_TILE = 7
_SCROLLING_TILE = 12  # For mazes too large to read whole, which follow the player instead.


def tile_within(level: MazeLevel, width: int, height: int, may_scroll: bool) -> int:
    """A tile's size in pixels."""
    tile = min(width // (level.width + 1), height // (level.height + 1))
    if tile < _MIN_READABLE_TILE and may_scroll and min(width, height) >= 40 * _SCROLLING_TILE:
        return _SCROLLING_TILE
    return max(1, min(tile, _LARGEST_TILE))


class MazeHud(Hud):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert isinstance(setup.level, MazeLevel)
        self._level = setup.level
        self._alone = len(setup.start().scores) == 1

    def board_size(self, width: int, height: int, whole: bool) -> tuple[int, int]:
        level = self._level
        tile = tile_within(level, width, height, may_scroll=self._alone and not whole)
        return min(width, (level.width + 1) * tile), min(height, (level.height + 1) * tile)

    def switch_count(self, game: MazeGame) -> int:
        return len(game.ghosts)

    def food_left(self, game: MazeGame) -> Meter:
        return Meter("FOOD LEFT", f"{game.needed_left:,}", 1 - game.progress(), palette.CREAM)

    def strategy_lines(self, strategies: Iterable[GhostStrategy]) -> list[Row]:
        """For the legend."""
        lines = (LegendLine(s.legend_mark, s.colour, s.legend) for s in strategies if s.legend)
        return list(dict.fromkeys(lines))
