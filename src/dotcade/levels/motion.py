"""How a peg moves."""

from typing import Annotated, Literal

from msgspec import Meta

from dotcade.levels.level import Part
from dotcade.levels.problems import LevelError

MAX_SIZE = 20_000
MAX_SECONDS = 3600
Place = Annotated[float, Meta(ge=-MAX_SIZE, le=MAX_SIZE)]
MotionType = Literal["slide", "orbit", "spin"]
_OWN_KEYS = {"slide": ("dx", "dy"), "orbit": ("x", "y", "swing", "upright"), "spin": ("swing",)}


class PegMotion(Part, frozen=True, kw_only=True, cache_hash=True):
    """Pegs whose motions are equal move together."""

    type: MotionType
    x: Place | None = None  # An orbit's centre.
    y: Place | None = None
    dx: Place = 0.0  # How far a slide goes each way.
    dy: Place = 0.0
    seconds: float  # Of a whole cycle.
    swing: float | None = None  # Degrees each way, instead of all round.
    phase: float = 0.0
    reverse: bool = False
    upright: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.seconds <= MAX_SECONDS:
            raise LevelError(
                f'seconds must be from 1 to {MAX_SECONDS:,}, and "reverse" goes backward'
            )
        if not 0 <= self.phase <= 1:
            raise LevelError("phase is a share of a cycle, from 0 to 1")
        if self.swing is not None and not 0 < self.swing <= 180:
            raise LevelError("swing must be above 0 and at most 180, or left out to go all round")
        own = _OWN_KEYS[self.type]
        for key in ("x", "y", "dx", "dy", "swing", "upright"):
            if getattr(self, key) and key not in own:
                raise LevelError(f"a motion of the type {self.type} takes no {key}")
        if self.type == "orbit" and (self.x is None or self.y is None):
            raise LevelError("an orbit needs the x and y of its centre")
        if self.type == "slide" and not (self.dx or self.dy):
            raise LevelError("a slide needs a dx or a dy, for how far it goes each way")
