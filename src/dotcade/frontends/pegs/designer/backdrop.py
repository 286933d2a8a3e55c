"""What lies behind the pegs in the designer: scenery, a picture to trace, and the grid."""

import math

import pygame
from pygame import Rect, Surface, transform

from dotcade.frontends.pegs.backdrop import draw_scenery, draw_walls
from dotcade.frontends.pegs.designer.editor import GRID, BoardEditor
from dotcade.frontends.pegs.designer.trace import Trace
from dotcade.render.layout import Placement
from dotcade.render.shapes import opaque
from dotcade.render.themes import theme_name, theme_of

_FACE_PIXELS = 1200  # Its longer side.
_GRID_COLOUR = (9, 10, 18)


class Backdrop:
    """The board's face is painted once, and a zoom or a pan only scales a part of it."""

    def __init__(self, editor: BoardEditor) -> None:
        self._editor = editor
        self._face: tuple[object, Surface] | None = None
        self._picture: tuple[object, Surface] | None = None

    def picture(self, place: Placement, size: tuple[int, int]) -> Surface:
        editor, level, face = self._editor, self._editor.level, self._whole_face()
        key = face, place, size, editor.snapping, editor.trace
        if self._picture is None or self._picture[0] != key:
            picture = opaque(size)
            board = Rect(
                place.x,
                place.y,
                round(level.width * place.scale),
                round(level.height * place.scale),
            )
            _draw_part(picture, face, board)
            if editor.trace is not None:
                _draw_trace(picture, editor.trace, board, place.scale)
            draw_walls(picture, board, theme_of(level)[0])
            if editor.snapping:
                _draw_grid(picture, board, place.scale)
            self._picture = key, picture
        return self._picture[1]

    def _whole_face(self) -> Surface:
        level = self._editor.level
        key = theme_name(level), level.name, level.width, level.height
        if self._face is None or self._face[0] != key:
            scale = _FACE_PIXELS / max(level.width, level.height)
            face = opaque((round(level.width * scale), round(level.height * scale)))
            draw_scenery(face, level)
            self._face = key, face
        return self._face[1]


def _draw_trace(surface: Surface, trace: Trace, board: Rect, scale: float) -> None:
    image = pygame.image.frombuffer(trace.rgba, trace.size, "RGBA")
    box = (
        image.get_rect()
        .fit(board)
        .scale_by(trace.percent / 100)
        .move(trace.x * scale, trace.y * scale)
    )
    surface.set_clip(board)
    _draw_part(surface, image, box, round(2.55 * trace.opacity))
    surface.set_clip(None)


def _draw_part(surface: Surface, whole: Surface, box: Rect, alpha: int | None = None) -> None:
    """Of a picture that fills a box. Whole pixels are scaled, so that it keeps its place."""
    shown = box.clip(surface.get_rect())
    if not shown:
        return
    across, down = box.width / whole.width, box.height / whole.height
    left, top = int((shown.x - box.x) / across), int((shown.y - box.y) / down)
    part = Rect(left, top, math.ceil(shown.w / across) + 1, math.ceil(shown.h / down) + 1).clip(
        whole.get_rect()
    )
    image = transform.smoothscale(
        whole.subsurface(part), (round(part.w * across), round(part.h * down))
    )
    if alpha is not None:
        image.set_alpha(alpha)
    surface.blit(image, (box.x + round(left * across), box.y + round(top * down)))


def _draw_grid(surface: Surface, board: Rect, scale: float) -> None:
    step, shown = GRID * scale, board.clip(surface.get_rect())
    while step < 9:
        step *= 5
    for line in range(
        int((shown.left - board.x) / step) + 1, int((shown.right - board.x) / step) + 1
    ):
        box = board.x + round(line * step), shown.y, 1, shown.h
        surface.fill(_GRID_COLOUR, box, pygame.BLEND_RGB_ADD)
    for line in range(
        int((shown.top - board.y) / step) + 1, int((shown.bottom - board.y) / step) + 1
    ):
        box = shown.x, board.y + round(line * step), shown.w, 1
        surface.fill(_GRID_COLOUR, box, pygame.BLEND_RGB_ADD)
