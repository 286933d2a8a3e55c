"""What every game's view of a level in the designer has. It only draws."""

from abc import ABC, abstractmethod
from typing import Any

import pygame
from pygame import Rect, Surface

from dotcade import palette
from dotcade.designer.editor import Editor
from dotcade.designer.frame import LevelFrame
from dotcade.engine.geometry.points import Point
from dotcade.render.layout import Placement
from dotcade.render.themes import theme_of
from dotcade.render.xray.pen import Pen

_MAX_MARKS = 300


class Canvas(ABC):
    mark_offset = 0.0  # From a problem's place to the middle of its mark.

    def __init__(self, editor: Editor[Any]) -> None:
        self.editor = editor

    @property
    def theme(self) -> palette.Theme:
        return theme_of(self.editor.level)

    def draw(self, surface: Surface, frame: LevelFrame) -> None:
        viewport = self.editor.viewport
        area = Rect([round(side) for side in viewport.area])
        surface.fill(palette.INK)
        surface.set_clip(area)
        pen = Pen(surface, Placement(*viewport.corner, viewport.scale))
        self.draw_level(pen, area, frame)
        marks = [(p.severity, place) for p in frame.problems for place in p.places[:_MAX_MARKS]]
        for severity, (x, y) in marks[:_MAX_MARKS]:
            colour = palette.RED if severity == "error" else palette.ORANGE
            self.draw_mark(pen, (x + self.mark_offset, y + self.mark_offset), colour)
        if frame.will_delete and self.editor.pointer:
            pen.tag(self.editor.pointer, "Let go to delete", palette.RED, (0, -34), solid=True)
        if self.editor.box:
            draw_box(pen, *self.editor.box, palette.CYAN)
        surface.set_clip(None)
        for edge in (area.topleft, area.bottomleft):
            surface.fill(palette.RAISED, (*edge, area.width, 1))
        for edge in (area.topleft, area.topright):
            surface.fill(palette.RAISED, (*edge, 1, area.height + 1))

    @abstractmethod
    def draw_level(self, pen: Pen, area: Rect, frame: LevelFrame) -> None: ...

    @abstractmethod
    def draw_mark(self, pen: Pen, at: Point, colour: palette.Colour) -> None: ...


def draw_box(pen: Pen, low: Point, high: Point, colour: palette.Colour) -> None:
    left, top = pen.place.pixel(*low)
    right, bottom = pen.place.pixel(*high)
    box = Rect(round(left), round(top), round(right - left), round(bottom - top))
    pen.surface.fill(
        [channel // 7 for channel in colour], box.clip(pen.surface.get_clip()), pygame.BLEND_RGB_ADD
    )
    pygame.draw.rect(pen.surface, colour, box, max(1, pen.thick // 2))
