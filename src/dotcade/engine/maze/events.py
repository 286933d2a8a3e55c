"""What can happen in either maze game. `player` is a seat, and `ghost` an index, from 0."""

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

    marked = True


class PelletEaten(Scored, frozen=True):
    """A player ate a power pellet."""

    marked = True


class GhostEaten(Scored, frozen=True):
    """A player ate a frightened ghost."""

    marked = True

    ghost: int


class BonusScored(Scored, frozen=True):
    """In Arcade mode, a maze was cleared quickly or with no life lost, or Versus paid a catch."""

    source: str


class ModeChanged(Event, frozen=True):
    """A ghost went into another mode."""

    ghost: int
    mode: str


class LifeLost(Event, frozen=True):
    """A ghost caught a player on the tile `x`, `y`."""

    marked = True

    x: int
    y: int
    lives_left: int
    player: int = 0
    ghost: int = 0


class RoundWon(Event, frozen=True):
    """The last item was eaten."""

    marked = True

    round: int


class RoundStarted(Event, frozen=True):
    """The maze refilled, or gave way to the next."""

    round: int
