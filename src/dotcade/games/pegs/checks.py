"""What can be wrong with a board."""

import math
from collections.abc import Iterator
from itertools import pairwise

from dotcade.engine.geometry.points import Point, cos_sin
from dotcade.engine.physics.colliders import Circle, Collider, Polygon
from dotcade.engine.physics.grid import Grid
from dotcade.games.pegs.powers import POWERS
from dotcade.games.pegs.shapes import body_of
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.levels.board import BoardLevel, Peg
from dotcade.levels.problems import Problem, error, warning

_SAMPLES = 12


def check_board(level: BoardLevel, rules: dict[str, float]) -> Iterator[Problem]:
    if all(peg.kind != "orange" for peg in level.pegs):
        yield error("the board has no orange peg")
    bodies = [body_of(peg) for peg in level.pegs]
    blocks = [body for peg, body in zip(level.pegs, bodies, strict=True) if peg.kind == "block"]
    grid = Grid(blocks, level.width, level.height, 0) if blocks else None
    for number, peg in enumerate(level.pegs):
        body = bodies[number]
        if (
            body.top < 2 * CANNON_Y
            and body.separation(level.width / 2, CANNON_Y)[0] < rules["ball_radius"]
        ):
            yield error(f"{_name(number, peg)} covers the cannon", (peg.x, peg.y))
        for power in peg.powers:
            if power not in POWERS:
                known = ", ".join(POWERS)
                yield error(
                    f"{_name(number, peg)} has the power {power!r:.40}, not one of {known}",
                    (peg.x, peg.y),
                )
        if peg.powers and peg.kind == "block":
            yield error(
                f"{_name(number, peg)} has powers, but a block never lights", (peg.x, peg.y)
            )
        if body.right < 0 or body.left > level.width or body.bottom < 0 or body.top > level.height:
            yield warning(f"{_name(number, peg)} is off the board", (peg.x, peg.y))
        elif peg.kind == "orange" and _is_above_reach(peg, body, level, rules):
            yield warning(f"{_name(number, peg)} is above the cannon's reach", (peg.x, peg.y))
        elif peg.kind == "orange" and grid is not None and _is_buried(peg, body, grid):
            yield warning(f"{_name(number, peg)} is inside a block", (peg.x, peg.y))


def _name(number: int, peg: Peg) -> str:
    return f"the {peg.kind} peg at ({peg.x:g}, {peg.y:g}), pegs[{number}],"


def _rim(body: Collider) -> list[Point]:
    """Points all round its outline."""
    if isinstance(body, Circle):
        turns = [cos_sin(360 * step / _SAMPLES) for step in range(_SAMPLES)]
        return [(body.x + body.radius * cos, body.y + body.radius * sin) for cos, sin in turns]
    assert isinstance(body, Polygon)
    sides, shares = (
        pairwise([*body.corners, body.corners[0]]),
        [n / _SAMPLES for n in range(_SAMPLES)],
    )
    return [
        (x + (to_x - x) * s, y + (to_y - y) * s) for (x, y), (to_x, to_y) in sides for s in shares
    ]


def _is_buried(peg: Peg, body: Collider, blocks: Grid) -> bool:
    def is_covered(x: float, y: float) -> bool:
        return any(blocks.bodies[n].separation(x, y)[0] <= 0 for n in blocks.near(x, y, x, y))

    return is_covered(peg.x, peg.y) and all(is_covered(*point) for point in _rim(body))


def _is_above_reach(peg: Peg, body: Collider, level: BoardLevel, rules: dict[str, float]) -> bool:
    """Whether even a level shot has fallen below all of it by the time that it gets there."""
    centre, radius, speed = level.width / 2, rules["ball_radius"], rules["launch_speed"]

    def is_above(x: float, y: float) -> bool:
        reach = max(0.0, abs(x - centre) - radius)
        arriving = speed * speed + 2 * (rules["wind"] if x > centre else -rules["wind"]) * reach
        if arriving < 0:
            return True
        seconds = 2 * reach / (speed + math.sqrt(arriving))
        return y + radius < CANNON_Y + rules["gravity"] * seconds * seconds / 2

    return is_above(peg.x, peg.y) and all(is_above(*point) for point in _rim(body))
