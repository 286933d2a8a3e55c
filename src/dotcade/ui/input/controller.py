"""What turns a person's input into a game's commands."""

from abc import ABC, abstractmethod

from dotcade.engine.game import Command
from dotcade.games.setup import Setup
from dotcade.matches.match import Match
from dotcade.render.layout import Box
from dotcade.ui.input.events import Pointer
from dotcade.ui.input.keys import Bindings
from dotcade.ui.widgets.plain import Widget


class Controller(ABC):
    def __init__(self, match: Match, bindings: Bindings) -> None:
        self.match = match
        self.bindings = bindings

    @abstractmethod
    def act(self, action: str, down: bool, running: bool) -> bool:
        """Take an action's key going down or up, and say whether it was used.

        `running` is false during a count-in, and while the picture is held.
        """

    @abstractmethod
    def commands(self) -> list[Command]:
        """For the next tick, one for each seat."""

    def point(self, pointer: Pointer) -> None:  # noqa: B027
        """Its place is in the board's units."""

    def update(self, seconds: float) -> None:  # noqa: B027
        pass

    def release_keys(self) -> None:  # noqa: B027
        """Forget held keys, whose release may have gone to another screen."""

    def counts_in(self) -> bool:
        """Whether play would otherwise go on at once, with no time to get ready."""
        return False

    def aim(self) -> int | None:
        """The command that is being lined up, for the painter to show."""
        return None

    def pace(self) -> float:
        return 1.0

    def hints(self) -> list[str]:
        """For the side panel."""
        return []

    def prompt(self) -> str:
        """For the middle of the board."""
        return ""

    @staticmethod
    def card(area: Box, setup: Setup, bindings: Bindings) -> list[Widget]:
        """The main controls, for the card that explains the game."""
        return []
