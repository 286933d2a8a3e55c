"""What the entities of Pegs are made of, beside their bodies."""

from typing import Annotated

from msgspec import Meta

from dotcade.engine.component import Component
from dotcade.levels.board import MAX_SIZE, PegKind


class Look(Component, frozen=True):
    """The kind that a peg is shown and observed as."""

    kind: PegKind


class Lights(Component, frozen=True):
    """The peg lights when hit, and scores. Without this it is a block."""

    points: Annotated[int, Meta(ge=-(2**31), le=2**31)]


class Lit(Component, frozen=True):
    """The peg has been hit. It keeps this once it has left the board."""


class MustBeCleared(Component, frozen=True):
    """The game is won when every such peg is lit."""


class Powers(Component, frozen=True):
    """The names of what a peg does when it lights."""

    names: tuple[str, ...]


class Catches(Component, frozen=True):
    """The bucket gives back a ball that drops within this width."""

    width: Annotated[float, Meta(gt=0, le=MAX_SIZE)]


class Sweeps(Component, frozen=True):
    """The bucket goes there and back in this many ticks. Without this it stays in the middle."""

    ticks: Annotated[int, Meta(ge=1, le=2**31)]


# The built-in powers' state. It is here because compiling would erase its annotations.


class Returns(Component, frozen=True):
    """How many more times a ball comes in again at the top."""

    times: Annotated[int, Meta(ge=1, le=2**40)]


class GuidedShots(Component, frozen=True):
    """How many more of the cannon's shots have a long guide."""

    left: Annotated[int, Meta(ge=1, le=2**40)]


COMPONENTS: tuple[type[Component], ...] = (
    Look,
    Lights,
    Lit,
    MustBeCleared,
    Powers,
    Catches,
    Sweeps,
)
