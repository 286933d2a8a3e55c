"""What every game's X-ray does."""

from abc import ABC, abstractmethod
from typing import Any

from dotcade.render.xray.pen import Pen
from dotcade.render.xray.switches import Switches


class Overlay(ABC):
    """`under` is drawn before the actors, and `over` after them."""

    def __init__(self, painter: Any) -> None:
        self.painter = painter

    @abstractmethod
    def under(self, pen: Pen, switches: Switches) -> None: ...

    @abstractmethod
    def over(self, pen: Pen, switches: Switches, time: float) -> None: ...
