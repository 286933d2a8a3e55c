"""A board and its pegs at one size, kept as a picture and patched where pegs change."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface

from dotcade.frontends.pegs import sprites
from dotcade.frontends.pegs.forms import form_of
from dotcade.levels.board import Peg
from dotcade.render.layout import Placement

Shown = tuple[Peg, str, bool]  # A peg, the kind that it is shown as, and whether it glows.

_MAX_PATCHES = 60  # Past this, it is quicker to draw everything again.


def place_peg(shown: Shown, place: Placement) -> tuple[Surface | None, Rect]:
    """A peg's image, unless it is too large for one, and where it goes."""
    peg, kind, glowing = shown
    x, y = place.pixel(*peg.middle)
    form = form_of(peg, place.scale)
    if max(form.width, form.height) > sprites.LARGEST_SPRITE:
        side = round(form.width + form.height) + 4
        return None, Rect(0, 0, side, side).move_to(center=(round(x), round(y)))
    image = sprites.peg_image(kind, form, glowing, peg.powers)
    return image, image.get_rect(center=(round(x), round(y)))


def draw_peg(surface: Surface, shown: Shown, place: Placement, alpha: int = 255) -> None:
    image, box = place_peg(shown, place)
    peg, kind, glowing = shown
    if image is None:
        at, form = place.pixel(*peg.middle), form_of(peg, place.scale)
        sprites.draw_peg(surface, at, kind, form, glowing, peg.powers, smooth=True)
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
