"""The headline and the prize slots of a finale."""

from functools import lru_cache

from pygame import Rect, Surface

from dotcade import palette
from dotcade.frontends.pegs import sprites
from dotcade.frontends.pegs.layer import draw_peg
from dotcade.frontends.pegs.layout import show_unit
from dotcade.games.pegs.arcade import PRIZES, ArcadePegs
from dotcade.games.pegs.shapes import peg_of
from dotcade.games.pegs.stage import SLOTS
from dotcade.palette import Colour, mix
from dotcade.render.banners import headline_picture
from dotcade.render.layout import Placement
from dotcade.render.shapes import ease_out, stamp
from dotcade.render.text import write
from dotcade.render.wording import points

SLOT_COLOURS = (palette.CYAN, palette.MAGENTA, palette.YELLOW, palette.MAGENTA, palette.CYAN)
_OPENING_SECONDS = 0.4
_HEADLINE_SECONDS = 2.0


def draw_headline(surface: Surface, area: Rect, age: float) -> None:
    """It drops in from above, over any close-up."""
    if age < _HEADLINE_SECONDS:
        image = headline_picture("FINALE!", palette.YELLOW, area.height / 640).copy()
        image.set_alpha(round(255 * min(1, 6 * age, 3 * (_HEADLINE_SECONDS - age))))
        y = area.y + area.height * (0.1 + 0.13 * ease_out(age / _OPENING_SECONDS))
        stamp(surface, image, area.centerx, y)


def draw_slots(surface: Surface, place: Placement, game: ArcadePegs, age: float) -> None:
    """They have been open for `age` seconds."""
    stage, unit = game.stage, show_unit(game.stage.level)
    width, depth = stage.width / SLOTS, 32 * unit
    y = stage.height + 2 * depth * (1 - ease_out(age / _OPENING_SECONDS))
    size = max(2, round(width * place.scale)), max(2, round(depth * place.scale))
    for slot, prize in enumerate(PRIZES):
        image = _slot(*size, SLOT_COLOURS[slot], points(game.finale_points(prize)))
        stamp(surface, image, *place.pixel(width * (slot + 0.5), y))
    for number in range(stage.bucket, len(stage.solid)):
        post = peg_of(stage.grid.bodies[number], "block", (), None)
        draw_peg(surface, (post, "block", False), place)


@lru_cache(maxsize=SLOTS)
def _slot(width: int, depth: int, colour: Colour, words: str) -> Surface:
    image = sprites.bucket(width, depth, colour).copy()
    at, ink = (width / 2, depth * 1.5), mix(colour, palette.WHITE, 0.45)
    write(image, words, at, depth * 0.72, ink, "title", "center", width * 0.8)
    return image
