"""Smooth shapes and glows. pygame's own are jagged, so these are drawn large and scaled down."""

import math
from functools import lru_cache

import pygame
from pygame import SRCALPHA, Surface, draw, transform

from dotcade.palette import INK, Colour, mix

FINE = 4  # How many times larger a smooth shape is first drawn.


def blank(width: float, height: float, colour: Colour = INK) -> Surface:
    """Transparent. Edges scaled down on it take on a little of `colour`."""
    surface = Surface((max(1, round(width)), max(1, round(height))), SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def opaque(size: tuple[int, int], colour: Colour = INK) -> Surface:
    surface = Surface(size, depth=32)
    surface.fill(colour)
    return surface


def reduced(large: Surface) -> Surface:
    return transform.smoothscale(large, [max(1, side // FINE) for side in large.size])


def stamp(surface: Surface, image: Surface, x: float, y: float) -> None:
    """Blit an image with its centre at a point."""
    surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))


@lru_cache(maxsize=256)
def disc(diameter: float, colour: Colour) -> Surface:
    side = math.ceil(diameter) + 1
    large = blank(side * FINE, side * FINE, colour)
    draw.circle(large, colour, (side * FINE / 2, side * FINE / 2), diameter * FINE / 2)
    return reduced(large)


def polygon(size: int, colour: Colour, *percents: float) -> Surface:
    """From its corners' x and y in turn, in hundredths of a square's side."""
    large = blank(size * FINE, size * FINE, colour)
    scaled = [percent * large.width / 100 for percent in percents]
    draw.polygon(large, colour, list(zip(scaled[::2], scaled[1::2], strict=True)))
    return reduced(large)


def smooth_polygon(surface: Surface, colour: Colour, corners: list[tuple[float, float]]) -> None:
    """For what is too large to draw larger first. pygame fills from each corner's pixel."""
    draw.polygon(surface, colour, [(x + 0.5, y + 0.5) for x, y in corners])
    draw.aalines(surface, colour, True, corners)


@lru_cache(maxsize=128)
def glow(diameter: int, colour: Colour, strength: int = 110) -> Surface:
    """A soft round light, whose opacity in the middle is `strength`."""
    light = blank(64, 64, colour)
    for radius in range(31, 0, -1):
        draw.circle(light, (*colour, round(strength * (1 - radius / 32) ** 2)), (32, 32), radius)
    return transform.smoothscale(light, (max(1, diameter), max(1, diameter)))


def lit(image: Surface, colour: Colour, spread: float = 2.0, strength: int = 130) -> Surface:
    """An image on a round glow, `spread` times as wide."""
    side = max(image.size)
    light = glow(side + 2 * round(side * (spread - 1) / 2), colour, strength).copy()
    stamp(light, image, light.width / 2, light.height / 2)
    return light


def blurred(image: Surface, radius: float) -> Surface:
    """Blurs a small copy, which is many times faster and looks the same."""
    shrink = max(1, round(radius / 2.5))
    small = transform.smoothscale(image, [max(1, side // shrink) for side in image.size])
    reach = max(1, min(round(radius / shrink / 1.4), *(side - 1 for side in small.size)))
    if min(small.size) > 1:
        small = transform.box_blur(transform.box_blur(small, reach), reach)
    return transform.smoothscale(small, image.size)


def haloed(image: Surface, colour: Colour, radius: int, strength: int = 200) -> Surface:
    """An image on a glow of its own shape. It grows by twice `radius` on every side."""
    halo = blank(image.width + 4 * radius, image.height + 4 * radius, colour)
    halo.blit(image, (2 * radius, 2 * radius))
    halo.fill((0, 0, 0, strength), special_flags=pygame.BLEND_RGBA_MULT)
    halo.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    halo = blurred(halo, radius)
    halo.blit(image, (2 * radius, 2 * radius))
    return halo


def gradient(size: tuple[int, int], start: Colour, end: Colour, slant: float = 0.5) -> Surface:
    """From top left to bottom right. A `slant` of 0 runs straight down, and of 1 across."""
    corners = Surface((8, 8), depth=32)
    for x in range(8):
        for y in range(8):
            corners.set_at((x, y), mix(start, end, (x * slant + y * (1 - slant)) / 7))
    return transform.smoothscale(corners, size)


def rounded(
    width: float,
    height: float,
    radius: float,
    fill: Colour,
    edge: Colour | None = None,
    edge_width: float = 1.0,
) -> Surface:
    """A rounded box. Only the corners are drawn large, and its sides are stretched from them."""
    width, height = max(2, round(width)), max(2, round(height))
    corner = max(1, min(round(radius), width // 2, height // 2))
    source = _corners(corner, fill, edge or fill, round(edge_width * FINE))
    box = Surface((width, height), SRCALPHA)

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        middle = (corner, 1, corner, length - 2 * corner)
        return [(0, corner, 0, corner), middle, (corner + 1, corner, length - corner, corner)]

    for from_x, from_width, x, to_width in spans(width):
        for from_y, from_height, y, to_height in spans(height):
            if to_width and to_height:
                piece = source.subsurface(from_x, from_y, from_width, from_height)
                to = box.subsurface(x, y, to_width, to_height)
                transform.scale(piece, to.size, to)
    return box


@lru_cache(maxsize=64)
def _corners(radius: int, fill: Colour, edge: Colour, edge_width: int) -> Surface:
    side = (2 * radius + 1) * FINE
    large = blank(side, side, edge)
    draw.rect(large, edge, large.get_rect(), border_radius=radius * FINE)
    inner = large.get_rect().inflate(-2 * edge_width, -2 * edge_width)
    draw.rect(large, fill, inner, border_radius=max(0, radius * FINE - edge_width))
    return reduced(large)


def ease_out(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


def dim(surface: Surface, area: pygame.Rect, brightness: float) -> None:
    """Fade toward ink."""
    surface.fill([round(255 * brightness)] * 3, area, pygame.BLEND_RGB_MULT)
    surface.fill(INK, area, pygame.BLEND_RGB_MAX)
