"""Observations for learning: a game's state as an array."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dotcade.engine.game import Game


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Keeps one array for a number of games, and patches it as they change.

    It has a slot for each seat of each game, in that order.
    """

    def __init__(self, shape: list[int], high: float, dtype: str) -> None:
        self.shape = shape  # Of one slot.
        self.high = high
        self.dtype = dtype
        self.form = shape  # Games can share an observer if theirs would have the same.

    def buffer(self) -> object:
        """The live array, by the buffer protocol."""
        raise NotImplementedError

    def start(self, slot: i64, game: Game) -> None:
        """A slot has another game."""
        self.update(slot, game)

    def update(self, slot: i64, game: Game) -> None:
        """A slot's game has moved on."""
        raise NotImplementedError


def seat_in(slot: i64, game: Game) -> i64:
    if game.seats == 1:
        return 0
    return slot % game.seats


def bytes_of(bits: i64) -> i64:
    """A word that has a byte for each of the lowest seven bits."""
    return (bits & 127) * 0x40810204081 & 0x01010101010101


def put_nibble(words: vec[i64], first_word: i64, byte: i64, value: i64) -> None:
    """Set a byte that is below 16, counting from a word's lowest."""
    at, shift = first_word + (byte >> 3), 8 * (byte & 7)
    words[at] = words[at] & ~(15 << shift) | value << shift
