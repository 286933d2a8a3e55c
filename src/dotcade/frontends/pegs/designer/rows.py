"""Pegs and bricks along a path."""

import math

from msgspec import Struct
from msgspec.structs import replace

from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.designer import edits
from dotcade.frontends.pegs.designer.paths import Curve, Path, toward
from dotcade.levels.board import MIN_SIZE, Peg

MAX_COUNT = 400


class Spacing(Struct, frozen=True):
    """With no count, there are as many as fit. With one, only bricks keep to the gap."""

    gap: float
    count: int | None = None


def lay(peg: Peg, path: Path, spacing: Spacing) -> list[Peg]:
    """Copies of a peg or, of a curved brick, bricks that fill the path from end to end."""
    if peg.shape == "arc":
        return _bricks(peg, path, spacing)
    is_ring, length = isinstance(path, Curve) and path.is_ring, path.length
    pitch = _pitch(peg, path, spacing.gap)
    count = spacing.count or max(1, min(MAX_COUNT, int(length / pitch + 1e-6) + (not is_ring)))
    if is_ring or spacing.count:
        pitch = length / max(1, count - (not is_ring))
    # An arc's spare room is shared between its ends, which keeps it symmetric.
    start = (length - pitch * (count - 1)) / 2 if isinstance(path, Curve) and not is_ring else 0
    places = (path.at(start + pitch * number) for number in range(count))
    return [edits.angled(edits.put(peg, at), angle) for at, angle in places]


def _pitch(peg: Peg, path: Path, gap: float) -> float:
    """Along the path, from one peg to the next."""
    width, height = peg.size
    if not isinstance(path, Curve):
        return width + gap
    half, radius = (width + gap) / 2, path.radius
    if peg.shape == "circle":
        return 2 * radius * math.asin(half / radius) if half < radius else math.tau * radius
    return 2 * radius * math.atan2(half, radius - height / 2)  # Their inner corners meet first.


def _bricks(brick: Peg, path: Path, spacing: Spacing) -> list[Peg]:
    (usual, thickness), gap = brick.size, spacing.gap
    room = path.length + (0 if isinstance(path, Curve) and path.is_ring else gap)
    count = spacing.count or min(MAX_COUNT, round(room / (usual + gap)))
    length = room / max(1, count) - gap
    places = [path.at(length / 2 + (length + gap) * number) for number in range(count)]
    if length < 1:
        return []
    if not isinstance(path, Curve):
        straight = edits.new_peg(brick.kind, "rectangle", {"width": length, "height": thickness})
        return [edits.angled(edits.put(straight, at), angle) for at, angle in places]
    span = math.degrees(length / path.radius)
    if 2 * path.radius <= thickness + 1 or span < MIN_SIZE:
        return []
    x, y = map(edits.rounded, path.centre)
    curved = replace(edits.resized(brick, radius=path.radius, span=span), x=x, y=y)
    return [edits.angled(curved, angle) for _, angle in places]


def ends_of(brick: Peg) -> list[tuple[Point, float]]:
    """Each with the heading on which a slide would go on from it."""
    centre, angle = (brick.x, brick.y), brick.angle
    if brick.radius and brick.span:
        turns = [(angle + side * brick.span / 2, side) for side in (-1, 1)]
        return [(toward(centre, turn, brick.radius), turn + 90 * side) for turn, side in turns]
    if brick.shape == "rectangle":
        return [(toward(centre, angle + way, brick.size[0] / 2), angle + way) for way in (-90, 90)]
    return []
