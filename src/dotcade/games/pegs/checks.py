"""What can be wrong with a board."""

import math
from collections.abc import Iterator

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.physics.colliders import Collider
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.group import top_speed
from dotcade.engine.physics.motion import Bounds
from dotcade.games.pegs.powers import POWERS
from dotcade.games.pegs.shapes import body_at, moving_bodies
from dotcade.games.pegs.stage import CANNON_Y
from dotcade.levels.board import BoardLevel, Peg
from dotcade.levels.problems import Problem, error, warning

_MAX_SPEED = 1500  # Of any part of a peg, in units a second.
_MOMENTS = 48  # Of a cycle, at which a peg that moves is looked at.
_BURIED = "is inside a block"
_MAX_BURIED = 20  # Each is slow to find, and more would tell the maker nothing new.
_MAX_RIM_POINTS = 50
_MAX_STRIDES = 500
_LONG_WHILE = 97.0 * _MOMENTS  # In ticks, for a peg that stays still among others that move.


def check_board(level: BoardLevel, rules: dict[str, float]) -> Iterator[Problem]:
    if all(peg.kind != "orange" for peg in level.pegs):
        yield error("the board has no orange peg")
    pairs = list(zip(level.pegs, moving_bodies(level.pegs), strict=True))
    blocks = [body for peg, body in pairs if peg.kind == "block"]
    grid = Grid(blocks, level.width, level.height, 0) if blocks else None
    buried = 0
    for number, (peg, body) in enumerate(pairs):
        reach = body.bounds() if body.motion is None else body.motion.range_of(body.bounds())
        for words in _errors(peg, body, reach, level, rules):
            yield error(f"{_name(number, peg)} {words}", peg.middle)
        if words := _doubt(peg, body, reach, level, rules, grid if buried < _MAX_BURIED else None):
            buried += words == _BURIED
            yield warning(f"{_name(number, peg)} {words}", peg.middle)


def _errors(
    peg: Peg, body: Collider, reach: Bounds, level: BoardLevel, rules: dict[str, float]
) -> Iterator[str]:
    speed = 0 if body.motion is None else top_speed(body, body.motion) * TICKS_PER_SECOND
    if peg.motion is not None and speed > _MAX_SPEED:
        seconds = math.ceil(10 * peg.motion.seconds * speed / _MAX_SPEED) / 10
        yield (
            f"moves at {speed:,.0f} units a second, and the limit is {_MAX_SPEED:,}: "
            f"its motion needs {seconds:g} seconds or more"
        )
    elif reach[1] < 2 * CANNON_Y and _covers(body, level.width / 2, rules["ball_radius"]):
        yield "covers the cannon" if body.motion is None else "moves over the cannon"
    for power in peg.powers:
        if power not in POWERS:
            yield f"has the power {power!r:.40}, not one of {', '.join(POWERS)}"
    if peg.powers and peg.kind == "block":
        yield "has powers, but a block never lights"


def _doubt(
    peg: Peg,
    body: Collider,
    reach: Bounds,
    level: BoardLevel,
    rules: dict[str, float],
    blocks: Grid | None,
) -> str:
    left, top, right, bottom = reach
    if right < 0 or left > level.width or bottom < 0 or top > level.height:
        return "is off the board"
    if peg.kind != "orange":
        return ""
    if all(_is_above_reach(each, level, rules) for _, each in _as_it_moves(body, False)):
        return "is above the cannon's reach"
    if blocks is not None and _is_buried(body, blocks):
        return _BURIED
    return ""


def _as_it_moves(body: Collider, others_move: bool) -> Iterator[tuple[float, Collider]]:
    """Some moments, each with the body as it is then."""
    yield 0.0, body if body.motion is None else body_at(body, 0.0)
    if body.motion is not None or others_move:
        cycle = abs(body.motion.steps) if body.motion else _LONG_WHILE
        for moment in range(1, _MOMENTS):
            yield cycle * moment / _MOMENTS, body_at(body, cycle * moment / _MOMENTS)


def _covers(body: Collider, cannon_x: float, radius: float) -> bool:
    """At any moment. It strides through time, by as long as it needs to cross the gap."""
    if body.motion is None:
        return body.separation(cannon_x, CANNON_Y)[0] < radius
    time, speed = 0.0, max(1e-9, top_speed(body, body.motion))
    while time <= abs(body.motion.steps):
        gap = body.separation_at(time, cannon_x, CANNON_Y)[0] - radius
        if gap < 0:
            return True
        time += max(max(gap, radius) / speed, abs(body.motion.steps) / _MAX_STRIDES)
    return False


def _name(number: int, peg: Peg) -> str:
    x, y = peg.middle
    return f"the {peg.kind} peg at ({x:g}, {y:g}), pegs[{number}],"


def _is_buried(body: Collider, blocks: Grid) -> bool:
    cover = blocks.bodies[0]  # What covered the last point is tried first.

    def is_covered(time: float, x: float, y: float) -> bool:
        nonlocal cover
        if cover.separation_at(time, x, y)[0] <= 0:
            return True
        for number in blocks.near_at(time, x, y):
            cover = blocks.bodies[number]
            if cover.separation_at(time, x, y)[0] <= 0:
                return True
        return False

    for time, there in _as_it_moves(body, blocks.moves):
        if not is_covered(time, there.x, there.y):
            return False
        rim = there.rim()
        if not all(is_covered(time, *point) for point in rim[:: 1 + len(rim) // _MAX_RIM_POINTS]):
            return False
    return True


def _is_above_reach(body: Collider, level: BoardLevel, rules: dict[str, float]) -> bool:
    """Whether even a level shot has fallen below all of it by the time that it gets there."""
    centre, radius, speed = level.width / 2, rules["ball_radius"], rules["launch_speed"]

    def is_above(x: float, y: float) -> bool:
        reach = max(0.0, abs(x - centre) - radius)
        arriving = speed * speed + 2 * (rules["wind"] if x > centre else -rules["wind"]) * reach
        if arriving < 0:
            return True
        seconds = 2 * reach / (speed + math.sqrt(arriving))
        return y + radius < CANNON_Y + rules["gravity"] * seconds * seconds / 2

    return is_above(body.x, body.y) and all(is_above(*point) for point in body.rim())
