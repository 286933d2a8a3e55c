"""What a peg's power is."""

from collections.abc import Callable
from typing import Any, ClassVar

from mypy_extensions import mypyc_attr

from dotcade.engine.component import Component


@mypyc_attr(allow_interpreted_subclasses=True)
class Power:
    """One object serves every game, so its state goes in components, which are copied and saved.

    Each hook is given the `Pegs` game, and its balls and pegs as entities.
    """

    description: ClassVar[str] = ""  # With one, the start menu offers it for the green pegs.
    components: ClassVar[tuple[type[Component], ...]] = ()  # The types of its own that it sets.

    def lit(self, game: Any, ball: Any, peg: Any) -> None:
        """A peg that has this power has been lit."""

    # The rest are called in every game whose board has the power, used yet or not.

    def fired(self, game: Any, ball: Any) -> None:
        """A shot has left the cannon."""

    def dropped(self, game: Any, ball: Any, caught: bool) -> None:
        """A ball has dropped out at the bottom, into the bucket or not."""

    def shot_ended(self, game: Any) -> None:
        """No ball is in play, and the game is about to be judged."""

    def describe(self, game: Any) -> dict[str, object]:
        """What it adds to the game's `describe()`."""
        return {}


type LitHook = Callable[[Any, Any, Any], object]


class _OnlyLit(Power):
    def __init__(self, function: LitHook) -> None:
        self._function = function

    def lit(self, game: Any, ball: Any, peg: Any) -> None:
        self._function(game, ball, peg)


def as_power(power: object) -> Power:
    """A plain function is a power with only the `lit` hook."""
    if isinstance(power, Power):
        return power
    if isinstance(power, type) or not callable(power):
        raise TypeError(f"a power is an instance of Power, or a function, not {power!r}")
    return _OnlyLit(power)
