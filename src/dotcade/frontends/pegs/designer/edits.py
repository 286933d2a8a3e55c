"""Edits of a board and of one peg. Each returns something new, and changes nothing."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from dotcade.engine.geometry.points import Point
from dotcade.levels.board import (
    DEFAULT_RADIUS,
    DEFAULT_THICKNESS,
    MAX_SIZE,
    MIN_SIZE,
    BoardLevel,
    Peg,
    PegKind,
    Shape,
)
from dotcade.levels.motion import PegMotion
from dotcade.migrations import LEVEL

# Each shape's measures, as a new brush has them.
MEASURES: dict[Shape, dict[str, float]] = {
    "circle": {"radius": DEFAULT_RADIUS},
    "rectangle": {"width": 48.0, "height": 20.0},
    "triangle": {"width": 32.0, "height": 28.0},
    "arc": {"radius": 160.0, "span": 12.0, "thickness": DEFAULT_THICKNESS},
}


def blank_board(game: str, name: str) -> BoardLevel:
    return BoardLevel(format=LEVEL.version, game=game, name=name, rules={"bucket": True})


def add(level: BoardLevel, pegs: Iterable[Peg]) -> BoardLevel:
    return replace(level, pegs=(*level.pegs, *pegs))


def remove(level: BoardLevel, numbers: Collection[int]) -> BoardLevel:
    return replace(level, pegs=tuple(peg for n, peg in enumerate(level.pegs) if n not in numbers))


def swap(level: BoardLevel, changes: Mapping[int, Peg]) -> BoardLevel:
    return replace(level, pegs=tuple(changes.get(n, peg) for n, peg in enumerate(level.pegs)))


def new_peg(kind: PegKind, shape: Shape, measures: Mapping[str, float]) -> Peg:
    return Peg(kind=kind, shape=shape, x=0.0, y=0.0, **_stored(shape, measures))


def measures_of(peg: Peg) -> dict[str, float]:
    return {key: getattr(peg, key) or usual for key, usual in MEASURES[peg.shape].items()}


def resized(peg: Peg, **measures: float) -> Peg:
    return replace(peg, **_stored(peg.shape, {**measures_of(peg), **measures}))


def _stored(shape: Shape, measures: Mapping[str, float]) -> dict[str, Any]:
    """Within a file's limits, and without what a file leaves out."""
    kept: dict[str, Any] = {key: max(MIN_SIZE, rounded(size)) for key, size in measures.items()}
    if shape == "arc":
        kept["span"] = min(360.0, max(MIN_SIZE, round(measures["span"], 4)))
        kept["radius"] = max(kept["radius"], rounded(kept["thickness"] / 2 + MIN_SIZE))
    if optional := {"circle": "radius", "arc": "thickness"}.get(shape):
        kept[optional] = None if kept[optional] == MEASURES[shape][optional] else kept[optional]
    return kept


def with_kind(peg: Peg, kind: PegKind) -> Peg:
    """A block loses its powers."""
    return replace(peg, kind=kind, powers=() if kind == "block" else peg.powers)


def shifted(peg: Peg, dx: float, dy: float) -> Peg:
    """The centre of its orbit goes with it."""
    motion = peg.motion
    if motion is not None and (centre := orbit_centre(motion)) is not None:
        motion = replace(motion, x=rounded(centre[0] + dx), y=rounded(centre[1] + dy))
    return replace(peg, x=rounded(peg.x + dx), y=rounded(peg.y + dy), motion=motion)


def put(peg: Peg, at: Point) -> Peg:
    """With its middle there."""
    x, y = peg.middle
    return shifted(peg, at[0] - x, at[1] - y)


def angled(peg: Peg, degrees: float) -> Peg:
    """An arc goes round its ring."""
    return peg if peg.shape == "circle" else replace(peg, angle=round(degrees % 360, 4) % 360.0)


def orbit_centre(motion: PegMotion | None) -> Point | None:
    if motion is None or motion.type != "orbit" or motion.x is None or motion.y is None:
        return None
    return motion.x, motion.y


def rounded(number: float) -> float:
    """A place or a size, finely enough that bricks still touch."""
    if -MAX_SIZE <= number <= MAX_SIZE:
        return round(number * 1000) / 1000  # Far quicker than rounding to three places.
    return math.copysign(MAX_SIZE, number)
