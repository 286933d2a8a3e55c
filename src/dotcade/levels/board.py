"""A board of pegs."""

import math
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, ValidationError, convert

from dotcade.engine.geometry.points import Point, rotated
from dotcade.levels.level import Level, Part, with_choices
from dotcade.levels.motion import MAX_SIZE as MAX_SIZE
from dotcade.levels.motion import MotionType, PegMotion, Place
from dotcade.levels.problems import LevelError, enforce_limit

MAX_PEGS = 5000
MIN_UNITS, MAX_UNITS = 100, 10_000
MIN_SIZE = 0.1
DEFAULT_RADIUS, DEFAULT_THICKNESS = 12.0, 20.0

PegKind = Literal["blue", "orange", "spooky", "kaboom", "power", "block"]
Shape = Literal["circle", "rectangle", "triangle", "arc"]
_CHOICES = {"kind": get_args(PegKind), "shape": get_args(Shape)}
_MOTION_CHOICES = {"type": get_args(MotionType)}
Size = Annotated[float, Meta(ge=MIN_SIZE, le=MAX_SIZE)]


class Peg(Part, frozen=True, kw_only=True, cache_hash=True):
    """`x` and `y` are the centre of the unturned bounding box, and `angle` is clockwise.

    For an arc they are the centre of its ring, which `angle` turns it about.
    """

    kind: PegKind
    shape: Shape = "circle"
    x: Place
    y: Place
    radius: Size | None = None
    width: Size | None = None
    height: Size | None = None
    thickness: Size | None = None
    span: Annotated[float, Meta(ge=0.1, le=360)] | None = None
    angle: Annotated[float, Meta(ge=-3600, le=3600)] = 0.0
    powers: tuple[str, ...] = ()
    motion: PegMotion | None = None

    def __post_init__(self) -> None:
        if self.shape == "arc":
            if self.width or self.height:
                raise LevelError("an arc takes a span and a thickness, and no width or height")
            if not self.span:
                raise LevelError(
                    "an arc needs a span, which is the degrees of a ring that it covers"
                )
            if not self.radius:
                raise LevelError("an arc needs the radius of its ring")
            if self.size[1] >= 2 * self.radius:
                raise LevelError("an arc's thickness must be less than twice its radius")
            return
        if self.thickness or self.span:
            raise LevelError('a thickness and a span go with "shape": "arc"')
        if self.shape == "circle" and (self.width or self.height):
            raise LevelError("a circle takes a radius: give a shape with a width and height")
        if self.shape != "circle" and (self.radius or not (self.width and self.height)):
            raise LevelError(f"a {self.shape} takes a width and a height, and no radius")

    @property
    def size(self) -> tuple[float, float]:
        """An arc's is its length and its thickness."""
        if self.radius and self.span:
            return self.radius * math.radians(self.span), self.thickness or DEFAULT_THICKNESS
        diameter = 2 * (self.radius or DEFAULT_RADIUS)
        return self.width or diameter, self.height or diameter

    @property
    def middle(self) -> Point:
        if self.radius and self.span:
            return rotated([(0.0, -self.radius)], self.angle, self.x, self.y)[0]
        return self.x, self.y


class BoardLevel(Level, frozen=True, kw_only=True):
    shorthands = ("motions",)
    width: float = 1000.0
    height: float = 800.0
    pegs: tuple[Peg, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        enforce_limit(len(self.pegs), MAX_PEGS, "pegs")
        if not all(MIN_UNITS <= side <= MAX_UNITS for side in (self.width, self.height)):
            raise LevelError(
                f"a board of {self.width:g}x{self.height:g} units is outside the limits of "
                f"{MIN_UNITS}x{MIN_UNITS} to {MAX_UNITS:,}x{MAX_UNITS:,}"
            )

    @classmethod
    def tidied(cls, data: dict[str, Any]) -> dict[str, Any]:
        data = super().tidied(data)
        if not isinstance(pegs := data.get("pegs"), list):
            return data
        named = data.pop("motions", {})
        if not isinstance(named, dict):
            raise LevelError('"motions" is an object, in { }, with a motion for each name')
        named = {name: _checked_motion(motion, name) for name, motion in named.items()}
        return {**data, "pegs": [_tidy(peg, named, f"pegs[{n}].") for n, peg in enumerate(pegs)]}


def _tidy(peg: Any, named: dict[str, Any], path: str) -> Any:
    peg = with_choices(peg, _CHOICES, path)
    if not isinstance(peg, dict) or (motion := peg.get("motion")) is None:
        return peg
    if isinstance(motion, dict):
        return {**peg, "motion": with_choices(motion, _MOTION_CHOICES, f"{path}motion.")}
    if not isinstance(motion, str) or motion not in named:
        names = ", ".join(named) or "none"
        raise LevelError(
            f"{path}motion is {motion!r:.40}, and must be one object, in {{ }}, "
            f'or a name in "motions", which has {names:.200}'
        )
    return {**peg, "motion": named[motion]}


def _checked_motion(motion: Any, name: str) -> Any:
    """Whether or not a peg uses it."""
    path = f"motions.{name:.40}"
    motion = with_choices(motion, _MOTION_CHOICES, f"{path}.")
    try:
        convert(motion, PegMotion)
    except (ValidationError, UnicodeEncodeError) as cause:
        raise LevelError(f"in {path}: {str(cause).replace('`$.', '`')}") from None
    return motion
