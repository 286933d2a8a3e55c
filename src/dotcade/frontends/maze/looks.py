"""What a maze game's panel and its painter both need to know of how it looks."""

from dotcade import palette
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.strategy import GhostStrategy
from dotcade.palette import Theme
from dotcade.render.themes import theme_named

DEATH_SECONDS = 1.5
_LARGEST_TILE = 96
_MIN_READABLE_TILE = 7
_MIN_COMFORTABLE_TILE = 14
_SCROLLING_TILES = (12, 20)  # The least and the most, where the view follows the player.


def tile_within(game: MazeGame, width: int, height: int, whole: bool, xray: bool = False) -> int:
    """A tile's size in pixels. A maze that is too large to read follows the player instead."""
    tile = min(width // (int(game.maze.width) + 1), height // (int(game.maze.height) + 1))
    # An X-ray's student, and a person in a ghost's seat, need the whole maze more.
    least = _MIN_READABLE_TILE if xray or game.seats > 1 else _MIN_COMFORTABLE_TILE
    low, high = _SCROLLING_TILES
    if tile < least and len(game.scores) == 1 and not whole and min(width, height) >= 40 * low:
        return max(low, min(2 * tile, high))
    return max(1, min(tile, _LARGEST_TILE))


def stage_theme(game: MazeGame, usual: Theme) -> Theme:
    if not game.setup.options["run"]:
        return usual
    number, pack = int(game.round) - 1, game.setup.options["pack"]
    mazes = pack["levels"] if pack else []
    if number < len(mazes) and "theme" in mazes[number]:
        return theme_named(mazes[number]["theme"])
    return palette.THEMES[number % len(palette.THEMES)]


def ghost_name(game: MazeGame, index: int) -> str:
    strategy: GhostStrategy = game.strategies[index]
    return strategy.nickname or game.layout.strategies[index].title()


def seats_of_ghosts(game: MazeGame) -> dict[int, int]:
    """The seat of each ghost that has one, by its index."""
    roles = enumerate(game.layout.ghost_seats, int(game.player_count))
    return {int(ghost): int(game.seat_of(role)) for role, ghost in roles}
