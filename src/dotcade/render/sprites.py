"""The players, ghosts and items, drawn to any size."""

import math
from functools import lru_cache

import pygame
from pygame import Surface, draw, transform

from dotcade import palette
from dotcade.engine.maze.directions import LEFT, RIGHT, UP, dx_of, dy_of
from dotcade.palette import INK, WHITE, Colour, mix
from dotcade.render import text
from dotcade.render.shapes import FINE, blank, disc, gradient, haloed, lit, reduced

MOUTHS = 6  # From shut to wide open.
RIPPLES = 6
FRIGHT_BLUE = (52, 78, 255)
_PUPIL = (22, 28, 96)


def _shaded(large: Surface) -> Surface:
    image = reduced(large)
    image.blit(
        gradient(image.size, WHITE, (205, 195, 215), 0.2), special_flags=pygame.BLEND_RGB_MULT
    )
    return image


@lru_cache(maxsize=128)
def player(size: int, seat: int, direction: int = RIGHT, mouth: int = 4) -> Surface:
    colour = palette.PLAYERS[seat]
    side = size * FINE
    middle = side / 2
    large = blank(side, side, colour)
    draw.circle(large, colour, (middle, middle), middle)
    if mouth:
        gape = side * 0.115 * mouth
        jaws = [(side * 0.42, middle), (side, middle - gape), (side, middle + gape)]
        draw.polygon(large, (*colour, 0), jaws)
    draw.circle(large, INK, (side * 0.5, side * 0.24), side * 0.075)
    if seat:  # Player 2 wears a diamond, so that colour is not all that tells them apart.
        x, y, reach = side * 0.23, side * 0.55, side * 0.17
        points = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
        draw.polygon(large, mix(colour, INK, 0.8), points)
    if direction == LEFT:
        large = transform.flip(large, True, False)
    elif direction != RIGHT:
        large = transform.rotate(large, 90 if direction == UP else -90)
    return lit(_shaded(large), colour)


@lru_cache(maxsize=256)
def body(size: int, colour: Colour, ripple: int) -> Surface:
    side = size * FINE
    left, width = side * 0.04, side * 0.92
    outline = [
        (side / 2 - math.cos(angle) * width / 2, width / 2 * (1 - math.sin(angle)))
        for angle in (math.pi * step / 24 for step in range(25))
    ]
    for step in range(48, -1, -1):
        wave = math.cos(math.tau * (step / 16 + ripple / RIPPLES))
        outline.append((left + width * step / 48, side * (0.915 + 0.075 * wave)))
    large = blank(side, side, colour)
    draw.polygon(large, colour, outline)
    return lit(_shaded(large), colour)


@lru_cache(maxsize=32)
def eyes(size: int, direction: int) -> Surface:
    side = size * FINE
    large = blank(side, side, WHITE)
    dx, dy = int(dx_of(direction)) * side, int(dy_of(direction)) * side
    for eye in (0.31, 0.69):
        white = pygame.Rect(0, 0, side * 0.29, side * 0.35)
        white.center = (round(side * eye + dx * 0.04), round(side * 0.41 + dy * 0.04))
        draw.ellipse(large, WHITE, white)
        pupil = (white.centerx + dx * 0.06, white.centery + dy * 0.085)
        draw.circle(large, _PUPIL, pupil, side * 0.085)
    return reduced(large)


@lru_cache(maxsize=16)
def scared_face(size: int, colour: Colour) -> Surface:
    side = size * FINE
    large = blank(side, side, colour)
    for eye in (0.35, 0.65):
        draw.circle(large, colour, (side * eye, side * 0.37), side * 0.08)
    for step in range(41):
        y = 0.64 + 0.04 * math.cos(step / 40 * math.tau * 2.5 + math.pi / 2)
        draw.circle(large, colour, (side * (0.22 + 0.014 * step), side * y), side * 0.032)
    return reduced(large)


@lru_cache(maxsize=16)
def food(tile: int) -> Surface:
    return disc(max(1.6, tile * 0.22), palette.CREAM)


@lru_cache(maxsize=64)
def pellet(size: int, colour: Colour) -> Surface:
    return lit(disc(size, colour), colour, spread=2.8, strength=190)


@lru_cache(maxsize=16)
def fruit(size: int) -> Surface:
    """A strawberry."""
    side = size * FINE
    large = blank(side, side, palette.RED)
    for step in range(13):
        share = step / 12
        radius = side * (0.25 - 0.11 * share)
        for lean in (-1, 1):
            x = 0.5 + lean * 0.15 * (1 - share**1.6)
            draw.circle(large, palette.RED, (side * x, side * (0.44 + 0.41 * share)), radius)
    for x, y in ((0.3, 0.48), (0.5, 0.52), (0.7, 0.48), (0.39, 0.67), (0.61, 0.67), (0.5, 0.83)):
        draw.circle(large, palette.CREAM, (side * x, side * y), side * 0.035)
    leaves = (50, 0, 59, 15, 84, 14, 69, 27, 68, 38, 50, 30, 32, 38, 31, 27, 16, 14, 41, 15)
    points = [
        (side * x / 100, side * y / 100) for x, y in zip(leaves[::2], leaves[1::2], strict=True)
    ]
    draw.polygon(large, palette.GREEN, points)
    return lit(reduced(large), palette.RED)


@lru_cache(maxsize=8)
def label(words: str, size: int, colour: Colour) -> Surface:
    return haloed(text.line(words, "title", size, colour), INK, 3, 255)
