"""The designer's view of a board."""

from contextlib import suppress
from itertools import zip_longest

import pygame
from pygame import Rect, Surface

from dotcade import palette
from dotcade.designer.frame import LevelFrame
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs import sprites
from dotcade.frontends.pegs.backdrop import draw_backdrop
from dotcade.frontends.pegs.designer.editor import GRID, BoardEditor
from dotcade.frontends.pegs.designer.tools import tool_of
from dotcade.frontends.pegs.designer.trial import trial_game
from dotcade.frontends.pegs.layer import PegLayer, draw_peg
from dotcade.frontends.pegs.movers import draw_tracks
from dotcade.frontends.pegs.xray import draw_flight, draw_outline
from dotcade.games.pegs.flight import flight
from dotcade.levels.board import BoardLevel, Peg
from dotcade.levels.problems import LevelError
from dotcade.render.canvas import Canvas
from dotcade.render.layout import Placement
from dotcade.render.shapes import disc, opaque, stamp
from dotcade.render.xray.pen import Pen

_TRANSLUCENT, _LIFTED = 140, 200
_MAX_OUTLINES = 200  # With more selected than this, each gets a dot.


class BoardCanvas(Canvas):
    editor: BoardEditor

    def __init__(self, editor: BoardEditor) -> None:
        super().__init__(editor)
        self._layer: tuple[object, PegLayer] | None = None
        self._shown: list[Peg | None] = []

    def draw_level(self, pen: Pen, area: Rect, frame: LevelFrame) -> None:
        editor, tool = self.editor, tool_of(self.editor)
        pen.surface.blit(self._picture(pen.place, area).picture, area)
        draw_tracks(pen.surface, pen.place, editor.level)
        for number, peg in enumerate(self._shown):
            if peg is not None and peg.kind == "spooky" and number < 1000:
                sprites.draw_pupil(pen.surface, peg, pen.place, *(editor.pointer or (0, 0)))
        if (angle := tool.aim()) is not None:
            self._draw_shot(pen, angle)
        sprites.draw_cannon(pen.surface, pen.place, editor.level.width, angle or 0)
        self._outline(pen, sorted(editor.selected - editor.lifted), palette.WHITE)
        self._outline(pen, frame.unreached, palette.MAGENTA)
        if (doomed := tool.would_delete()) is not None:
            draw_peg(pen.surface, (editor.level.pegs[doomed], "refused", False), pen.place, 220)
        for peg, fits in tool.placeholder():
            shown = (peg, peg.kind if fits else "refused", False)
            draw_peg(pen.surface, shown, pen.place, _LIFTED if editor.lifted else _TRANSLUCENT)
        for name, at in tool.handles().items():
            stamp(pen.surface, disc(13 * pen.unit, palette.INK), *pen.place.pixel(*at))
            stamp(
                pen.surface,
                disc(10 * pen.unit, palette.YELLOW if name == "turn" else palette.WHITE),
                *pen.place.pixel(*at),
            )

    def draw_mark(self, pen: Pen, at: Point, colour: palette.Colour) -> None:
        pen.tag(at, "!", colour, (0, -20), solid=True)

    def _outline(self, pen: Pen, numbers: list[int], colour: palette.Colour) -> None:
        bodies, pegs = self.editor.space.bodies, self.editor.level.pegs
        for number in numbers:
            if len(numbers) <= _MAX_OUTLINES:
                draw_outline(pen, bodies[number], colour, 1)
            else:
                pen.dot(pegs[number].middle, colour)

    def _draw_shot(self, pen: Pen, angle: int) -> None:
        with suppress(LevelError):
            found = flight(trial_game(self.editor.level), angle)
            draw_flight(pen, found)
            self._outline(pen, [n for n in found.pegs if n < len(self._shown)], palette.YELLOW)

    def _picture(self, place: Placement, area: Rect) -> PegLayer:
        editor, level = self.editor, self.editor.level
        key = (place, tuple(area), level.width, level.height, editor.snapping)
        if self._layer is None or self._layer[0] != key:
            own = Placement(place.x - area.x, place.y - area.y, place.scale)
            board = Rect(
                own.x, own.y, round(level.width * own.scale), round(level.height * own.scale)
            )
            backdrop = opaque(area.size)
            draw_backdrop(backdrop, board, level, scenery=False)
            if editor.snapping:
                _draw_grid(backdrop, board, own.scale)
            self._layer, self._shown = (key, PegLayer(backdrop, own, backdrop.get_rect())), []
        wanted = [None if n in editor.lifted else peg for n, peg in enumerate(level.pegs)]
        pairs = enumerate(zip_longest(self._shown, wanted))
        self._layer[1].change(
            (n, (new, new.kind, False) if new else None)
            for n, (old, new) in pairs
            if old is not new
        )
        self._shown = wanted
        return self._layer[1]


def _draw_grid(surface: Surface, board: Rect, scale: float) -> None:
    step = GRID * scale
    while step < 9:
        step *= 5
    shown = board.clip(surface.get_rect())
    for line in range(
        int((shown.left - board.x) / step) + 1, int((shown.right - board.x) / step) + 1
    ):
        surface.fill(
            (9, 10, 18), (board.x + round(line * step), shown.y, 1, shown.h), pygame.BLEND_RGB_ADD
        )
    for line in range(
        int((shown.top - board.y) / step) + 1, int((shown.bottom - board.y) / step) + 1
    ):
        surface.fill(
            (9, 10, 18), (shown.x, board.y + round(line * step), shown.w, 1), pygame.BLEND_RGB_ADD
        )


def board_picture(level: BoardLevel, room: tuple[int, int]) -> Surface:
    scale = min(room[0] / level.width, room[1] / level.height)
    board = Rect(8, 8, round(level.width * scale), round(level.height * scale))
    picture = opaque(board.inflate(16, 16).size)
    draw_backdrop(picture, board, level)
    for peg in level.pegs:
        draw_peg(picture, (peg, peg.kind, False), Placement(8, 8, scale))
    return picture
