"""A game's whole picture: its board, and the side panel."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from dotcade import palette
from dotcade.engine.events import Event
from dotcade.engine.game import Game
from dotcade.games.setup import Setup
from dotcade.palette import Colour, mix
from dotcade.render import rows, text
from dotcade.render.caption import Caption
from dotcade.render.layout import unit_for
from dotcade.render.painter import painter_for
from dotcade.render.shapes import haloed, rounded, stamp
from dotcade.render.wording import points

_MARGIN = 12
_GAP = 26


class Scene:
    def __init__(self, setup: Setup, game: Game) -> None:
        self.painter = painter_for(setup, game)
        self.switches: list[Rect] = []  # Where each ghost's X-ray switch was last drawn.
        self._counted = [float(score) for score in game.scores]  # The scores, rolling up.

    def jump(self) -> None:
        self.painter.jump()
        self._counted = [float(score) for score in self.painter.game.scores]

    def follow(self, events: Iterable[Event], seconds: float) -> None:
        """Take in what has happened, and how long it took to watch."""
        self.painter.effects.pass_time(seconds)
        for event in events:
            self.painter.notice(event)
        for seat, score in enumerate(self.painter.game.scores):
            gap = score - self._counted[seat]
            step = min(abs(gap), (abs(gap) * 12 + 90) * seconds) if seconds else abs(gap)
            self._counted[seat] += step if gap > 0 else -step

    def draw(self, surface: Surface, between: float = 0, caption: Caption = Caption()) -> None:  # noqa: B008
        unit = unit_for(*surface.size)
        margin, beside = round(_MARGIN * unit), round((rows.WIDTH + _GAP + _MARGIN) * unit)
        room = (surface.width - beside - 2 * margin, surface.height - 2 * margin)
        board = Rect((0, 0), self.painter.fitted(*room))
        board.center = ((surface.width - beside) // 2, surface.height // 2)
        surface.fill(palette.INK)
        self.painter.draw(surface, board, between)
        self._draw_panel(surface, board.right + round(_GAP * unit), unit, caption)
        y = self.painter.clear_height(board)
        if overlay := self.painter.overlay():
            words, colour = overlay
            surface.fill(mix((40, 40, 40), colour, 0.55), board, pygame.BLEND_RGB_MULT)
            surface.fill(mix(palette.INK, colour, 0.1), board, pygame.BLEND_RGB_ADD)
            if caption.headline:
                stamp(surface, _headline(words, colour, unit), *board.center)
            y = board.centery + 84 * unit
        if caption.banner:
            stamp(surface, _banner(caption.banner, caption.banner_size, unit), board.centerx, y)

    def _draw_panel(self, surface: Surface, x: int, unit: float, caption: Caption) -> None:
        painter = self.painter
        panel: list[rows.Row] = [
            rows.Heading(painter.setup.kind.title, painter.setup.level.name, painter.theme[0]),
            *self._scores(),
            *(
                []
                if caption.best is None or painter.xray
                else [rows.Figure("BEST", points(caption.best))]
            ),
            *painter.panel(),
            rows.Gap(),
            *map(rows.Note, caption.hints[-1:] if painter.xray else caption.hints),
        ]
        pictures = [rows.picture(row, unit) for row in panel]
        y = max(0, surface.height - sum(picture.height for picture in pictures)) // 2
        self.switches = []
        for row, picture in zip(panel, pictures, strict=True):
            box = surface.blit(picture, (x, y))
            if isinstance(row, rows.Roster) and row.number:
                self.switches.append(box)
            y += picture.height

    def _scores(self) -> list[rows.Score]:
        shown = [points(round(score)) for score in self._counted]
        if len(shown) == 1:
            return [rows.Score("SCORE", shown[0], palette.YELLOW)]
        return [
            rows.Score(f"PLAYER {seat + 1}", score, palette.PLAYERS[seat], f"player {seat + 1}")
            for seat, score in enumerate(shown)
        ]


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
