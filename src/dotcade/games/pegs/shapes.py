"""Between a peg as a level has it, its body, and the stored form of that."""

import math
from typing import Any, Final

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.engine.physics.arc import Arc
from dotcade.engine.physics.colliders import Circle, Collider, Polygon, Rectangle, Triangle, Wall
from dotcade.engine.physics.motion import Motion, Ride, Slide, Turn, placed
from dotcade.levels.board import MAX_SIZE, MIN_SIZE, Peg, PegKind
from dotcade.levels.motion import PegMotion

# Each one's class, and what its numbers after x and y are called. A peg's last is its angle.
_SHAPES: Final[dict[str, tuple[Any, tuple[str, ...]]]] = {
    "circle": (Circle, ("radius", "angle")),
    "rectangle": (Rectangle, ("width", "height", "angle")),
    "triangle": (Triangle, ("width", "height", "angle")),
    "arc": (Arc, ("radius", "thickness", "span", "angle")),
    "wall": (Wall, ("nx", "ny")),
}


def body_of(peg: Peg) -> Collider:
    """At rest."""
    width, height = peg.size
    if peg.shape == "circle":
        return Circle(peg.x, peg.y, width / 2, peg.angle)
    if peg.shape == "triangle":
        return Triangle(peg.x, peg.y, width, height, peg.angle)
    if peg.radius and peg.span:
        return Arc(peg.x, peg.y, peg.radius, height, peg.span, peg.angle)
    return Rectangle(peg.x, peg.y, width, height, peg.angle)


def moving_bodies(pegs: tuple[Peg, ...]) -> list[Collider]:
    """Pegs that move as one share their `Motion`."""
    bodies = [body_of(peg) for peg in pegs]
    shared: dict[object, Motion] = {}
    for peg, body in zip(pegs, bodies, strict=True):
        given = peg.motion
        if given is not None:
            key = (given, peg.x, peg.y) if given.type == "spin" or given.upright else given
            if key not in shared:
                shared[key] = _motion_of(given, peg.x, peg.y)
            body.motion = shared[key]
    return bodies


def _motion_of(given: PegMotion, x: float, y: float) -> Motion:
    steps = given.seconds * (-TICKS_PER_SECOND if given.reverse else TICKS_PER_SECOND)
    if given.type == "slide":
        return Slide(steps, given.phase, given.dx, given.dy)
    if given.type == "spin":
        return Turn(steps, given.phase, x, y, given.swing or 0.0)
    turn = Turn(steps, given.phase, given.x or 0.0, given.y or 0.0, given.swing or 0.0)
    return Ride(turn, x, y) if given.upright else turn


def body_at(body: Collider, time: float) -> Collider:
    """A copy that stands where this one is at a tick, and has its velocity."""
    shape, numbers = save_body(body)
    motion = body.motion
    if motion is not None:
        numbers[0], numbers[1] = placed(motion.pose(time), numbers[0], numbers[1])
        numbers[-1] = (numbers[-1] + motion.degrees(time)) % 360
    copy: Collider = _SHAPES[shape][0](*numbers)
    if motion is not None:
        vx, vy = motion.velocity(time, copy.x, copy.y)
        copy.vx, copy.vy = vx * TICKS_PER_SECOND, vy * TICKS_PER_SECOND
    return copy


def peg_of(body: Collider, kind: PegKind, powers: tuple[str, ...], motion: PegMotion | None) -> Peg:
    shape, numbers = save_body(body)
    keys: dict[str, Any] = dict(zip(("x", "y", *_SHAPES[shape][1]), numbers, strict=True))
    keys["shape"] = shape
    return Peg(kind=kind, powers=powers, motion=motion, **keys)


def save_body(body: Collider) -> tuple[str, list[float]]:
    """Its shape, and the numbers that make one."""
    if isinstance(body, Circle):
        return "circle", [body.x, body.y, body.radius, body.angle]
    if isinstance(body, Wall):
        return "wall", [body.x, body.y, body.nx, body.ny]
    if isinstance(body, Arc):
        sizes = [body.radius, body.thickness, body.span]
        return "arc", [body.centre_x, body.centre_y, *sizes, body.angle]
    assert isinstance(body, Polygon)
    shape = "triangle" if isinstance(body, Triangle) else "rectangle"
    return shape, [body.x, body.y, body.width, body.height, body.angle]


def load_body(shape: str, numbers: list[float]) -> Collider:
    """Raises ValueError unless it is within the limits of a level's."""
    for number in numbers:
        if not -MAX_SIZE <= number <= MAX_SIZE:
            raise ValueError(f"a body's numbers must be within ±{MAX_SIZE:,}, not {number}")
    if shape not in _SHAPES or len(numbers) != 2 + len(_SHAPES[shape][1]):
        raise ValueError(f"there is no shape {shape!r:.40} of {len(numbers)} numbers")
    if shape == "wall":
        if abs(math.hypot(numbers[2], numbers[3]) - 1) > 1e-9:
            raise ValueError("a wall's normal must have a length of 1")
    elif min(numbers[2:-1]) < MIN_SIZE:
        raise ValueError(f"a body's size must be at least {MIN_SIZE}")
    elif shape == "arc" and (numbers[3] >= 2 * numbers[2] or numbers[4] > 360):
        raise ValueError("an arc must be thinner than twice its radius, and span 360° at most")
    body: Collider = _SHAPES[shape][0](*[float(number) for number in numbers])
    return body
