"""What a game knows of the level and options that it was started from."""

from typing import Any, Protocol


class GameSetup(Protocol):
    rules: dict[str, float]
    options: dict[str, Any]
    rules_version: int
    for_bots: bool  # Whether users' bots are handed its games, and so may have changed anything.
    fingerprint: str  # A hash of everything but the seed that decides how the game plays.

    def start(self, seed: int = 0) -> Any:
        """Another game from the same level and options."""
