"""The points by which selected pegs are sized, turned and set moving."""

import math
from collections.abc import Sequence

from dotcade.engine.geometry.points import Point, rotated
from dotcade.frontends.pegs.designer import edits, motions, transforms
from dotcade.frontends.pegs.designer.paths import bearing, toward
from dotcade.levels.board import MAX_UNITS, Peg

_MIN_SIZE = 4.0


def handles_of(pegs: Sequence[Peg], reach: float) -> dict[str, Point]:
    """The handle that turns them is `reach` above them."""
    of_motion = _of_motion(pegs)
    handles = _of_shape(pegs, reach, reach)
    if "turn" in handles and any(
        math.dist(handles["turn"], at) < reach / 2 for at in of_motion.values()
    ):
        handles = _of_shape(pegs, reach, 2 * reach)  # Clear of a pendulum's pivot.
    return {**handles, **of_motion}


def _of_shape(pegs: Sequence[Peg], reach: float, above: float) -> dict[str, Point]:
    if len(pegs) == 1:
        return _of_one(pegs[0], above)
    _, top, right, bottom = transforms.bounds_of(pegs)
    turn = transforms.middle_of(pegs)[0], top - above
    return {"size": (right + reach / 3, bottom + reach / 3), "turn": turn}


def _of_one(peg: Peg, reach: float) -> dict[str, Point]:
    (width, height), centre = peg.size, (peg.x, peg.y)
    if peg.shape == "circle":
        return {"size": (peg.x + width / 2, peg.y)}
    turn = toward(peg.middle, peg.angle, height / 2 + reach)
    if peg.radius and peg.span:
        return {
            "size": toward(centre, peg.angle + peg.span / 2, peg.radius + height / 2),
            "turn": turn,
        }
    return {"size": rotated([(width / 2, height / 2)], peg.angle, *centre)[0], "turn": turn}


def _of_motion(pegs: Sequence[Peg]) -> dict[str, Point]:
    """Where all of them orbit one centre, or slide as far as one another."""
    centres = {edits.orbit_centre(peg.motion) for peg in pegs}
    if len(centres) == 1 and (centre := centres.pop()):
        return {"centre": centre}
    slides = {(peg.motion.dx, peg.motion.dy) if peg.motion else (0, 0) for peg in pegs}
    (dx, dy), (x, y) = next(iter(slides)), transforms.middle_of(pegs)
    return {"reach": (x + dx, y + dy)} if len(slides) == 1 and (dx or dy) else {}


def dragged(pegs: Sequence[Peg], handle: str, start: Point, to: Point, degrees: int) -> list[Peg]:
    """By a handle that was at `start`. They turn in steps of `degrees`."""
    middle = transforms.middle_of(pegs)
    if handle == "centre":
        return [
            motions.changed(peg, x=edits.rounded(to[0]), y=edits.rounded(to[1])) for peg in pegs
        ]
    if handle == "reach":
        dx, dy = (edits.rounded(round(to[axis] - middle[axis])) for axis in (0, 1))
        return [motions.changed(peg, dx=dx, dy=dy) if dx or dy else peg for peg in pegs]
    if handle == "turn":
        turn = round(bearing(middle, to) / degrees) * degrees
        return transforms.turned(pegs, turn - (pegs[0].angle if len(pegs) == 1 else 0), middle)
    if len(pegs) == 1:
        return [_stretched(pegs[0], to)]
    times = round(min(20, math.dist(middle, to) / max(1, math.dist(middle, start))), 2)
    return transforms.scaled(pegs, times, middle)


def _stretched(peg: Peg, to: Point) -> Peg:
    x, y = to[0] - peg.x, to[1] - peg.y
    if peg.shape == "circle":
        return edits.resized(peg, radius=_size(2 * math.hypot(x, y)) / 2)
    ((x, y),) = rotated([(x, y)], -peg.angle)
    if peg.radius is None:
        return edits.resized(peg, width=_size(2 * x), height=_size(2 * y))
    thickness = min(_size(2 * (math.hypot(x, y) - peg.radius)), 2 * peg.radius - 1)
    return edits.resized(
        peg, span=max(1, round(2 * abs(bearing((0, 0), (x, y))))), thickness=thickness
    )


def _size(length: float) -> float:
    return float(round(min(MAX_UNITS, max(_MIN_SIZE, length))))
