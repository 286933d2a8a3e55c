"""What can happen only in Survival."""

from dotcade.engine.events import Event
from dotcade.engine.maze.events import Scored


class LightningStruck(Scored, frozen=True):
    """The player paid for chain lightning, which struck two ghosts."""

    ghosts: tuple[int, int]


class TerritoryChanged(Event, frozen=True):
    """The player came into the ghosts' territory, or left it."""

    inside: bool


class LifeLost(Event, frozen=True):
    """A ghost caught the player on the tile `x`, `y`."""

    x: int
    y: int
    lives_left: int


class RoundWon(Event, frozen=True):
    """The last item was eaten."""

    round: int


class RoundStarted(Event, frozen=True):
    """The maze refilled for another round."""

    round: int
