"""Where the parts of a picture of the lab go, in pixels."""

import math
from typing import NamedTuple

from dotcade.lab import geometry
from dotcade.render.layout import Box, Placement
from dotcade.render.rows import WIDTH

CAPTION = 48  # Units above each board.
SENTENCE = 50  # Units below the points.
_MARGIN, _GAP = 14, 18
_LARGEST_TILE = 64


class Parts(NamedTuple):
    stage: Box
    panel: Box | None


def parts_of(size: tuple[int, int], unit: float, panel: bool) -> Parts:
    margin = _MARGIN * unit
    whole = Box(margin, margin / 2, size[0] - 2 * margin, size[1] - margin)
    if not panel:
        return Parts(whole, None)
    stage = whole._replace(width=whole.width - (WIDTH + _GAP) * unit)
    return Parts(stage, whole.part(whole.width - WIDTH * unit, 0, WIDTH * unit, whole.height))


class Board(NamedTuple):
    caption: Box
    place: Placement  # Its origin is the middle of the first tile.


def boards_in(stage: Box, unit: float, count: int, width: int, height: int) -> list[Board]:
    """In as many columns as make the tiles largest."""
    gap, above = _GAP * unit, CAPTION * unit

    def tile_with(columns: int) -> float:
        rows = math.ceil(count / columns)
        across = (stage.width - gap * (columns - 1)) / columns / width
        down = ((stage.height - gap / 2 * (rows - 1)) / rows - above) / height
        return max(0.05, min(across, down, _LARGEST_TILE * unit))

    columns = max(range(1, count + 1), key=tile_with)
    tile = tile_with(columns)
    tile = math.floor(tile) if tile >= 3 else tile
    widest = (stage.width - gap * (columns - 1)) / columns
    wide, high = max(tile * width, min(widest, 250 * unit)), tile * height + above
    rows = math.ceil(count / columns)
    block = stage.centred(columns * (wide + gap) - gap, rows * (high + gap / 2) - gap / 2)
    boards = []
    for number in range(count):
        row, column = divmod(number, columns)
        caption = block.part(column * (wide + gap), row * (high + gap / 2), wide, above)
        x, y = round(caption.centre[0] - tile * width / 2), round(caption.bottom)
        boards.append(Board(caption, Placement(x + tile / 2, y + tile / 2, tile)))
    return boards


def field_in(stage: Box, unit: float) -> Placement:
    """Of the geometry's points."""
    rim = 18 * unit
    room = Box(stage.x + rim, stage.y + rim, stage.width - 2 * rim, stage.height - 2 * rim)
    room = room._replace(height=room.height - SENTENCE * unit)
    scale = max(0.05, min(room.width / geometry.WIDTH, room.height / geometry.HEIGHT))
    field = room.centred(geometry.WIDTH * scale, geometry.HEIGHT * scale)
    return Placement(field.x, field.y, scale)
