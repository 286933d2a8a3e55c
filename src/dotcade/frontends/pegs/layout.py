"""Where a board lies in the room that it is given."""

from dotcade.levels.board import BoardLevel
from dotcade.render.layout import Box, Placement

_RIM = 16  # In show units, on each side, for the walls' glow.
BUCKET_HEIGHT = 32
_BELOW = BUCKET_HEIGHT + 4


def show_unit(level: BoardLevel) -> float:
    """What is only for show is sized in these, so that it looks alike on any size of board."""
    return max(level.width / 1000, level.height / 800)


def size_within(level: BoardLevel, width: int, height: int) -> tuple[int, int]:
    wide, high = _extent(level)
    scale = min(width / wide, height / high)
    return max(1, round(wide * scale)), max(1, round(high * scale))


def place_board(level: BoardLevel, area: Box) -> Placement:
    wide, high = _extent(level)
    scale = min(area.width / wide, area.height / high)
    rim = round(_RIM * show_unit(level) * scale)
    return Placement(area.x + rim, area.y + rim, scale)


def _extent(level: BoardLevel) -> tuple[float, float]:
    unit = show_unit(level)
    return level.width + 2 * _RIM * unit, level.height + (_RIM + _BELOW) * unit
