"""What the views of a maze and of a board have in common."""

from abc import ABC, abstractmethod

import pygame
from pygame import Rect, Surface

from dotcade import palette
from dotcade.app.model.designer.workbench import Workbench
from dotcade.engine.geometry.points import Point
from dotcade.render.effects import Placement
from dotcade.render.xray.pen import Pen

_MAX_MARKS = 300


class Canvas(ABC):
    mark_offset = 0.0  # From a problem's place to the middle of its mark.

    def __init__(self, bench: Workbench) -> None:
        self.bench = bench

    def draw(self, surface: Surface) -> None:
        viewport, unit = self.bench.editor.viewport, self.bench.arcade.unit
        area = Rect([round(side * unit) for side in self.bench.area])
        surface.fill(palette.INK)
        surface.set_clip(area)
        pen = Pen(surface, Placement(*viewport.corner, viewport.scale))
        self.draw_level(pen, area)
        marks = [
            (p.severity, place)
            for p in self.bench.review.problems
            for place in p.places[:_MAX_MARKS]
        ]
        for severity, (x, y) in marks[:_MAX_MARKS]:
            colour = palette.RED if severity == "error" else palette.ORANGE
            self.draw_mark(pen, (x + self.mark_offset, y + self.mark_offset), colour)
        if self.bench.pointing.will_delete and self.bench.editor.pointer:
            pen.tag(
                self.bench.editor.pointer, "Let go to delete", palette.RED, (0, -34), solid=True
            )
        if self.bench.editor.box:
            frame(pen, *self.bench.editor.box, palette.CYAN)
        surface.set_clip(None)
        for edge in (area.topleft, area.bottomleft):
            surface.fill(palette.RAISED, (*edge, area.width, 1))
        for edge in (area.topleft, area.topright):
            surface.fill(palette.RAISED, (*edge, 1, area.height + 1))

    @abstractmethod
    def draw_level(self, pen: Pen, area: Rect) -> None: ...

    @abstractmethod
    def draw_mark(self, pen: Pen, at: Point, colour: palette.Colour) -> None: ...


def frame(pen: Pen, low: Point, high: Point, colour: palette.Colour) -> None:
    left, top = pen.place.pixel(*low)
    right, bottom = pen.place.pixel(*high)
    box = Rect(round(left), round(top), round(right - left), round(bottom - top))
    pen.surface.fill(
        [channel // 7 for channel in colour], box.clip(pen.surface.get_clip()), pygame.BLEND_RGB_ADD
    )
    pygame.draw.rect(pen.surface, colour, box, max(1, pen.thick // 2))
