"""Type. Sizes are in pixels."""

from functools import lru_cache
from typing import Literal

import fontpkg_chakra_petch
import fontpkg_exo_2
import pygame
from pygame import Surface

from dotcade.engine.geometry.points import Point
from dotcade.palette import Colour

# Only `text` has Cyrillic, so users' names are set in that. Only the others have arrows.
Face = Literal["text", "strong", "title"]
_FILES = {
    "text": fontpkg_exo_2.ROOT / "files" / "Exo2[wght].ttf",
    "strong": fontpkg_chakra_petch.ROOT / "files" / "ChakraPetch-SemiBold.ttf",
    "title": fontpkg_chakra_petch.ROOT / "files" / "ChakraPetch-Bold.ttf",
}
_SMALLEST_SHARE = 0.72  # Text shrinks this far to fit, and is then cut short.


def font(face: Face, size: int) -> pygame.Font:
    try:
        _loaded(face, size).get_height()
    except pygame.error:  # Someone has called `pygame.quit`, as other environments do to close.
        _loaded.cache_clear()
    return _loaded(face, size)


@lru_cache(maxsize=48)
def _loaded(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(_FILES[face], max(size, 4))


@lru_cache(maxsize=256)
def line(words: str, face: Face, size: int, colour: Colour, room: int = 0) -> Surface:
    """One line, made to fit `room` pixels if that is given."""
    fine = _fineness(size)
    size, room = size * fine, room * fine
    if room and (width := font(face, size).size(words)[0]) > room:
        size = max(round(size * _SMALLEST_SHARE), size * room // width - fine)
        while len(words) > 1 and font(face, size).size(words)[0] > room:
            words = words[:-2] + "…"
    if not font(face, size).size(words)[0]:
        return Surface((1, 1), pygame.SRCALPHA)
    return _reduced(font(face, size).render(words, True, colour), fine)


def width_of(words: str, face: Face, size: int) -> float:
    return font(face, size * _fineness(size)).size(words)[0] / _fineness(size)


def paragraph(words: str, size: int, colour: Colour, room: int, centred: bool = False) -> Surface:
    fine = _fineness(size)
    face = font("text", size * fine)
    face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    return _reduced(
        face.render(words or " ", True, colour, wraplength=max(room, size) * fine), fine
    )


def _fineness(size: int) -> int:
    """Small type is set large and scaled down, or its letters and spaces would be uneven."""
    return 3 if size < 24 else 1


def _reduced(image: Surface, fine: int) -> Surface:
    size = [max(1, round(side / fine)) for side in image.size]
    return image if fine == 1 else pygame.transform.smoothscale(image, size)


def write(
    surface: Surface,
    words: str,
    at: Point,
    size: float,
    colour: Colour,
    face: Face = "text",
    anchor: Literal["midleft", "center", "midright"] = "midleft",
    room: float = 0,
) -> pygame.Rect:
    image = line(words, face, round(size), colour, int(room))
    return surface.blit(image, image.get_rect(**{anchor: (round(at[0]), round(at[1]))}))
