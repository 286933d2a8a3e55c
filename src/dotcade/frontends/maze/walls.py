"""Walls as continuous rounded outlines with a glow.

The picture is tiled with pieces centred on the corners where four tiles meet, so there are only
sixteen: one for each way that those four can be walls.
"""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface, draw

from dotcade import palette
from dotcade.levels.maze import DOOR, WALL
from dotcade.palette import INK, WHITE, Theme
from dotcade.render.shapes import FINE, blurred, gradient, opaque, reduced, rounded, stamp

_INSET = 0.27  # From a wall tile's side to its outline, in tiles. Actors are wider than a tile.
_BLACK = (0, 0, 0)
_FILL = (14, 14, 14)


def margin(tile: int) -> int:
    """The pixels that the picture has around the maze, for the glow."""
    return tile // 2


def draw_walls(rows: Sequence[str], tile: int, theme: Theme, doors: bool = True) -> Surface:
    width, height = len(rows[0]), len(rows)
    pad = margin(tile)
    picture = opaque((width * tile + 2 * pad, height * tile + 2 * pad), _BLACK)
    pieces = _pieces(tile)
    empty = [False] * (width + 2)
    walls = [empty, *([False, *(c == WALL for c in row), False] for row in rows), empty]
    start = pad - tile // 2
    for y in range(height + 1):
        above, below = walls[y], walls[y + 1]
        shapes = [
            above[x] | above[x + 1] << 1 | below[x] << 2 | below[x + 1] << 3
            for x in range(width + 1)
        ]
        top = start + y * tile
        picture.fblits([(pieces[s], (start + x * tile, top)) for x, s in enumerate(shapes) if s])
    light = blurred(picture, max(2, tile * 0.3))
    picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    light.fill((130, 130, 130), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    picture.blit(gradient(picture.size, *theme), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(INK, special_flags=pygame.BLEND_RGB_ADD)
    if doors:
        _draw_doors(picture, rows, tile)
    return picture


def _draw_doors(picture: Surface, rows: Sequence[str], tile: int) -> None:
    length, thickness = tile * (1 + 1.4 * _INSET), max(2, tile * 0.14)
    lying = rounded(length, thickness, thickness, palette.PINK)
    standing = rounded(thickness, length, thickness, palette.PINK)
    for y, row in enumerate(rows):
        for x in range(len(row)) if DOOR in row else ():
            if row[x] == DOOR:
                held = row[x - 1] in WALL + DOOR and row[(x + 1) % len(row)] in WALL + DOOR
                centre = (margin(tile) + (x + 0.5) * tile, margin(tile) + (y + 0.5) * tile)
                stamp(picture, lying if held else standing, *centre)


@lru_cache(maxsize=8)
def _pieces(tile: int) -> list[Surface]:
    # In whole pixels, so that straight lines are sharp.
    line = max(1, round(tile * 0.09 + 0.2))
    inset = max(0, round(tile * _INSET - line / 2))
    pieces = []
    for shape in range(16):
        large = opaque((tile * FINE, tile * FINE), _BLACK)
        for quarter in range(4):
            if shape >> quarter & 1:
                _draw_quarter(large, shape, quarter, inset * FINE, line * FINE)
        pieces.append(reduced(large))
    return pieces


def _draw_quarter(large: Surface, shape: int, quarter: int, inset: int, line: int) -> None:
    """One wall tile's share of a piece: its corner that points at the piece's centre."""
    side = large.width
    centre = side // FINE // 2 * FINE
    right, low = quarter & 1, quarter >> 1
    beside, over, opposite = (shape >> (quarter ^ flip) & 1 for flip in (1, 2, 3))
    tile = pygame.Rect(centre - side + right * side, centre - side + low * side, side, side)
    large.set_clip(tile)
    if beside and over:
        large.fill(_FILL)
        if not opposite:
            draw.circle(large, WHITE, (centre, centre), inset + line)
            draw.circle(large, _BLACK, (centre, centre), inset)
        return
    for colour, depth in ((WHITE, inset), (_FILL, inset + line)):
        # Lengthened away from the centre, and through any neighbouring wall.
        box = tile.inflate(-2 * depth, -2 * depth)
        box.union_ip(box.move((2 * right - 1) * side, (2 * low - 1) * side))
        box.inflate_ip(4 * side * beside, 4 * side * over)
        draw.rect(large, colour, box, border_radius=max(0, side // 2 - depth))
