"""Boxes, and the unit in which everything but a board is measured."""

from typing import NamedTuple

from dotcade.engine.geometry.points import Point

MIN_WIDTH, MIN_HEIGHT = 960, 720


def unit_for(width: int, height: int) -> float:
    """The pixels in a unit: as many as leave a surface of this size 960 by 720 units or more."""
    return min(width / MIN_WIDTH, height / MIN_HEIGHT)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def has(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def part(self, x: float, y: float, width: float, height: float) -> Box:
        return Box(self.x + x, self.y + y, width, height)

    def row(self, y: float, height: float, inset: float = 0) -> Box:
        return self.part(inset, y, self.width - 2 * inset, height)

    def centred(self, width: float, height: float) -> Box:
        return self.part((self.width - width) / 2, (self.height - height) / 2, width, height)

    def columns(self, count: int, gap: float) -> list[Box]:
        width = (self.width - gap * (count - 1)) / count
        return [self.part(n * (width + gap), 0, width, self.height) for n in range(count)]


class Placement(NamedTuple):
    """Where a board is on a surface: its origin in pixels, and the pixels in one of its units."""

    x: float
    y: float
    scale: float

    def pixel(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y + y * self.scale

    def on_board(self, x: float, y: float) -> Point:
        return (x - self.x) / self.scale, (y - self.y) / self.scale
