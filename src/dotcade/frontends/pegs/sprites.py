"""Pegs, the ball, the cannon and the bucket, drawn to any size."""

import math
from functools import lru_cache

import pygame
from pygame import Surface, draw, transform

from dotcade import palette
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.forms import Form, form_of
from dotcade.frontends.pegs.layout import BUCKET_HEIGHT, show_unit
from dotcade.frontends.pegs.looks import look_of
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.levels.board import BoardLevel, Peg
from dotcade.palette import INK, WHITE, Colour, mix
from dotcade.render.layout import Placement
from dotcade.render.shapes import (
    FINE,
    blank,
    disc,
    gradient,
    haloed,
    lit,
    reduced,
    smooth_polygon,
    stamp,
)

LARGEST_SPRITE = 420  # Pixels. Anything larger is drawn straight onto the board.
_RESTING_ALPHA = 48
_STARS: dict[str, tuple[int, float, float, Colour]] = {  # Their points, two radii and colour.
    "orange": (5, 0.66, 0.3, (120, 44, 0)),
    "kaboom": (8, 0.7, 0.36, palette.YELLOW),
    "bonus": (4, 0.74, 0.24, WHITE),
}


@lru_cache(maxsize=600)
def peg_image(kind: str, form: Form, glowing: bool, powers: tuple[str, ...]) -> Surface:
    corners = [(form.width / 2, form.height / 2)] if form.shape == "circle" else form.outline()
    wide, high = (2 * math.ceil(max(abs(p[axis]) for p in corners)) + 2 for axis in (0, 1))
    large = blank(wide * FINE, high * FINE, PEG_COLOURS[kind])
    draw_peg(large, (large.width / 2, large.height / 2), kind, form.scaled(FINE), glowing, powers)
    image = reduced(large)
    shade = gradient(image.size, WHITE, (235, 235, 240) if glowing else (196, 192, 214), 0.35)
    image.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    if kind == "resting":
        image.fill((*WHITE, _RESTING_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    if kind in ("block", "resting") or min(wide, high) < 6:
        return image
    halo = max(2, round(min(form.width, form.height, 40) * 0.24))
    image = haloed(image, PEG_COLOURS[kind], halo, 200)
    return lit(image, PEG_COLOURS[kind], 1.7, 255) if glowing and max(wide, high) < 120 else image


def draw_peg(
    surface: Surface,
    at: Point,
    kind: str,
    form: Form,
    glowing: bool,
    powers: tuple[str, ...],
    smooth: bool = False,
) -> None:
    """Unless it is `smooth`, it is to be scaled down afterwards."""
    colour = PEG_COLOURS[kind]
    rim, fill = mix(colour, WHITE, 0.35), mix(colour, INK, 0.5 if kind == "block" else 0.08)
    if glowing:
        rim, fill = WHITE, mix(colour, WHITE, 0.62)
    radius = form.inner_radius()
    for paint, inset in ((rim, 0), (fill, min(radius * 0.2, 3 if smooth else 3 * FINE))):
        if form.shape == "circle":
            (draw.aacircle if smooth else draw.circle)(surface, paint, at, radius - inset)
            continue
        corners = [(at[0] + x, at[1] + y) for x, y in form.outline(inset)]
        if smooth:
            smooth_polygon(surface, paint, corners)
        else:
            draw.polygon(surface, paint, corners)
    x, y = form.heart()
    _draw_mark(surface, (at[0] + x, at[1] + y), kind, radius)
    for power in powers:
        look_of(power).draw_mark(surface, (at[0] + x, at[1] + y), radius)


def _draw_mark(surface: Surface, at: Point, kind: str, radius: float) -> None:
    """Each kind that matters has a mark, so that colour is not all that tells it apart."""
    if kind in _STARS:
        points, outer, inner, colour = _STARS[kind]
        star = []
        for corner in range(2 * points):
            reach, turn = radius * (inner if corner % 2 else outer), math.pi * corner / points
            star.append((at[0] + reach * math.sin(turn), at[1] - reach * math.cos(turn)))
        draw.polygon(surface, colour, star)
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
def turret(scale: float, rim: Colour) -> Surface:
    image = disc(56 * scale, rim).copy()
    for diameter, colour in ((51, palette.RAISED), (30, INK)):
        stamp(image, disc(diameter * scale, colour), image.width / 2, image.height / 2)
    return haloed(image, rim, max(1, round(7 * scale)), 150)


@lru_cache(maxsize=4)
def bucket(width: int, height: int, colour: Colour) -> Surface:
    """Open at the top, with a light rising from it. Its mouth is the middle of the image."""
    large = blank(width * FINE, 2 * height * FINE, colour)
    wide, mouth = large.width, large.height // 2
    for y in range(mouth):
        large.fill((*colour, round(120 * (y / mouth) ** 2)), (0, y, wide, 1))
    for paint, inset in ((colour, 0), (mix(INK, colour, 0.2), max(FINE, mouth // 10))):
        box = (inset, mouth + inset, wide - 2 * inset, mouth - 2 * inset)
        corner = max(0, mouth * 3 // 4 - inset)
        draw.rect(
            large, paint, box, border_bottom_left_radius=corner, border_bottom_right_radius=corner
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
    form, (x, y) = form_of(peg), peg.middle
    radius, heart = form.inner_radius(), form.heart()
    turn = math.atan2(to_y - y, to_x - x)
    x += heart[0] + radius * 0.33 * math.cos(turn)
    y += heart[1] + radius * 0.33 * math.sin(turn)
    stamp(surface, pupil(min(LARGEST_SPRITE, round(radius * place.scale))), *place.pixel(x, y))


def draw_cannon(
    surface: Surface, place: Placement, board_width: float, angle: int, rim: Colour = palette.CYAN
) -> None:
    scale = round(min(3.0, max(0.12, place.scale)), 2)
    for image in (barrel(scale, angle), turret(scale, rim)):
        stamp(surface, image, *place.pixel(board_width / 2, CANNON_Y))


def draw_bucket(
    surface: Surface, place: Placement, level: BoardLevel, x: float, width: float
) -> None:
    size = (max(2, round(side * place.scale)) for side in (width, BUCKET_HEIGHT * show_unit(level)))
    stamp(surface, bucket(*size, palette.TEAL), *place.pixel(x, level.height))
