"""Drawing the pegs that move, which no kept picture of the board can hold."""

import math
from collections import Counter
from functools import lru_cache

from pygame import Surface, draw, transform

from dotcade.engine.physics.colliders import Collider
from dotcade.frontends.pegs import sprites
from dotcade.frontends.pegs.forms import Form, form_of
from dotcade.frontends.pegs.layer import Shown
from dotcade.levels.board import BoardLevel, Peg
from dotcade.levels.motion import PegMotion
from dotcade.palette import INK, MUTED, mix
from dotcade.render.layout import Placement

_LARGEST_TURNED = 110  # Pixels. Anything larger is quicker to draw afresh than to turn.
_STEP_DEGREES, _COARSE_DEGREES = 2.0, 4.0
_CROWD = 200  # More pegs than this turn in coarse steps, and share their pictures.
_FAINT = 14  # Of 255.
_MAX_TRACKS = 12
_TRACK_COLOUR = mix(INK, MUTED, 0.3)


class _Mover:
    def __init__(self, shown: Shown, body: Collider, scale: float) -> None:
        self.peg, self.kind, self.glowing = shown
        self.body = body
        self.form = form_of(self.peg, scale)
        self._turns = self.form.shape != "circle" and bool(body.motion and body.motion.turn_rate)
        largest = _LARGEST_TURNED if self._turns else sprites.LARGEST_SPRITE
        self.is_large = max(self.form.width, self.form.height) > largest
        self._image: Surface | None = None
        self._angle = 0.0

    def angle(self, time: float) -> float:
        return self.peg.angle + (self.body.motion.degrees(time) if self.body.motion else 0)

    def image(self, time: float, in_crowd: bool) -> Surface:
        if not self._turns:
            self._image = self._image or self._sprite(self.form)
            return self._image
        step = _COARSE_DEGREES if in_crowd else _STEP_DEGREES
        angle = round(self.angle(time) / step) * step % 360
        if self._image is None or angle != self._angle:
            upright = _trimmed(self._sprite(self.form._replace(angle=0)))
            self._image = (_turned_for_many if in_crowd else _turned)(upright, angle)
            self._angle = angle
        return self._image

    def _sprite(self, form: Form) -> Surface:
        return sprites.peg_image(self.kind, form, self.glowing, self.peg.powers)


@lru_cache(maxsize=64)
def _trimmed(image: Surface) -> Surface:
    """Of the faintest of its halo, as turning costs by the pixel. Its middle stays put."""
    seen, whole = image.get_bounding_rect(_FAINT), image.get_rect()
    x, y = min(seen.left, whole.w - seen.right), min(seen.top, whole.h - seen.bottom)
    return image.subsurface(whole.inflate(-2 * x, -2 * y)).copy() if seen else image


def _turned(image: Surface, degrees: float) -> Surface:
    return transform.rotozoom(image, -degrees, 1)


_turned_for_many = lru_cache(maxsize=400)(_turned)


class Movers:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._movers: dict[int, _Mover] = {}

    def change(self, number: int, shown: Shown | None, body: Collider) -> None:
        if shown is None:
            self._movers.pop(number, None)
            return
        is_out_of_order = number not in self._movers and number < next(reversed(self._movers), 0)
        self._movers[number] = _Mover(shown, body, self._scale)
        if is_out_of_order:  # Halos overlap, and a picture must not depend on earlier ones.
            self._movers = dict(sorted(self._movers.items()))

    def draw(self, surface: Surface, place: Placement, time: float) -> None:
        left, top, scale = place
        in_crowd = len(self._movers) > _CROWD
        blits = []
        for mover in self._movers.values():
            x, y = mover.body.place_at(time)
            x, y = left + x * scale, top + y * scale
            if mover.is_large:
                form, powers = mover.form._replace(angle=mover.angle(time)), mover.peg.powers
                sprites.draw_peg(surface, (x, y), mover.kind, form, mover.glowing, powers, True)
            else:
                image = mover.image(time, in_crowd)
                blits.append((image, (round(x - image.width / 2), round(y - image.height / 2))))
        surface.fblits(blits)

    def draw_cords(self, surface: Surface, place: Placement, time: float) -> None:
        """From the pivot of each group that swings, to its farthest peg."""
        ends: dict[tuple[float, float], tuple[float, Collider]] = {}
        for mover in self._movers.values() if len(self._movers) <= _CROWD else ():
            if (pivot := _pivot(mover.peg, swinging=True)) is not None:
                far = math.dist(pivot, (mover.body.x, mover.body.y))
                if far > ends.get(pivot, (0.0, None))[0]:
                    ends[pivot] = far, mover.body
        for pivot, (_, body) in ends.items():
            draw.aaline(
                surface, _TRACK_COLOUR, place.pixel(*pivot), place.pixel(*body.place_at(time))
            )


def _pivot(peg: Peg, swinging: bool) -> tuple[float, float] | None:
    motion = peg.motion
    if motion is None or motion.x is None or motion.y is None or bool(motion.swing) != swinging:
        return None
    return motion.x, motion.y


def draw_tracks(surface: Surface, place: Placement, level: BoardLevel) -> None:
    """A ring for each group that goes round, where most of its pegs ride."""
    radii: dict[PegMotion | None, Counter[tuple[float, float, int]]] = {}
    for peg in level.pegs:
        if (pivot := _pivot(peg, swinging=False)) is not None:
            radius = round(math.dist(pivot, peg.middle))
            radii.setdefault(peg.motion, Counter())[*pivot, radius] += 1
    for counts in radii.values() if len(radii) <= _MAX_TRACKS else ():
        x, y, radius = max(counts, key=lambda ring: (counts[ring], ring))
        draw.aacircle(surface, _TRACK_COLOUR, place.pixel(x, y), radius * place.scale, 1)
