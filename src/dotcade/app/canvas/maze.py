"""The designer's view of a maze. It is drawn in chunks, so that an edit or a pan redraws little."""

import pygame
from pygame import Rect, Surface

from dotcade import palette
from dotcade.app.canvas.canvas import Canvas, frame
from dotcade.app.model.designer.workbench import Workbench
from dotcade.designer.maze_editor import PAINTS, MazeEditor
from dotcade.designer.maze_edits import strategy_of
from dotcade.engine.geometry.points import Point
from dotcade.levels.maze import DOOR
from dotcade.palette import mix
from dotcade.render.icons import icon
from dotcade.render.maze.still import draw_items
from dotcade.render.maze.walls import draw_walls, margin
from dotcade.render.painter import theme_of
from dotcade.render.shapes import stamp
from dotcade.render.xray.pen import Pen

_CHUNK_PIXELS = 160
_OVERLAP = 2  # Tiles round a chunk, whose walls and glow reach into it.
_ACTOR = 1.25


class MazeCanvas(Canvas):
    mark_offset = 0.5

    def __init__(self, bench: Workbench, editor: MazeEditor) -> None:
        super().__init__(bench)
        self._editor = editor
        self._theme = theme_of(editor.level)
        self._chunks: dict[object, Surface] = {}

    def draw_level(self, pen: Pen, area: Rect) -> None:
        editor, level, tile = self._editor, self._editor.level, round(pen.place.scale)
        self._draw_chunks(pen, area)
        size = max(8, round(tile * _ACTOR))
        names = [f"player {seat + 1}" for seat in range(len(level.players))]
        names += (strategy_of(level, index) for index in range(len(level.ghosts)))
        for name, start in zip(names, level.players + level.ghosts, strict=True):
            if -1 <= start.x <= level.width and -1 <= start.y <= level.height:
                stamp(pen.surface, icon(name, size), *pen.place.pixel(start.x + 0.5, start.y + 0.5))
        if editor.mirroring:
            pen.dashes((level.width / 2, 0), (level.width / 2, level.height), palette.VIOLET)
        if region := editor.paste_region() or editor.selected:
            frame(
                pen, (region.left, region.top), (region.right + 1, region.bottom + 1), palette.WHITE
            )
        for (x, y), allowed in editor.placeholder():
            colour = palette.CYAN if allowed and editor.tool != "delete" else palette.RED
            frame(pen, (x, y), (x + 1, y + 1), colour)
            image = icon(
                editor.tool, max(6, tile) if editor.tool in (*PAINTS, "delete") else size
            ).copy()
            image.set_alpha(150)
            stamp(pen.surface, image, *pen.place.pixel(x + 0.5, y + 0.5))

    def draw_mark(self, pen: Pen, at: Point, colour: palette.Colour) -> None:
        pen.circle(at, max(0.42, 3 / pen.place.scale), colour, 0.6)

    def _draw_chunks(self, pen: Pen, area: Rect) -> None:
        level, tile = self._editor.level, round(pen.place.scale)
        side = max(2, _CHUNK_PIXELS // tile)
        left, top = self._editor.viewport.on_level(*area.topleft)
        right, bottom = self._editor.viewport.on_level(*area.bottomright)
        chunks: dict[object, Surface] = {}
        for y in range(
            max(-1, int(top + 1) // side * side - 1), min(level.height, int(bottom)) + 1, side
        ):
            for x in range(
                max(-1, int(left + 1) // side * side - 1), min(level.width, int(right)) + 1, side
            ):
                key = (x, y, tile, level.width, level.height, self._window(x, y, side))
                chunks[key] = self._chunks.get(key) or self._chunk(x, y, key[-1], tile)
                pen.surface.blit(chunks[key], pen.place.pixel(x, y))
        self._chunks = chunks

    def _window(self, x: int, y: int, side: int) -> tuple[str, ...]:
        rows, span = self._editor.level.rows, side + 2 * _OVERLAP
        x, y = x - _OVERLAP, y - _OVERLAP
        lines = (
            rows[n][max(0, x) : x + span] if 0 <= n < len(rows) else "" for n in range(y, y + span)
        )
        return tuple((" " * -x + line).ljust(span) for line in lines)

    def _chunk(self, x: int, y: int, rows: tuple[str, ...], tile: int) -> Surface:
        level = self._editor.level
        shares = [
            (x + y + 2 * reach) / (level.width + level.height)
            for reach in (-_OVERLAP, len(rows) - _OVERLAP)
        ]
        start, end = (mix(*self._theme, min(1, max(0, share))) for share in shares)
        picture = draw_walls(rows, tile, (start, end), DOOR in self._editor.kind.solid)
        corner, side = margin(tile) + _OVERLAP * tile, (len(rows) - 2 * _OVERLAP) * tile
        maze = Rect(corner - x * tile, corner - y * tile, level.width * tile, level.height * tile)
        for line in range(corner, corner + side, tile) if tile >= 10 else ():
            for box in (Rect(line, 0, 1, picture.height), Rect(0, line, picture.width, 1)):
                picture.fill((8, 9, 16), box.clip(maze), pygame.BLEND_RGB_ADD)
        draw_items(picture, rows, tile, level.game)
        return picture.subsurface(corner, corner, side, side).copy()
