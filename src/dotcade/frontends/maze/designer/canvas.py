"""The designer's view of a maze. It is drawn in chunks, so that an edit or a pan redraws little."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from dotcade import palette
from dotcade.designer.frame import LevelFrame
from dotcade.engine.geometry.points import Point, Tile
from dotcade.frontends.maze.designer.editor import MazeEditor
from dotcade.frontends.maze.designer.edits import strategy_of, whole
from dotcade.frontends.maze.designer.picture import draw_items
from dotcade.frontends.maze.designer.strokes import tile_at
from dotcade.frontends.maze.designer.tools import MazeTool
from dotcade.frontends.maze.walls import draw_walls, margin
from dotcade.levels.maze import DOOR, MazeLevel
from dotcade.palette import Colour, mix
from dotcade.render.canvas import Canvas, draw_box
from dotcade.render.icons import shared_icon
from dotcade.render.shapes import stamp
from dotcade.render.xray.pen import Pen

_CHUNK_PIXELS = 160
_OVERLAP = 2  # Tiles round a chunk, whose walls and glow reach into it.
_ACTOR = 1.25
_LARGEST_STAMP = 1500  # Pixels. A larger piece shows only its outline.


class MazeCanvas(Canvas):
    mark_offset = 0.5

    editor: MazeEditor

    def __init__(
        self,
        pellet_colour: Colour,
        ghost_icon: Callable[[str, int], Surface | None],
        editor: MazeEditor,
    ) -> None:
        super().__init__(editor)
        self._pellet_colour = pellet_colour
        self._ghost_icon = ghost_icon
        self._icon = lru_cache(maxsize=64)(self._draw_icon)
        self._chunks: dict[object, Surface] = {}
        self._stamp: tuple[object, Surface] | None = None

    def draw_level(self, pen: Pen, area: Rect, frame: LevelFrame) -> None:
        editor, level, tile = self.editor, self.editor.level, round(pen.place.scale)
        self._draw_chunks(pen, area)
        size = max(8, round(tile * _ACTOR))
        names = [f"player {seat + 1}" for seat in range(len(level.players))]
        names += (strategy_of(level, index) for index in range(len(level.ghosts)))
        for name, start in zip(names, level.players + level.ghosts, strict=True):
            if -1 <= start.x <= level.width and -1 <= start.y <= level.height:
                stamp(
                    pen.surface,
                    self._icon(name, size),
                    *pen.place.pixel(start.x + 0.5, start.y + 0.5),
                )
        if editor.mirroring:
            pen.dashes((level.width / 2, 0), (level.width / 2, level.height), palette.VIOLET)
        tool = editor.tool
        assert isinstance(tool, MazeTool)
        region = editor.selected
        if stamped := tool.stamped():
            region = whole(stamped[0]).shifted(*stamped[1])
            self._draw_stamp(pen, *stamped)
        if region:
            draw_box(
                pen, (region.left, region.top), (region.right + 1, region.bottom + 1), palette.WHITE
            )
        if editor.pointer is not None and whole(level).has(*tile_at(editor.pointer)):
            for (x, y), allowed in tool.preview(tile_at(editor.pointer)):
                colour = palette.CYAN if allowed and not tool.erases else palette.RED
                draw_box(pen, (x, y), (x + 1, y + 1), colour)
                image = self._icon(tool.name, max(6, tile) if tool.fills_tile else size).copy()
                image.set_alpha(150)
                stamp(pen.surface, image, *pen.place.pixel(x + 0.5, y + 0.5))

    def _draw_stamp(self, pen: Pen, piece: MazeLevel, corner: Tile) -> None:
        tile = round(pen.place.scale)
        if max(piece.width, piece.height) * tile > _LARGEST_STAMP:
            return
        key = piece.rows, tile, self.theme
        if self._stamp is None or self._stamp[0] != key:
            self._stamp = key, draw_walls(piece.rows, tile, self.theme)
            draw_items(self._stamp[1], piece.rows, tile, self._pellet_colour)
            self._stamp[1].set_alpha(190)
        box = Rect(margin(tile), margin(tile), piece.width * tile, piece.height * tile)
        pen.surface.blit(self._stamp[1], pen.place.pixel(*corner), box)

    def _draw_icon(self, name: str, size: int) -> Surface:
        return self._ghost_icon(name, size) or shared_icon(name, size)

    def draw_mark(self, pen: Pen, at: Point, colour: palette.Colour) -> None:
        pen.circle(at, max(0.42, 3 / pen.place.scale), colour, 0.6)

    def _draw_chunks(self, pen: Pen, area: Rect) -> None:
        level, tile = self.editor.level, round(pen.place.scale)
        side, look = max(2, _CHUNK_PIXELS // tile), (tile, level.width, level.height, self.theme)
        left, top = self.editor.viewport.on_level(*area.topleft)
        right, bottom = self.editor.viewport.on_level(*area.bottomright)
        chunks: dict[object, Surface] = {}
        for y in range(
            max(-1, int(top + 1) // side * side - 1), min(level.height, int(bottom)) + 1, side
        ):
            for x in range(
                max(-1, int(left + 1) // side * side - 1), min(level.width, int(right)) + 1, side
            ):
                key = (x, y, look, self._window(x, y, side))
                chunks[key] = self._chunks.get(key) or self._chunk(x, y, key[-1], tile)
                pen.surface.blit(chunks[key], pen.place.pixel(x, y))
        self._chunks = chunks

    def _window(self, x: int, y: int, side: int) -> tuple[str, ...]:
        rows, span = self.editor.level.rows, side + 2 * _OVERLAP
        x, y = x - _OVERLAP, y - _OVERLAP
        lines = (
            rows[n][max(0, x) : x + span] if 0 <= n < len(rows) else "" for n in range(y, y + span)
        )
        return tuple((" " * -x + line).ljust(span) for line in lines)

    def _chunk(self, x: int, y: int, rows: tuple[str, ...], tile: int) -> Surface:
        level = self.editor.level
        shares = [
            (x + y + 2 * reach) / (level.width + level.height)
            for reach in (-_OVERLAP, len(rows) - _OVERLAP)
        ]
        start, end = (mix(*self.theme, min(1, max(0, share))) for share in shares)
        picture = draw_walls(rows, tile, (start, end), DOOR in self.editor.kind.solid)
        corner, side = margin(tile) + _OVERLAP * tile, (len(rows) - 2 * _OVERLAP) * tile
        maze = Rect(corner - x * tile, corner - y * tile, level.width * tile, level.height * tile)
        for line in range(corner, corner + side, tile) if tile >= 10 else ():
            for box in (Rect(line, 0, 1, picture.height), Rect(0, line, picture.width, 1)):
                picture.fill((8, 9, 16), box.clip(maze), pygame.BLEND_RGB_ADD)
        draw_items(picture, rows, tile, self._pellet_colour)
        return picture.subsurface(corner, corner, side, side).copy()
