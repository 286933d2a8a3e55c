"""What lies behind the pegs in the designer: scenery, a picture to trace, and the grid."""

import math

import pygame
from pygame import Rect, Surface, transform

from dotcade.frontends.pegs.backdrop import draw_scenery, draw_walls
from dotcade.frontends.pegs.designer.editor import GRID, BoardEditor
from dotcade.render.layout import Placement
from dotcade.render.shapes import opaque
from dotcade.render.themes import theme_name, theme_of

_FACE_PIXELS = 1200  # Its longer side.
_TRACE_ALPHA = 110
_GRID_COLOUR = (9, 10, 18)


class Backdrop:
    """The board's face is painted once, and a zoom or a pan only scales a part of it."""

    def __init__(self, editor: BoardEditor) -> None:
        self._editor = editor
        self._face: tuple[object, Surface] | None = None
        self._picture: tuple[object, Surface] | None = None

    def picture(self, place: Placement, size: tuple[int, int]) -> Surface:
        editor, level, face = self._editor, self._editor.level, self._whole_face()
        key = face, place, size, editor.snapping
        if self._picture is None or self._picture[0] != key:
            picture = opaque(size)
            board = Rect(
                place.x,
                place.y,
                round(level.width * place.scale),
                round(level.height * place.scale),
            )
            _draw_part(picture, face, board)
            draw_walls(picture, board, theme_of(level)[0])
            if editor.snapping:
                _draw_grid(picture, board, place.scale)
            self._picture = key, picture
        return self._picture[1]

    def _whole_face(self) -> Surface:
        level, trace = self._editor.level, self._editor.trace
        key = theme_name(level), level.width, level.height, trace
        if self._face is None or self._face[0] != key:
            scale = _FACE_PIXELS / max(level.width, level.height)
            face = opaque((round(level.width * scale), round(level.height * scale)))
            draw_scenery(face, level)
            if trace is not None:
                image = pygame.image.frombytes(trace.rgba, trace.size, "RGBA")
                box = image.get_rect().fit(face.get_rect())
                image = transform.smoothscale(image, box.size)
                image.set_alpha(_TRACE_ALPHA)
                face.blit(image, box)
            self._face = key, face
        return self._face[1]


def _draw_part(surface: Surface, face: Surface, board: Rect) -> None:
    """Whole pixels of the face, so that a traced picture keeps its place at any zoom."""
    shown = board.clip(surface.get_rect())
    if not shown:
        return
    across, down = board.width / face.width, board.height / face.height
    left, top = int((shown.x - board.x) / across), int((shown.y - board.y) / down)
    part = Rect(left, top, math.ceil(shown.w / across) + 1, math.ceil(shown.h / down) + 1).clip(
        face.get_rect()
    )
    image = transform.smoothscale(
        face.subsurface(part), (round(part.w * across), round(part.h * down))
    )
    surface.blit(image, (board.x + round(left * across), board.y + round(top * down)))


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
