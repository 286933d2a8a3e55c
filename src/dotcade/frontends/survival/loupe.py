"""A close-up of an A* search round the tile that it has just expanded, with each tile's total."""

from pygame import Rect

from dotcade import palette
from dotcade.engine.maze.astar import SearchRecord
from dotcade.engine.maze.graph import Maze
from dotcade.frontends.survival.shades import CLOSED, OPEN
from dotcade.palette import INK, TEXT, Colour
from dotcade.render.shapes import rounded, stamp
from dotcade.render.text import write
from dotcade.render.xray.pen import Pen

_REACH = 3  # Tiles, each way.
_CELL = 38  # Units.


def draw_loupe(pen: Pen, maze: Maze, search: SearchRecord, expansions: int) -> None:
    closed = search.closed[:expansions]
    costs = {t: (g, h) for opened in search.opened[:expansions] for t, g, h in opened}
    cell, (x, y) = round(_CELL * pen.unit), maze.place(closed[-1])
    side, rim = cell * (2 * _REACH + 1), round(10 * pen.unit)
    sheet = rounded(
        side + 2 * rim, side + 2 * rim + 60 * pen.unit, rim, palette.CARD, TEXT, 2 * pen.unit
    )
    for row in range(2 * _REACH + 1):
        for column in range(2 * _REACH + 1):
            at_x, at_y = maze.wrapped(x + column - _REACH, y + row - _REACH)
            tile = (
                maze.tile(at_x, at_y) if 0 <= at_x < maze.width and 0 <= at_y < maze.height else -1
            )
            centre = (rim + (column + 0.5) * cell, rim + (row + 0.5) * cell)
            if tile >= 0 and maze.floor[tile]:
                fill: Colour = CLOSED if tile in closed else OPEN if tile in costs else palette.LINE
                edge = TEXT if tile == closed[-1] else None
                stamp(
                    sheet,
                    rounded(cell - 2, cell - 2, 5 * pen.unit, fill, edge, 3 * pen.unit),
                    *centre,
                )
            if tile in costs:
                ink = TEXT if tile in closed else INK
                write(
                    sheet,
                    str(sum(costs[tile])),
                    centre,
                    19 * pen.unit,
                    ink,
                    "title",
                    "center",
                    cell,
                )
    so_far, to_go = costs.get(closed[-1], (0, 0))
    lines = [
        f"Expansion {len(closed)} of {len(search.closed)}",
        f"{so_far} so far + {to_go} to go" if so_far else "The start",
    ]
    for number, words in enumerate(lines):
        at = (sheet.width / 2, side + rim + (22 + 26 * number) * pen.unit)
        write(sheet, words, at, 20 * pen.unit, TEXT, "strong", "center")
    pen.surface.blit(sheet, _corner_away(pen, sheet.get_rect(), x, y))


def _corner_away(pen: Pen, box: Rect, x: int, y: int) -> Rect:
    board, (pixel_x, pixel_y) = pen.surface.get_clip(), pen.place.pixel(x, y)
    box.x = board.left if pixel_x > board.centerx else board.right - box.width
    box.y = board.top if pixel_y > board.centery else board.bottom - box.height
    return box
