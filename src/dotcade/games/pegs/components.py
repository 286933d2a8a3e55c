"""What pegs are made of."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.entity import Entity
from dotcade.engine.physics.bodies import Body, Circle, turned
from dotcade.levels.board import Peg

PEG_POINTS: Final = 100
ORANGE_POINTS: Final = 150


class Look:
    """Where a peg is, and the kind that it is shown as."""

    def __init__(self, kind: str, x: float, y: float) -> None:
        self.kind = kind
        self.x = x
        self.y = y


class Lights:
    """It lights when hit, and scores. Without this it is a block."""

    def __init__(self, points: i64) -> None:
        self.points = points


class MustBeCleared:
    pass


class Powers:
    """The names of what it does when it lights."""

    def __init__(self, names: list[str]) -> None:
        self.names = names


def entity_of(peg: Peg, kind: str, green_power: str) -> Entity:
    parts: list[object] = [Look(kind, peg.x, peg.y)]
    if kind != "block":
        parts.append(Lights(ORANGE_POINTS if kind == "orange" else PEG_POINTS))
    if kind == "orange":
        parts.append(MustBeCleared())
    own = [green_power] if kind == "power" else [kind] if kind in ("spooky", "kaboom") else []
    if own or peg.powers:
        parts.append(Powers(list(dict.fromkeys([*own, *peg.powers]))))
    return Entity(*parts)


def body_of(peg: Peg) -> Body:
    width, height = peg.size
    x, y = width / 2, height / 2
    if peg.shape == "circle":
        return Circle(peg.x, peg.y, x)
    top = [(0.0, -y)] if peg.shape == "triangle" else [(-x, -y), (x, -y)]
    return turned(peg.x, peg.y, peg.angle, [*top, (x, y), (-x, y)])
