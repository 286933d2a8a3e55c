"""Observations for learning: a game's state as an array."""

from mypy_extensions import i64, mypyc_attr

from dotcade.engine.game import Game


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Keeps one array for a number of games, each in a slot, and patches it as they change."""

    def __init__(self, shape: list[int], high: float, dtype: str) -> None:
        self.shape = shape  # Of one slot.
        self.high = high
        self.dtype = dtype

    def buffer(self) -> object:
        """The live array, by the buffer protocol."""
        raise NotImplementedError

    def start(self, slot: i64, game: Game) -> None:
        """A slot has another game."""
        self.update(slot, game)

    def update(self, slot: i64, game: Game) -> None:
        """A slot's game has moved on."""
        raise NotImplementedError
