"""What accelerates a ball. A world sums its forces at the start of each step."""

from collections.abc import Callable, Iterable
from typing import SupportsFloat

from mypy_extensions import mypyc_attr

from dotcade.engine.physics.ball import Ball


@mypyc_attr(acyclic=True)
class Force:
    def on(self, ball: Ball) -> tuple[float, float]:
        """An acceleration, in units a second a second."""
        raise NotImplementedError


@mypyc_attr(acyclic=True)
class Uniform(Force):
    """The same everywhere, as gravity and wind are."""

    def __init__(self, ax: float, ay: float) -> None:
        self.ax = ax
        self.ay = ay

    def on(self, ball: Ball) -> tuple[float, float]:
        return self.ax, self.ay


@mypyc_attr(acyclic=True)
class Field(Force):
    """Any other force, as a function: compiled classes cannot be subclassed from outside."""

    def __init__(self, function: Callable[[Ball], Iterable[SupportsFloat]]) -> None:
        self._function = function

    def on(self, ball: Ball) -> tuple[float, float]:
        ax, ay = self._function(ball)
        return float(ax), float(ay)
