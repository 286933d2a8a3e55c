"""Every kind of event that `Game.step` returns."""

from dotcade.engine.events import Event, Lost, Won
from dotcade.engine.maze.events import (
    FoodEaten,
    FruitEaten,
    GhostEaten,
    ModeChanged,
    PelletEaten,
    Scored,
    Started,
)
from dotcade.games.classic.events import PlayerHurt
from dotcade.games.survival.events import (
    LifeLost,
    LightningStruck,
    RoundStarted,
    RoundWon,
    TerritoryChanged,
)

__all__ = [
    "Event",
    "FoodEaten",
    "FruitEaten",
    "GhostEaten",
    "LifeLost",
    "LightningStruck",
    "Lost",
    "ModeChanged",
    "PelletEaten",
    "PlayerHurt",
    "RoundStarted",
    "RoundWon",
    "Scored",
    "Started",
    "TerritoryChanged",
    "Won",
]
