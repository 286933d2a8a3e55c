"""What a bot drew."""

from collections.abc import Callable
from functools import lru_cache

from pygame import SRCALPHA, Surface

from dotcade import palette
from dotcade.palette import Colour
from dotcade.render.shapes import rounded
from dotcade.render.xray.pen import Pen, straight_runs
from dotcade.replay.sketches import Sketch


def draw_sketch(pen: Pen, sketch: Sketch, cell: float, is_wrap: Callable[[int, int], bool]) -> None:
    """`cell` is the side of a mark, and `is_wrap` says which steps go over an edge."""
    side = max(2, round(cell * pen.place.scale))
    for stroke in sketch.strokes:
        if stroke.kind == "tiles":
            image = _mark(side, palette.NAMED[stroke.colour])
            x, y, scale = pen.place.x - side / 2, pen.place.y - side / 2, pen.place.scale
            places = {(round(x + a * scale), round(y + b * scale)) for a, b in stroke.points}
            pen.surface.fblits([(image, place) for place in places])
    for stroke in sketch.strokes:
        if stroke.kind == "path":
            colour = palette.NAMED[stroke.colour]
            for (dx, dy), *ends in straight_runs(stroke.points):
                if not is_wrap(int(dx), int(dy)):
                    pen.line(ends, colour)
            for end in stroke.points[-1:]:
                pen.dot(end, colour)


@lru_cache(maxsize=32)
def _mark(side: int, colour: Colour) -> Surface:
    faint = rounded(side, side, side / 5, palette.mix(palette.INK, colour, 0.5), colour, side / 14)
    image = Surface(faint.size, SRCALPHA)
    faint.set_alpha(170)
    image.blit(faint)
    return image
