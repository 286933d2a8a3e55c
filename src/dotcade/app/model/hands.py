"""What turns a person's input into a game's commands."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from dotcade.app.model.inputs import Pointer
from dotcade.app.model.show import Show
from dotcade.engine.game import Command

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade


class Hands(ABC):
    counts_in = False

    def __init__(self, arcade: "Arcade", show: Show) -> None:
        self.arcade = arcade
        self.show = show

    @abstractmethod
    def act(self, action: str, down: bool, running: bool) -> bool:
        """Take an action's key going down or up, and say whether it was used."""

    @abstractmethod
    def commands(self) -> list[Command]:
        """For the next tick."""

    @abstractmethod
    def hints(self) -> list[str]:
        """For the side panel."""

    def prompt(self) -> str:
        """For the middle of the board."""
        return ""

    def pace(self) -> float:
        return 1.0

    def point(self, pointer: Pointer) -> None:  # noqa: B027
        pass

    def update(self, seconds: float) -> None:  # noqa: B027
        pass

    def let_go(self) -> None:  # noqa: B027
        """Forget held keys, whose release may have gone to another screen."""
