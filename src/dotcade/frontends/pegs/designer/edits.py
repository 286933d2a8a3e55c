"""Edits of a board. Each returns something new, and changes nothing."""

import cmath
import math
from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from dotcade.engine.geometry.points import Point, rotated
from dotcade.frontends.pegs.designer.space import collide
from dotcade.games.pegs.shapes import body_of
from dotcade.levels.board import MAX_SIZE, MAX_UNITS, BoardLevel, Peg, PegKind, Shape
from dotcade.migrations import LEVEL

_SIZES = {"rectangle": (48.0, 20.0), "triangle": (32.0, 28.0)}
_MIN_SIZE = 4.0
_GAP = 14.0  # Between pegs that are laid in a row.
_MAX_LAID = 400


def blank_board(game: str, name: str) -> BoardLevel:
    return BoardLevel(format=LEVEL.version, game=game, name=name, rules={"bucket": True})


def new_peg(kind: PegKind, shape: Shape) -> Peg:
    width, height = _SIZES.get(shape, (None, None))
    return Peg(kind=kind, shape=shape, x=0.0, y=0.0, width=width, height=height)


def add(level: BoardLevel, pegs: Iterable[Peg]) -> BoardLevel:
    return replace(level, pegs=(*level.pegs, *pegs))


def remove(level: BoardLevel, numbers: Collection[int]) -> BoardLevel:
    return replace(level, pegs=tuple(peg for n, peg in enumerate(level.pegs) if n not in numbers))


def swap(level: BoardLevel, changes: Mapping[int, Peg]) -> BoardLevel:
    return replace(level, pegs=tuple(changes.get(n, peg) for n, peg in enumerate(level.pegs)))


def put(peg: Peg, x: float, y: float) -> Peg:
    """The centre of its orbit goes with it."""
    x, y, motion = _place(x), _place(y), peg.motion
    if motion is not None and motion.x is not None and motion.y is not None:
        motion = replace(motion, x=_place(motion.x + x - peg.x), y=_place(motion.y + y - peg.y))
    return replace(peg, x=x, y=y, motion=motion)


def turn(peg: Peg, degrees: float) -> Peg:
    return peg if peg.shape == "circle" else replace(peg, angle=float(round(degrees) % 360))


def stretch(peg: Peg, to: Point) -> Peg:
    """So that its sizing handle is at a point."""
    x, y = to[0] - peg.x, to[1] - peg.y
    if peg.shape == "circle":
        return replace(peg, radius=_size(2 * math.hypot(x, y)) / 2)
    ((x, y),) = rotated([(x, y)], -peg.angle)
    return replace(peg, width=_size(2 * x), height=_size(2 * y))


def handles(peg: Peg, reach: float) -> dict[str, Point]:
    """Where to take hold of a peg, to size it and, `reach` above it, to turn it."""
    width, height = peg.size
    if peg.shape == "arc":
        return {}
    if peg.shape == "circle":
        return {"size": (peg.x + width / 2, peg.y)}
    size, turn = rotated(
        [(width / 2, height / 2), (0, -height / 2 - reach)], peg.angle, peg.x, peg.y
    )
    return {"size": size, "turn": turn}


def lay(peg: Peg, stroke: Sequence[Point], curved: bool) -> list[Peg]:
    """Copies of a peg, evenly along a stroke's line, or along the arc that bulges as it does."""
    start, end = complex(*stroke[0]), complex(*stroke[-1])
    chord, sweep = end - start, 0.0
    if curved and abs(chord) > 1:
        apex = max(
            (complex(*point) for point in stroke), key=lambda p: abs(((p - start) / chord).imag)
        )
        if abs(((apex - start) / chord).imag) > 0.02:
            # The angle that a stroke turns through at any point on an arc is half the arc's.
            bend = (end - apex) / (apex - start)
            sweep = max(-6.1, min(6.1, 2 * math.atan2(bend.imag, bend.real)))
    length = abs(chord) * (sweep / 2 / math.sin(sweep / 2) if sweep else 1)
    gaps = min(_MAX_LAID, int(length / (peg.size[0] + _GAP)))
    laid: list[Peg] = []
    for step in range(gaps + 1):
        share = step / max(1, gaps)
        at = start + chord * (
            (cmath.rect(1, sweep * share) - 1) / (cmath.rect(1, sweep) - 1) if sweep else share
        )
        heading = math.atan2(chord.imag, chord.real) + sweep * (share - 0.5)
        copy = turn(put(peg, at.real, at.imag), math.degrees(heading))
        if not any(collide(body_of(copy), body_of(other)) for other in laid[:1] + laid[-2:]):
            laid.append(copy)
    return laid


def _place(place: float) -> float:
    return round(float(min(MAX_SIZE, max(-MAX_SIZE, place))), 2)


def _size(length: float) -> float:
    return float(round(min(MAX_UNITS, max(_MIN_SIZE, length))))
