"""Every kind of event that `Game.step` returns."""

from dotcade.engine.events import Event, Lost, Won
from dotcade.engine.maze.events import (
    BonusScored,
    FoodEaten,
    FruitEaten,
    GhostEaten,
    LifeLost,
    ModeChanged,
    PelletEaten,
    RoundStarted,
    RoundWon,
    Scored,
    Started,
)
from dotcade.games.classic.events import FruitAppeared, LifeGained, PlayerHurt
from dotcade.games.pegs.events import (
    BallCaught,
    BallDropped,
    BallLost,
    BallReturned,
    Bounced,
    PegLit,
    PegRemoved,
    PowerUsed,
    ShotEnded,
    ShotFired,
)
from dotcade.games.survival.events import LightningCharged, LightningStruck, TerritoryChanged

__all__ = [
    "BallCaught",
    "BallDropped",
    "BallLost",
    "BallReturned",
    "BonusScored",
    "Bounced",
    "Event",
    "FoodEaten",
    "FruitAppeared",
    "FruitEaten",
    "GhostEaten",
    "LifeGained",
    "LifeLost",
    "LightningCharged",
    "LightningStruck",
    "Lost",
    "ModeChanged",
    "PegLit",
    "PegRemoved",
    "PelletEaten",
    "PlayerHurt",
    "PowerUsed",
    "RoundStarted",
    "RoundWon",
    "Scored",
    "ShotEnded",
    "ShotFired",
    "Started",
    "TerritoryChanged",
    "Won",
]
