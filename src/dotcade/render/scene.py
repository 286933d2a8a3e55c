"""A game's whole picture: its board, and the side panel."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.palette import Colour, mix
from dotcade.render import text
from dotcade.render.frame import Frame
from dotcade.render.hud import Hud
from dotcade.render.layout import unit_for
from dotcade.render.painter import Painter
from dotcade.render.row_art import Icons, row_picture
from dotcade.render.shapes import haloed, rounded, stamp


class Scene:
    def __init__(self, painter: Painter, hud: Hud, icons: Icons) -> None:
        self.painter = painter
        self.hud = hud
        self._icons = icons
        self._counted = [float(score) for score in painter.game.scores]  # The scores, rolling up.

    def jump(self, frame: Frame) -> None:
        """The game is now at another moment."""
        self.painter.take(frame)
        self.painter.jump()
        self._counted = [float(score) for score in frame.game.scores]

    def follow(self, frame: Frame, events: Iterable[Event], seconds: float) -> None:
        """Take in what has happened, and how long it took to watch."""
        self.painter.take(frame)
        self.painter.effects.pass_time(seconds)
        for event in events:
            self.painter.notice(event)
        for seat, score in enumerate(frame.game.scores):
            gap = score - self._counted[seat]
            step = min(abs(gap), (abs(gap) * 12 + 90) * seconds) if seconds else abs(gap)
            self._counted[seat] += step if gap > 0 else -step

    def draw_board(self, surface: Surface, area: Rect, frame: Frame) -> None:
        self.painter.take(frame)
        self.painter.draw(surface, area)

    def draw(self, surface: Surface, frame: Frame) -> None:
        unit, caption = unit_for(*surface.size), frame.caption
        board = Rect(self.hud.board_box(surface.size, frame.whole))
        surface.fill(palette.INK)
        self.draw_board(surface, board, frame)
        scores = [round(score) for score in self._counted]
        for row, box in self.hud.panel(frame, surface.size, scores):
            surface.blit(row_picture(row, unit, self._icons), (box.x, box.y))
        y = self.painter.clear_height(board)
        if headline := self.painter.headline():
            words, colour = headline
            surface.fill(mix((40, 40, 40), colour, 0.55), board, pygame.BLEND_RGB_MULT)
            surface.fill(mix(palette.INK, colour, 0.1), board, pygame.BLEND_RGB_ADD)
            if caption.headline:
                stamp(surface, _headline(words, colour, unit), *board.center)
            y = board.centery + 84 * unit
        if caption.banner:
            stamp(surface, _banner(caption.banner, caption.banner_size, unit), board.centerx, y)


@lru_cache(maxsize=2)
def _headline(words: str, colour: Colour, unit: float) -> Surface:
    line = text.line(words, "title", round(92 * unit), mix(colour, palette.WHITE, 0.25))
    return haloed(line, colour, round(16 * unit))


@lru_cache(maxsize=8)
def _banner(words: str, size: int, unit: float) -> Surface:
    line = text.line(words, "title", round(size * unit), palette.TEXT)
    height = line.height + 16 * unit
    width = max(height, line.width + 44 * unit)
    banner = rounded(width, height, height, palette.CARD, palette.CYAN, 2 * unit)
    stamp(banner, line, banner.width / 2, banner.height / 2)
    return banner
