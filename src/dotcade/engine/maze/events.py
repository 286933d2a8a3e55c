"""What can happen in either maze game. `player` and `ghost` are indices, from 0."""

from dotcade.engine.events import Event


class Started(Event, frozen=True):
    """A player's first direction set everything moving."""


class Scored(Event, frozen=True):
    """Base of the events that change a player's score, by `points`, on the tile `x`, `y`."""

    player: int
    x: int
    y: int
    points: int


class FoodEaten(Scored, frozen=True):
    """A player ate food."""


class FruitEaten(Scored, frozen=True):
    """A player ate fruit."""


class PelletEaten(Scored, frozen=True):
    """A player ate a power pellet."""


class GhostEaten(Scored, frozen=True):
    """A player ate a frightened ghost."""

    ghost: int


class ModeChanged(Event, frozen=True):
    """A ghost went into another mode."""

    ghost: int
    mode: str
