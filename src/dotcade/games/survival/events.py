"""What can happen only in Survival."""

from dotcade.engine.events import Event
from dotcade.engine.maze.events import Scored


class LightningStruck(Scored, frozen=True):
    """The player called chain lightning, which struck two ghosts."""

    marked = True

    ghosts: tuple[int, int]


class LightningCharged(Event, frozen=True):
    """In Arcade mode, the player has eaten enough to call lightning."""


class TerritoryChanged(Event, frozen=True):
    """The player came into the ghosts' territory, or left it."""

    inside: bool
