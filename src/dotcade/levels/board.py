"""A board of pegs."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from dotcade.levels.level import Level, Part, choice_of
from dotcade.levels.problems import LevelError, enforce_limit

MAX_PEGS = 5000
MIN_UNITS, MAX_UNITS = 100, 10_000
MIN_SIZE, MAX_SIZE = 0.1, 20_000
DEFAULT_RADIUS = 12.0

PegKind = Literal["blue", "orange", "spooky", "kaboom", "power", "block"]
Shape = Literal["circle", "rectangle", "triangle"]
_CHOICES = {"kind": get_args(PegKind), "shape": get_args(Shape)}
Place = Annotated[float, Meta(ge=-MAX_SIZE, le=MAX_SIZE)]
Size = Annotated[float, Meta(ge=MIN_SIZE, le=MAX_SIZE)]


class Peg(Part, frozen=True, kw_only=True, cache_hash=True):
    """`x` and `y` are the centre of the unturned bounding box, and `angle` is clockwise."""

    kind: PegKind
    shape: Shape = "circle"
    x: Place
    y: Place
    radius: Size | None = None
    width: Size | None = None
    height: Size | None = None
    angle: Annotated[float, Meta(ge=-3600, le=3600)] = 0.0
    powers: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.shape == "circle" and (self.width or self.height):
            raise LevelError("a circle takes a radius: give a shape with a width and height")
        if self.shape != "circle" and (self.radius or not (self.width and self.height)):
            raise LevelError(f"a {self.shape} takes a width and a height, and no radius")

    @property
    def size(self) -> tuple[float, float]:
        diameter = 2 * (self.radius or DEFAULT_RADIUS)
        return self.width or diameter, self.height or diameter


class BoardLevel(Level, frozen=True, kw_only=True):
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
        if not isinstance(pegs := data.get("pegs"), list):
            return data
        return {**data, "pegs": [_with_choices(peg, number) for number, peg in enumerate(pegs)]}


def _with_choices(peg: Any, number: int) -> Any:
    for key, choices in _CHOICES.items():
        if isinstance(peg, dict) and key in peg and peg[key] not in choices:
            peg = {**peg, key: choice_of(peg[key], choices, f"pegs[{number}].{key}")}
    return peg
