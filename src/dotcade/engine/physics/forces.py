"""What accelerates a ball. Each has its own forces, which are summed at the start of a step."""

import inspect
import math
from collections.abc import Callable, Iterable
from typing import Final, SupportsFloat

from mypy_extensions import mypyc_attr

from dotcade.engine.geometry.points import Point
from dotcade.engine.physics.body import Body

# A snapshot holds no code, so it knows a field's function by its name here.
FORCES: Final[dict[str, Callable[..., Iterable[SupportsFloat]]]] = {}
_STRONGEST: Final = 1e6  # Along each axis. An inverse square has no limit of its own.


@mypyc_attr(acyclic=True)
class Force:
    """It never changes, so balls share it."""

    def on(self, body: Body) -> Point:
        """An acceleration, in units a second a second."""
        raise NotImplementedError

    def save(self) -> tuple[str | None, list[float]]:
        """What `load_force` takes."""
        raise NotImplementedError


@mypyc_attr(acyclic=True)
class Uniform(Force):
    """The same everywhere, as gravity and wind are."""

    def __init__(self, ax: float, ay: float) -> None:
        self._ax = _limited(ax)
        self._ay = _limited(ay)

    def on(self, body: Body) -> Point:
        return self._ax, self._ay

    def save(self) -> tuple[str | None, list[float]]:
        return None, [self._ax, self._ay]


@mypyc_attr(acyclic=True)
class Field(Force):
    """Any other force: `function(body, *numbers)`, where the function is in `FORCES`."""

    def __init__(
        self, function: Callable[..., Iterable[SupportsFloat]], *numbers: SupportsFloat
    ) -> None:
        names = [name for name, known in FORCES.items() if known == function]
        if not names:
            raise ValueError("put the function in FORCES first, so that the game can be saved")
        self._name = names[0]
        self._function = function
        self._numbers = [float(number) for number in numbers]
        if not all(map(math.isfinite, self._numbers)):
            raise ValueError(f"the numbers of the force {self._name!r} must be finite")

    def on(self, body: Body) -> Point:
        ax, ay = self._function(body, *self._numbers)
        return _limited(float(ax)), _limited(float(ay))

    def save(self) -> tuple[str | None, list[float]]:
        return self._name, self._numbers.copy()


def _limited(acceleration: float) -> float:
    if math.isnan(acceleration):
        raise ValueError("a force's acceleration is not a number")
    return float(max(-_STRONGEST, min(_STRONGEST, acceleration)))


def checked_forces(forces: object) -> tuple[Force, ...]:
    """Only what a snapshot can bring back."""
    if not isinstance(forces, tuple) or any(type(each) not in (Uniform, Field) for each in forces):
        raise TypeError("forces are a tuple, of which each is a Uniform or a Field")
    return forces


def load_force(name: str | None, numbers: list[float]) -> Force:
    if name is None:
        ax, ay = numbers
        return Uniform(ax, ay)
    if name not in FORCES:
        raise ValueError(f"the force {name!r:.40} is not in FORCES")
    try:
        inspect.signature(FORCES[name]).bind(None, *numbers)
    except TypeError:
        raise ValueError(f"the force {name!r} does not take {len(numbers)} numbers") from None
    return Field(FORCES[name], *numbers)
