"""The lab's whole picture."""

from pygame import Surface

from dotcade.frontends.lab.looks import DARK, LIGHT
from dotcade.frontends.lab.panel import Panel
from dotcade.frontends.lab.searches import draw_search_panel, draw_searches
from dotcade.frontends.lab.slides import draw_slide, draw_slide_panel
from dotcade.lab.frame import LabFrame, Searches
from dotcade.lab.search import Search
from dotcade.lab.stepping import Stepper
from dotcade.render.shapes import opaque
from dotcade.ui.screens.lab.layout import parts_of


class LabPainter:
    """It keeps its latest picture, and how far it has stepped each search."""

    def __init__(self) -> None:
        self._steppers: dict[Search, Stepper] = {}
        self._latest: tuple[object, Surface] | None = None

    def picture(self, frame: LabFrame, size: tuple[int, int], unit: float) -> Surface:
        if self._latest is None or self._latest[0] != (frame, size, unit):
            self._latest = (frame, size, unit), self._drawn(frame, size, unit)
        return self._latest[1]

    def _drawn(self, frame: LabFrame, size: tuple[int, int], unit: float) -> Surface:
        look, shown = LIGHT if frame.light else DARK, frame.subject
        surface, (stage, beside) = opaque(size, look.ground), parts_of(size, unit, frame.panel)
        panel = None if beside is None else Panel(surface, beside, unit, look)
        if isinstance(shown, Searches):
            steppers = self._stepped(shown, frame.step)
            draw_searches(surface, stage, unit, look, shown, steppers)
            if panel is not None:
                draw_search_panel(panel, shown, steppers[shown.focus])
        else:
            draw_slide(surface, stage, unit, look, shown, frame.step)
            if panel is not None:
                draw_slide_panel(panel, shown, frame.step)
        return surface

    def _stepped(self, shown: Searches, step: int) -> list[Stepper | None]:
        searches = [search for _, search in shown.boards]
        self._steppers = {s: self._steppers.get(s) or Stepper(s) for s in searches if s}
        for stepper in self._steppers.values():
            stepper.move_to(step)
        return [self._steppers[search] if search else None for search in searches]
