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

__all__ = [
    "Event",
    "FoodEaten",
    "FruitEaten",
    "GhostEaten",
    "Lost",
    "ModeChanged",
    "PelletEaten",
    "PlayerHurt",
    "Scored",
    "Started",
    "Won",
]
