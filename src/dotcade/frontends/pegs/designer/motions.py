"""Edits of how pegs move."""

from collections.abc import Sequence

from msgspec.structs import replace

from dotcade.frontends.pegs.designer.transforms import centre_of
from dotcade.levels.board import Peg
from dotcade.levels.motion import MotionType, PegMotion

_ARM = 80.0  # From one peg to the centre of its new orbit, as round itself it would only spin.


def with_motion(pegs: Sequence[Peg], wanted: MotionType | None) -> list[Peg]:
    """If some have a motion of that type, the others join the first of those."""
    motions = (peg.motion for peg in pegs if peg.motion and peg.motion.type == wanted)
    motion = next(motions, None) or (wanted and _new_motion(pegs, wanted))
    return [
        peg if peg.motion and peg.motion.type == wanted else replace(peg, motion=motion)
        for peg in pegs
    ]


def _new_motion(pegs: Sequence[Peg], wanted: MotionType) -> PegMotion:
    if wanted == "slide":
        return PegMotion(type=wanted, dx=80.0, seconds=6.0)
    if wanted == "spin":
        return PegMotion(type=wanted, seconds=4.0)
    x, y = centre_of(pegs)
    is_alone = len(pegs) == 1 and pegs[0].shape != "arc"
    return PegMotion(type=wanted, x=x, y=y - _ARM * is_alone, seconds=10.0)


def changed(peg: Peg, **changes: object) -> Peg:
    """Raises LevelError for a motion that a level cannot have."""
    return peg if peg.motion is None else replace(peg, motion=replace(peg.motion, **changes))


def in_a_wave(pegs: Sequence[Peg], waves: float) -> list[Peg]:
    """Each is later than those to its left or, in a column, than those above it."""
    middles = [peg.middle for peg in pegs]
    xs, ys = zip(*middles, strict=True)
    places = xs if max(xs) - min(xs) >= max(ys) - min(ys) else ys
    first, length = min(places), max(places) - min(places) or 1
    phases = (round((first - place) / length * waves % 1, 3) % 1 for place in places)
    return [changed(peg, phase=phase) for peg, phase in zip(pegs, phases, strict=True)]
