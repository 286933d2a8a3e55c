"""Bold marks, in a board's units, that can be read from the back of a room."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

import pygame
from pygame import Surface, draw

from dotcade.engine.geometry.points import Point
from dotcade.engine.marks import Dashes, Mark, Ring
from dotcade.palette import INK, TEXT, Colour, mix
from dotcade.render import text
from dotcade.render.layout import Placement, unit_for
from dotcade.render.shapes import disc, rounded, stamp


def straight_runs(points: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    """The step that each repeats, and its two ends."""
    at = 0
    for step, run in groupby((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(points)):
        start, at = at, at + len(list(run))
        yield step, points[start], points[at]


class Pen:
    def __init__(self, surface: Surface, place: Placement, unit: float = 0) -> None:
        self.surface = surface
        self.place = place
        self.unit = unit or unit_for(*surface.size)
        self.thick = max(2, round(2.4 * self.unit))
        self._tags: list[pygame.Rect] = []

    def keep_clear(self, at: Point, size: float) -> None:
        """Have tags stay off something of this size."""
        side = size * self.place.scale
        self._tags.append(pygame.Rect(0, 0, side, side).move_to(center=self.place.pixel(*at)))

    def line(self, points: Sequence[Point], colour: Colour, weight: float = 1) -> None:
        width = max(1, round(self.thick * weight))
        for one, other in pairwise(self.place.pixel(*point) for point in points):
            if one != other:
                draw.aaline(self.surface, colour, one, other, width)

    def route(
        self, tiles: Sequence[Point], colour: Colour, lane: float = 0, weight: float = 1
    ) -> None:
        """A walk from tile to tile: a stroke for each straight run, and none across the wrap."""
        for (dx, dy), *ends in straight_runs(tiles):
            if abs(dx) + abs(dy) == 1:
                self.line([(x + lane, y + lane) for x, y in ends], colour, weight)

    def shows(self, at: Point) -> bool:
        margin = 2 * self.place.scale
        return self.surface.get_clip().inflate(margin, margin).collidepoint(self.place.pixel(*at))

    def dashes(self, start: Point, end: Point, colour: Colour, weight: float = 0.8) -> None:
        pieces = min(
            200, max(1, round(math.dist(start, end) * self.place.scale / (14 * self.unit)))
        )
        for piece in range(pieces):
            shares = (piece / pieces, (piece + 0.55) / pieces)
            ends = [
                (start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s)
                for s in shares
            ]
            self.line(ends, colour, weight)

    def arrow(self, start: Point, end: Point, colour: Colour) -> None:
        turn, barb = (
            math.atan2(end[1] - start[1], end[0] - start[0]),
            9 * self.unit / self.place.scale,
        )
        tips = [
            (end[0] - barb * math.cos(turn + s), end[1] - barb * math.sin(turn + s))
            for s in (-0.5, 0.5)
        ]
        self.line([start, end], colour)
        self.line([tips[0], end, tips[1]], colour)

    def circle(self, centre: Point, radius: float, colour: Colour, weight: float = 0.8) -> None:
        width = max(1, round(self.thick * weight))
        draw.aacircle(
            self.surface, colour, self.place.pixel(*centre), radius * self.place.scale, width
        )

    def mark(self, mark: Mark, colour: Colour) -> None:
        if isinstance(mark, Dashes):
            self.dashes(mark.start, mark.end, colour)
        elif isinstance(mark, Ring):
            self.circle(mark.centre, mark.radius, colour)
        else:
            self.dot(mark.at, colour)

    def dot(self, at: Point, colour: Colour) -> None:
        stamp(self.surface, disc(round(9 * self.unit), colour), *self.place.pixel(*at))

    def target(self, at: Point, colour: Colour, spread: int = 0) -> None:
        """A cross-hair. One beyond the picture is shown at its edge."""
        box = self.surface.get_clip().inflate(-24 * self.unit, -24 * self.unit)
        x, y = self.place.pixel(*at)
        x, y = min(box.right, max(box.left, x)), min(box.bottom, max(box.top, y))
        radius = (8 + 3 * (spread % 4)) * self.unit
        draw.aacircle(self.surface, colour, (x, y), radius, max(1, self.thick - 1))
        for dx, dy in ((1, 0), (0, 1)):
            reach = radius + 4 * self.unit
            draw.aaline(
                self.surface,
                colour,
                (x - dx * reach, y - dy * reach),
                (x + dx * reach, y + dy * reach),
            )

    def tag(
        self, at: Point, words: str, colour: Colour, offset: Point = (0, 0), solid: bool = False
    ) -> None:
        """Words beside a point, `offset` units off it, and moved further if others are there."""
        self._place_tag(_tag(words, colour, solid, self.unit), at, offset)

    def note(self, at: Point, words: str, colour: Colour) -> None:
        """A user's words, which may be long and in any script."""
        image = _note(words, colour, self.unit)
        below = min(0.8 * self.place.scale, 24 * self.unit) + image.height / 2 + 2
        self._place_tag(image, at, (0, below / self.unit))

    def _place_tag(self, image: Surface, at: Point, offset: Point) -> None:
        x, y = self.place.pixel(*at)
        box = image.get_rect(
            center=(round(x + offset[0] * self.unit), round(y + offset[1] * self.unit))
        )
        box.clamp_ip(self.surface.get_clip())
        step = box.height if offset[1] > 0 or box.top < 3 * box.height else -box.height
        for _ in range(4):
            if box.collidelist(self._tags) >= 0:
                box.y += step
        self._tags.append(box)
        self.surface.blit(image, box.clamp(self.surface.get_clip()))


@lru_cache(maxsize=16)
def _note(words: str, colour: Colour, unit: float) -> Surface:
    size = round(15 * unit)
    room = min(220 * unit, text.width_of(words, "text", size) + 6 * unit)
    lines = text.paragraph(words, size, INK, round(room), centred=True)
    image = rounded(
        lines.width + 8 * unit, lines.height + 4 * unit, 6 * unit, TEXT, colour, 2 * unit
    )
    stamp(image, lines, image.width / 2, image.height / 2)
    return image


@lru_cache(maxsize=512)
def _tag(words: str, colour: Colour, solid: bool, unit: float) -> Surface:
    line = text.line(
        words, "strong", round(14 * unit), INK if solid else mix(colour, (255, 255, 255), 0.3)
    )
    image = rounded(
        line.width + 9 * unit, 19 * unit, 6 * unit, colour if solid else INK, colour, max(1, unit)
    )
    stamp(image, line, image.width / 2, image.height / 2)
    return image
