"""A game's whole picture: its board, and the side panel."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.palette import mix
from dotcade.render.banners import announcement_picture, banner_picture, headline_picture
from dotcade.render.frame import Frame
from dotcade.render.hud import Hud
from dotcade.render.layout import unit_for
from dotcade.render.painter import Painter
from dotcade.render.row_art import Icons, row_picture
from dotcade.render.shapes import stamp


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
        unit = unit_for(*surface.size)
        board = Rect(self.hud.board_box(surface.size, frame.whole))
        surface.fill(palette.INK)
        self.draw_board(surface, board, frame)
        scores = [round(score) for score in self._counted]
        for row, box in self.hud.panel(frame, surface.size, scores):
            surface.blit(row_picture(row, unit, self._icons), (box.x, box.y))
        self._lay_over(surface, board, frame, unit)

    def _lay_over(self, surface: Surface, board: Rect, frame: Frame, unit: float) -> None:
        caption, is_free = frame.caption, frame.moment is None
        # What would hide a low maze can go above it or below.
        y, room = None, board.inflate(0, 2 * min(board.top, surface.height - board.bottom))
        if is_free and (headline := self.painter.headline()):
            words, colour = headline
            surface.fill(mix((40, 40, 40), colour, 0.55), board, pygame.BLEND_RGB_MULT)
            surface.fill(mix(palette.INK, colour, 0.1), board, pygame.BLEND_RGB_ADD)
            if caption.headline:
                stamp(surface, headline_picture(words, colour, unit), *board.center)
            y = board.centery + 84 * unit
        elif is_free and caption.headline and (card := self.hud.announcement(frame)):
            image = announcement_picture(card, caption.banner, unit, self._icons)
            stamp(surface, image, board.centerx, self.painter.clear_height(room, image.height))
            return
        if caption.banner:
            image = banner_picture(caption.banner, caption.banner_size, unit)
            stamp(surface, image, board.centerx, y or self.painter.clear_height(room, image.height))
