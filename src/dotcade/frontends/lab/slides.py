"""A step of QuickHull or of the closest pair."""

from pygame import Surface

from dotcade.frontends.lab.looks import Look
from dotcade.frontends.lab.panel import Panel
from dotcade.lab.frame import Slides
from dotcade.lab.geometry import HEIGHT, METHODS, NAMES, WIDTH
from dotcade.palette import Colour, mix
from dotcade.render import text
from dotcade.render.layout import Box
from dotcade.render.shapes import disc, rounded, smooth_polygon, stamp
from dotcade.render.xray.pen import Pen
from dotcade.ui.screens.lab.layout import SENTENCE, field_in


def _styles(look: Look) -> dict[str, tuple[str, Colour]]:
    """For each field of a slide, its mark in the legend and its colour."""
    return {
        "active": ("dot", look.accent),
        "chosen": ("dot", look.good),
        "found": ("line", look.good),
        "tried": ("dashes", look.fair),
        "cuts": ("dashes", look.text),
        "areas": ("tile", mix(look.card, look.accent, 0.2)),
    }


def draw_slide(
    surface: Surface, stage: Box, unit: float, look: Look, shown: Slides, step: int
) -> None:
    slide, pen = shown.slides[step], Pen(surface, field_in(stage, unit), unit)
    colours = {field: colour for field, (_, colour) in _styles(look).items()}
    width, height = (side * pen.place.scale + 32 * unit for side in (WIDTH, HEIGHT))
    field = rounded(width, height, 14 * unit, look.card, look.line, unit)
    stamp(surface, field, *pen.place.pixel(WIDTH / 2, HEIGHT / 2))
    for depth, area in enumerate(slide.areas):
        colour = mix(colours["areas"], look.accent, 0.2 * depth)
        smooth_polygon(surface, colour, [pen.place.pixel(*corner) for corner in area])
    for line in slide.cuts:
        pen.dashes(*line, colours["cuts"])
    for line in slide.found:
        pen.line(line, colours["found"], 1.6)
    for line in slide.tried:
        pen.dashes(*line, colours["tried"], 1.3)
    for number, point in enumerate(shown.points):
        role = "chosen" if number in slide.chosen else "active" if number in slide.active else ""
        at = pen.place.pixel(*point)
        stamp(surface, disc(round(22 * unit) + 4, look.card), *at)
        stamp(surface, disc(round(22 * unit), colours.get(role, look.line)), *at)
        ink = look.ground if role else look.text
        text.write(surface, NAMES[number], at, 15 * unit, ink, "title", "center")
    x, y = pen.place.pixel(WIDTH / 2, HEIGHT)
    at = x, y + (18 + SENTENCE / 2) * unit
    text.write(surface, slide.words, at, 22 * unit, look.text, anchor="center", room=stage.width)


def draw_slide_panel(panel: Panel, shown: Slides, step: int) -> None:
    method, look = METHODS[shown.method], panel.look
    panel.take(50)
    panel.heading("Geometry", method.title)
    panel.write("Step", 15, look.muted, right=f"{step} of {shown.last_step}")
    panel.take(18)
    panel.paragraph(method.about)
    panel.take(22)
    for field, words in method.legend.items():
        mark, colour = _styles(look)[field]
        deeper = [mix(colour, look.accent, 0.2)] if field == "areas" else []
        panel.legend(mark, [colour, *deeper], words)
