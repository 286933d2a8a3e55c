"""Drawing pegs that are not on the board yet, quickly enough for a drag of a thousand."""

from collections import defaultdict

from pygame import draw

from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.designer.placing import Judged
from dotcade.frontends.pegs.forms import form_of
from dotcade.frontends.pegs.layer import draw_peg, place_peg
from dotcade.levels.board import Peg
from dotcade.palette import INK, mix
from dotcade.render.xray.pen import Pen

_FEW = 4  # So many pictures can be made afresh on each frame.


def draw_placeholders(pen: Pen, judged: Judged, alpha: int, is_reshaping: bool) -> None:
    """Those that do not fit are red. Many shapes that keep changing are drawn flat."""
    alike: defaultdict[tuple[object, ...], list[Peg]] = defaultdict(list)
    for peg, fits in judged:
        shape = peg.shape, peg.radius, peg.width, peg.height, peg.thickness, peg.span, peg.angle
        alike[peg.kind if fits else "refused", peg.powers, shape].append(peg)
    for (kind, *_), pegs in alike.items():
        if is_reshaping and len(alike) > _FEW and pegs[0].shape != "circle":
            _draw_flat(pen, pegs, str(kind))
        else:
            _draw_alike(pen, pegs, str(kind), alpha)


def _draw_flat(pen: Pen, pegs: list[Peg], kind: str) -> None:
    colour, outline = PEG_COLOURS[kind], form_of(pegs[0], pen.place.scale).outline()
    fill = mix(INK, colour, 0.55)
    for peg in pegs:
        x, y = pen.place.pixel(*peg.middle)
        corners = [(x + dx, y + dy) for dx, dy in outline]
        draw.polygon(pen.surface, fill, corners)
        draw.aalines(pen.surface, colour, True, corners)


def _draw_alike(pen: Pen, pegs: list[Peg], kind: str, alpha: int) -> None:
    image, box = place_peg((pegs[0], kind, False), pen.place)
    if image is None:
        for peg in pegs:
            draw_peg(pen.surface, (peg, kind, False), pen.place)
        return
    left, top, scale = pen.place.x - box.width // 2, pen.place.y - box.height // 2, pen.place.scale
    middles = (peg.middle for peg in pegs)
    image.set_alpha(alpha)
    pen.surface.fblits(
        [(image, (round(left + x * scale), round(top + y * scale))) for x, y in middles]
    )
    image.set_alpha(255)
