"""Pegs, the ball, the cannon and the bucket, drawn to any size."""

import math
from functools import lru_cache

import pygame
from pygame import Surface, draw, transform

from dotcade import palette
from dotcade.engine.geometry.points import Point, rotated
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.looks import look_of
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.levels.board import Peg
from dotcade.palette import INK, WHITE, Colour, mix
from dotcade.render.layout import Placement
from dotcade.render.shapes import FINE, blank, disc, gradient, haloed, lit, reduced, stamp

LARGEST_SPRITE = 420  # Pixels. Anything larger is drawn straight onto the board.


def outline(shape: str, width: float, height: float, angle: float, inset: float = 0) -> list[Point]:
    """A rectangle's or triangle's corners about its centre, with its sides moved in by `inset`."""
    x, y = width / 2, height / 2
    if shape == "rectangle":
        x, y = max(0, x - inset), max(0, y - inset)
        corners = [(-x, -y), (x, -y), (x, y), (-x, y)]
    else:
        radius = inner_radius(shape, width, height)
        share, middle = max(0, 1 - inset / radius), y - radius
        corners = [
            (a * share, middle + (b - middle) * share) for a, b in [(0, -y), (x, y), (-x, y)]
        ]
    return rotated(corners, angle)


def inner_radius(shape: str, width: float, height: float) -> float:
    if shape == "triangle":
        return width * height / (width + 2 * math.hypot(width / 2, height))
    return min(width, height) / 2


def heart(shape: str, width: float, height: float, angle: float) -> Point:
    """The middle of the largest circle that fits, where a peg's mark goes."""
    return outline(shape, width, height, angle, math.inf)[0] if shape == "triangle" else (0, 0)


def peg_image(peg: Peg, kind: str, scale: float, glowing: bool) -> Surface:
    width, height = peg.size
    angle = 0 if peg.shape == "circle" else round(peg.angle, 1)
    form = (round(width * scale, 1), round(height * scale, 1), angle)
    return _peg(kind, peg.shape, form, glowing, peg.powers)


@lru_cache(maxsize=600)
def _peg(
    kind: str, shape: str, form: tuple[float, float, float], glowing: bool, powers: tuple[str, ...]
) -> Surface:
    width, height, angle = form
    corners = (
        [(width / 2, height / 2)] if shape == "circle" else outline(shape, width, height, angle)
    )
    wide, high = (2 * math.ceil(max(abs(p[axis]) for p in corners)) + 2 for axis in (0, 1))
    large = blank(wide * FINE, high * FINE, PEG_COLOURS[kind])
    centre = (large.width / 2, large.height / 2)
    draw_peg(large, centre, kind, shape, (width * FINE, height * FINE, angle), glowing, powers)
    image = reduced(large)
    shade = gradient(image.size, WHITE, (235, 235, 240) if glowing else (196, 192, 214), 0.35)
    image.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    if kind == "block" or min(wide, high) < 6:
        return image
    image = haloed(image, PEG_COLOURS[kind], max(2, round(min(width, height, 40) * 0.24)), 200)
    return lit(image, PEG_COLOURS[kind], 1.7, 255) if glowing and max(wide, high) < 120 else image


def draw_peg(
    surface: Surface,
    at: Point,
    kind: str,
    shape: str,
    form: tuple[float, float, float],
    glowing: bool,
    powers: tuple[str, ...],
) -> None:
    width, height, angle = form
    colour = PEG_COLOURS[kind]
    rim, fill = mix(colour, WHITE, 0.35), mix(colour, INK, 0.5 if kind == "block" else 0.08)
    if glowing:
        rim, fill = WHITE, mix(colour, WHITE, 0.62)
    radius = inner_radius(shape, width, height)
    for paint, inset in ((rim, 0), (fill, min(radius * 0.2, 3 * FINE))):
        if shape == "circle":
            draw.circle(surface, paint, at, radius - inset)
        else:
            corners = outline(shape, width, height, angle, inset)
            draw.polygon(surface, paint, [(at[0] + x, at[1] + y) for x, y in corners])
    x, y = heart(shape, width, height, angle)
    _draw_mark(surface, (at[0] + x, at[1] + y), kind, radius)
    for power in powers:
        look_of(power).draw_mark(surface, (at[0] + x, at[1] + y), radius)


def _draw_mark(surface: Surface, at: Point, kind: str, radius: float) -> None:
    """Each kind that matters has a mark, so that colour is not all that tells it apart."""
    points, outer, inner = {"orange": (5, 0.66, 0.3), "kaboom": (8, 0.7, 0.36)}.get(kind, (0, 0, 0))
    if points:
        star = []
        for corner in range(2 * points):
            reach, turn = radius * (inner if corner % 2 else outer), math.pi * corner / points
            star.append((at[0] + reach * math.sin(turn), at[1] - reach * math.cos(turn)))
        draw.polygon(surface, (120, 44, 0) if kind == "orange" else palette.YELLOW, star)
    if kind == "power":
        for size in ((1.1, 0.32), (0.32, 1.1)):
            bar = pygame.FRect((0, 0), [radius * side for side in size])
            draw.rect(surface, (0, 84, 44), bar.move_to(center=at))


@lru_cache(maxsize=32)
def pupil(diameter: int) -> Surface:
    image = disc(diameter, palette.VIOLET).copy()
    stamp(image, disc(diameter * 0.55, INK), image.width / 2, image.height / 2)
    return image


@lru_cache(maxsize=8)
def ball(diameter: float) -> Surface:
    image = disc(diameter, WHITE).copy()
    image.blit(gradient(image.size, WHITE, (150, 190, 225)), special_flags=pygame.BLEND_RGB_MULT)
    return lit(image, palette.CYAN, 3.0, 170)


@lru_cache(maxsize=4)
def _barrel(scale: float) -> Surface:
    """Pointing down from the middle of the image, at twice the size."""
    unit = 2 * scale
    image = blank(112 * unit, 112 * unit, palette.CYAN)

    def tube(colour: Colour, width: float, top: float, bottom: float) -> None:
        box = ((56 - width / 2) * unit, (56 + top) * unit, width * unit, (bottom - top) * unit)
        draw.rect(image, colour, box, border_radius=round(4 * unit))

    tube(palette.CYAN, 28, 0, 48)
    tube(palette.RAISED, 23, 0, 45)
    tube(mix(palette.RAISED, palette.CYAN, 0.3), 7, 0, 45)
    tube(palette.CYAN, 34, 42, 53)
    return image


@lru_cache(maxsize=4)
def barrel(scale: float, angle: int) -> Surface:
    return transform.rotozoom(_barrel(scale), angle / 100, 0.5)


@lru_cache(maxsize=4)
def turret(scale: float) -> Surface:
    image = disc(56 * scale, palette.CYAN).copy()
    for diameter, colour in ((51, palette.RAISED), (30, INK)):
        stamp(image, disc(diameter * scale, colour), image.width / 2, image.height / 2)
    return haloed(image, palette.CYAN, max(1, round(7 * scale)), 150)


@lru_cache(maxsize=4)
def bucket(width: int, height: int) -> Surface:
    """Open at the top, with a light rising from it. Its mouth is the middle of the image."""
    large = blank(width * FINE, 2 * height * FINE, palette.TEAL)
    wide, mouth = large.width, large.height // 2
    for y in range(mouth):
        large.fill((*palette.TEAL, round(120 * (y / mouth) ** 2)), (0, y, wide, 1))
    for colour, inset in ((palette.TEAL, 0), (mix(INK, palette.TEAL, 0.2), max(FINE, mouth // 10))):
        box = (inset, mouth + inset, wide - 2 * inset, mouth - 2 * inset)
        corner = max(0, mouth * 3 // 4 - inset)
        draw.rect(
            large, colour, box, border_bottom_left_radius=corner, border_bottom_right_radius=corner
        )
    return reduced(large)


@lru_cache(maxsize=4)
def hoop(diameter: int, colour: Colour) -> Surface:
    large = blank((diameter + 1) * FINE, (diameter + 1) * FINE, colour)
    thick = max(FINE, diameter * FINE // 12)
    draw.circle(large, colour, large.get_rect().center, diameter * FINE / 2, thick)
    return reduced(large)


@lru_cache(maxsize=2)
def streak(length: int, rightward: bool) -> Surface:
    """A gust of wind, brightest at its head."""
    image = blank(length, max(1, length / 36), palette.TEXT)
    for x in range(image.width):
        image.fill((*palette.TEXT, 70 * x // image.width), (x, 0, 1, image.height))
    return transform.flip(image, not rightward, False)


def draw_pupil(surface: Surface, peg: Peg, place: Placement, to_x: float, to_y: float) -> None:
    """A spooky peg's eye, looking at a point."""
    radius = inner_radius(peg.shape, *peg.size)
    x, y = heart(peg.shape, *peg.size, peg.angle)
    turn = math.atan2(to_y - peg.y, to_x - peg.x)
    x, y = peg.x + x + radius * 0.33 * math.cos(turn), peg.y + y + radius * 0.33 * math.sin(turn)
    stamp(surface, pupil(min(LARGEST_SPRITE, round(radius * place.scale))), *place.pixel(x, y))


def draw_cannon(surface: Surface, place: Placement, board_width: float, angle: int) -> None:
    scale = round(min(3.0, max(0.12, place.scale)), 2)
    for image in (barrel(scale, angle), turret(scale)):
        stamp(surface, image, *place.pixel(board_width / 2, CANNON_Y))
