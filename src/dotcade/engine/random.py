"""The seeded generator of all of a game's random numbers."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

_LOW: Final = 0xFFFFFFFF
# Below 2**31, so no product overflows and the compiled and interpreted builds agree.
_MULTIPLIER: Final = 2083801278
_MAX_COUNT: Final = 1 << 31
_SEEDS: Final = 0x1FFFFFFFFFFFFFFF


def _scramble(bits: i64) -> i64:
    bits = ((bits >> 16 ^ bits) * 0x45D9F3B) & _LOW
    bits = ((bits >> 16 ^ bits) * 0x45D9F3B) & _LOW
    return bits >> 16 ^ bits


@mypyc_attr(acyclic=True)
class Random:
    """A multiply-with-carry generator: 32 bits of value under 31 bits of carry."""

    def __init__(self, seed: int) -> None:
        self.state: i64 = _first_state(seed)

    def reseed(self, seed: int) -> None:
        self.state = _first_state(seed)

    def below(self, count: i64) -> i64:
        """One of 0 to `count` - 1."""
        if not 0 <= count <= _MAX_COUNT:
            raise ValueError(f"the count must be from 0 to 2**31, not {count}")
        self.state = _MULTIPLIER * (self.state & _LOW) + (self.state >> 32)
        return ((self.state & _LOW) * count) >> 32

    def shuffled[T](self, items: list[T]) -> list[T]:
        mixed = list(items)
        for last in range(len(mixed) - 1, 0, -1):
            other = int(self.below(last + 1))
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed


def _first_state(seed: int) -> i64:
    folded: i64 = seed % _SEEDS
    value = _scramble((folded + 0x9E3779B9) & _LOW)
    # The carry is kept from 0 and from the multiplier, where the generator would stand still.
    carry = (_scramble(value ^ folded >> 32) >> 2) + 1
    return carry << 32 | value
