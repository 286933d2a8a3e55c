"""What can happen only in Classic."""

from dotcade.engine.events import Event
from dotcade.engine.maze.events import Scored


class PlayerHurt(Scored, frozen=True):
    """A player touched a chasing or scattering ghost."""

    marked = True
    ghost: int = 0


class FruitAppeared(Event, frozen=True):
    """In Arcade mode, fruit that is worth `points` appeared on the tile `x`, `y`."""

    x: int
    y: int
    points: int


class LifeGained(Event, frozen=True):
    """In Arcade mode, a player's score earned another life."""

    marked = True
    player: int
