"""Between a peg as a level has it, its body, and the stored form of that."""

import math
from typing import Any, Final

from dotcade.engine.physics.colliders import Circle, Collider, Polygon, Rectangle, Triangle, Wall
from dotcade.levels.board import MAX_SIZE, MIN_SIZE, Peg, PegKind

_SHAPES: Final[dict[str, Any]] = {
    "circle": Circle,
    "rectangle": Rectangle,
    "triangle": Triangle,
    "wall": Wall,
}


def body_of(peg: Peg) -> Collider:
    width, height = peg.size
    if peg.shape == "circle":
        return Circle(peg.x, peg.y, width / 2, peg.angle)
    if peg.shape == "triangle":
        return Triangle(peg.x, peg.y, width, height, peg.angle)
    return Rectangle(peg.x, peg.y, width, height, peg.angle)


def peg_of(body: Collider, kind: PegKind, powers: tuple[str, ...]) -> Peg:
    if isinstance(body, Circle):
        return Peg(
            kind=kind, x=body.x, y=body.y, radius=body.radius, angle=body.angle, powers=powers
        )
    assert isinstance(body, Polygon)
    return Peg(
        kind=kind,
        shape="triangle" if isinstance(body, Triangle) else "rectangle",
        x=body.x,
        y=body.y,
        width=body.width,
        height=body.height,
        angle=body.angle,
        powers=powers,
    )


def save_body(body: Collider) -> tuple[str, list[float]]:
    """Its shape, and the numbers that make one."""
    if isinstance(body, Circle):
        return "circle", [body.x, body.y, body.radius, body.angle]
    if isinstance(body, Wall):
        return "wall", [body.x, body.y, body.nx, body.ny]
    assert isinstance(body, Polygon)
    shape = "triangle" if isinstance(body, Triangle) else "rectangle"
    return shape, [body.x, body.y, body.width, body.height, body.angle]


def load_body(shape: str, numbers: list[float]) -> Collider:
    """Raises ValueError unless it is within the limits of a level's."""
    for number in numbers:
        if not -MAX_SIZE <= number <= MAX_SIZE:
            raise ValueError(f"a body's numbers must be within ±{MAX_SIZE:,}, not {number}")
    if shape not in _SHAPES or len(numbers) != (4 if shape in ("circle", "wall") else 5):
        raise ValueError(f"there is no shape {shape!r:.40} of {len(numbers)} numbers")
    if shape == "wall":
        if abs(math.hypot(numbers[2], numbers[3]) - 1) > 1e-9:
            raise ValueError("a wall's normal must have a length of 1")
    elif min(numbers[2:-1]) < MIN_SIZE:
        raise ValueError(f"a body's size must be at least {MIN_SIZE}")
    body: Collider = _SHAPES[shape](*[float(number) for number in numbers])
    return body


def copy_of(body: Collider) -> Collider:
    if isinstance(body, Circle):
        return Circle(body.x, body.y, body.radius, body.angle)
    shape, numbers = save_body(body)
    return load_body(shape, numbers)
