"""Flipping, turning, scaling and lining up pegs. Their motions go with them."""

from collections.abc import Callable, Sequence
from statistics import fmean

from msgspec.structs import replace

from dotcade.engine.geometry.points import Point, cos_sin
from dotcade.engine.physics.motion import Bounds
from dotcade.frontends.pegs.designer import edits
from dotcade.frontends.pegs.designer.edits import rounded
from dotcade.games.pegs.shapes import body_of
from dotcade.levels.board import Peg

_SMALLEST = 2.0  # Scaling makes no peg smaller than this.


def bounds_of(pegs: Sequence[Peg]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*(body_of(peg).bounds() for peg in pegs), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def middle_of(pegs: Sequence[Peg]) -> Point:
    """The mean, which turning them about it leaves where it is."""
    xs, ys = zip(*(peg.middle for peg in pegs), strict=True)
    return rounded(fmean(xs)), rounded(fmean(ys))


def centre_of(pegs: Sequence[Peg]) -> Point:
    """That of their ring, if they are bricks of one, and otherwise their middle."""
    places = {(peg.x, peg.y) for peg in pegs}
    return places.pop() if len(places) == 1 else middle_of(pegs)


def mirrored(peg: Peg, axis: float, over: bool = False) -> Peg:
    """Left for right about x = `axis` or, if `over`, top for bottom about y = `axis`."""
    about = (0.0, axis) if over else (axis, 0.0)
    peg = _mapped(peg, about, lambda x, y: (x, -y) if over else (-x, y))
    if peg.motion is not None and peg.motion.type != "slide":
        peg = replace(peg, motion=replace(peg.motion, reverse=not peg.motion.reverse))
    return edits.angled(peg, (180 if over and peg.shape != "rectangle" else 0) - peg.angle)


def flipped(pegs: Sequence[Peg], over: bool) -> list[Peg]:
    """Within the box that they fill."""
    box = bounds_of(pegs)
    return [mirrored(peg, (box[over] + box[over + 2]) / 2, over) for peg in pegs]


def turned(pegs: Sequence[Peg], degrees: float, about: Point) -> list[Peg]:
    cos, sin = cos_sin(degrees)
    moved = (
        _mapped(peg, about, lambda x, y: (x * cos - y * sin, x * sin + y * cos)) for peg in pegs
    )
    return [edits.angled(peg, peg.angle + degrees) for peg in moved]


def scaled(pegs: Sequence[Peg], times: float, about: Point) -> list[Peg]:
    times = max(times, min(1.0, _SMALLEST / min(min(peg.size) for peg in pegs)))

    def grown(peg: Peg) -> Peg:
        sizes = {key: size * times for key, size in edits.measures_of(peg).items() if key != "span"}
        return edits.resized(peg, **sizes)

    return [grown(_mapped(peg, about, lambda x, y: (x * times, y * times))) for peg in pegs]


def aligned(pegs: Sequence[Peg], axis: int, share: float) -> list[Peg]:
    """`share` is 0 for their left or top edges, and 1 for the right or bottom ones."""

    def edge(box: Bounds) -> float:
        return box[axis] + (box[axis + 2] - box[axis]) * share

    line = edge(bounds_of(pegs))
    return [_slid(peg, axis, line - edge(body_of(peg).bounds())) for peg in pegs]


def spaced(pegs: Sequence[Peg], axis: int) -> list[Peg]:
    """Evenly, between the two that are farthest apart."""
    order = sorted(range(len(pegs)), key=lambda n: pegs[n].middle[axis])
    first, last = pegs[order[0]].middle[axis], pegs[order[-1]].middle[axis]
    places = {
        n: first + (last - first) * rank / max(1, len(pegs) - 1) for rank, n in enumerate(order)
    }
    return [_slid(peg, axis, places[n] - peg.middle[axis]) for n, peg in enumerate(pegs)]


def repeated(pegs: Sequence[Peg], count: int, about: Point) -> list[Peg]:
    """The copies that make `count` in all round a point. A wheel's upright cars stay upright."""
    copies = [turned(pegs, 360 * number / count, about) for number in range(1, count)]
    return [
        replace(copy, angle=peg.angle) if peg.motion and peg.motion.upright else copy
        for each in copies
        for peg, copy in zip(pegs, each, strict=True)
    ]


def _slid(peg: Peg, axis: int, distance: float) -> Peg:
    """Its motion stays as it is, so that those which shared one still do."""
    moved = edits.shifted(peg, *((0, distance) if axis else (distance, 0)))
    return replace(moved, motion=peg.motion)


def _mapped(peg: Peg, about: Point, change: Callable[[float, float], Point]) -> Peg:
    """`change` takes a vector from `about` to what it becomes."""

    def place(x: float, y: float) -> dict[str, float]:
        x, y = change(x - about[0], y - about[1])
        return {"x": rounded(about[0] + x), "y": rounded(about[1] + y)}

    motion = peg.motion
    if motion is not None and (centre := edits.orbit_centre(motion)) is not None:
        motion = replace(motion, **place(*centre))
    elif motion is not None and motion.type == "slide":
        dx, dy = map(rounded, change(motion.dx, motion.dy))
        motion = replace(motion, dx=dx, dy=dy) if dx or dy else motion
    return replace(peg, motion=motion, **place(peg.x, peg.y))
