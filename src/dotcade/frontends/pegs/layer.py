"""A board and its pegs at one size, kept as a picture and patched where pegs change."""

import random
from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface, draw, transform

from dotcade.frontends.pegs import sprites
from dotcade.levels.board import Peg
from dotcade.palette import INK, MUTED, Colour, mix
from dotcade.render.layout import Placement
from dotcade.render.shapes import disc, glow, opaque, stamp

Shown = tuple[Peg, str, bool]  # A peg, the kind that it is shown as, and whether it glows.

_MAX_PATCHES = 60  # Past this, it is quicker to draw everything again.


def draw_backdrop(surface: Surface, board: Rect, theme: tuple[Colour, Colour]) -> None:
    """The board's face, with neon on its three walls."""
    shown = board.clip(surface.get_rect())
    small = opaque((100, 80), mix(INK, theme[1], 0.035))
    stamp(small, glow(170, theme[0], 40), 50, 0)
    stamp(small, glow(150, theme[1], 30), 50, 92)
    if shown:
        surface.blit(transform.smoothscale(small, shown.size), shown)
    rng = random.Random(1)
    for _ in range(110):  # Stars.
        star = disc(
            round(rng.uniform(1.2, 3) * min(1.4, shown.width / 1000) + 0.5, 1),
            mix(INK, MUTED, rng.choice((0.25, 0.4))),
        )
        stamp(surface, star, shown.x + shown.w * rng.random(), shown.y + shown.h * rng.random())
    thick = max(1, min(3, round(board.width / 400)))
    for step in range(6 * thick, 0, -1):
        strength = 1.0 if step <= thick else 0.3 * (1 - step / (6 * thick)) ** 2
        frame = board.inflate(2 * step, 2 * step)
        corners = [
            (frame.left, board.bottom),
            frame.topleft,
            (frame.right - 1, frame.top),
            (frame.right - 1, board.bottom),
        ]
        draw.lines(surface, mix(INK, theme[0], strength), False, corners)


def place_peg(shown: Shown, place: Placement) -> tuple[Surface | None, Rect]:
    """A peg's image, unless it is too large for one, and where it goes."""
    peg, kind, glowing = shown
    x, y = place.pixel(peg.x, peg.y)
    if max(peg.size) * place.scale > sprites.LARGEST_SPRITE:
        side = round(sum(peg.size) * place.scale)
        return None, Rect(0, 0, side, side).move_to(center=(round(x), round(y)))
    image = sprites.peg_image(peg, kind, place.scale, glowing)
    return image, image.get_rect(center=(round(x), round(y)))


def draw_peg(surface: Surface, shown: Shown, place: Placement, alpha: int = 255) -> None:
    image, box = place_peg(shown, place)
    peg, kind, glowing = shown
    if image is None:
        width, height = (side * place.scale for side in peg.size)
        at = place.pixel(peg.x, peg.y)
        sprites.draw_peg(
            surface, at, kind, peg.shape, (width, height, peg.angle), glowing, peg.powers
        )
    else:
        image.set_alpha(alpha)
        surface.blit(image, box)
        image.set_alpha(255)


class PegLayer:
    """`place` is where the board is in the picture."""

    def __init__(self, backdrop: Surface, place: Placement, board: Rect) -> None:
        self.place = place
        self.picture = backdrop.copy()
        self._backdrop = backdrop
        self._board = board.clip(backdrop.get_rect())
        self._shown: list[Shown | None] = []
        self._boxes: list[Rect] = []

    def change(self, changes: Iterable[tuple[int, Shown | None]]) -> None:
        dirty: list[Rect] = []
        for number, shown in changes:
            while len(self._shown) <= number:
                self._shown.append(None)
                self._boxes.append(Rect(0, 0, 0, 0))
            before = self._boxes[number]
            self._shown[number] = shown
            self._boxes[number] = (
                Rect(0, 0, 0, 0) if shown is None else place_peg(shown, self.place)[1]
            )
            dirty += [box for box in (before, self._boxes[number]) if box]
        for box in _merged(dirty):
            self._redraw(box.clip(self._board))

    def _redraw(self, box: Rect) -> None:
        self.picture.set_clip(box)
        self.picture.blit(self._backdrop, box, box)
        for number in box.collidelistall(self._boxes):
            if shown := self._shown[number]:
                draw_peg(self.picture, shown, self.place)
        self.picture.set_clip(None)


def _merged(boxes: Sequence[Rect]) -> Sequence[pygame.Rect]:
    return [boxes[0].unionall(boxes)] if len(boxes) > _MAX_PATCHES else boxes
