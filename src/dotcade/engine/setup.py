"""What a game knows of the level and options it was started from."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from dotcade.engine.game import Game


class GameSetup(Protocol):
    @property
    def fingerprint(self) -> str:
        """A hash of everything but the seed that decides how the game plays."""

    @property
    def rules_version(self) -> int:
        """Of this kind of game's rules."""

    def start(self, seed: int = 0) -> "Game":
        """Another game from the same level and options."""
