from collections import Counter
from itertools import pairwise

from dotcade.engine.chance import Chance


def test_draws_are_even():
    chance = Chance(3)
    pairs = Counter((chance.below(3), chance.below(4)) for _ in range(12_000))
    assert len(pairs) == 12
    assert all(880 < count < 1120 for count in pairs.values())


def test_neighbouring_seeds_are_unrelated():
    pairs = Counter(pairwise(Chance(seed).below(4) for seed in range(-2000, 2001)))
    assert len(pairs) == 16
    assert all(190 < count < 310 for count in pairs.values())


def test_the_high_bits_of_a_seed_count():
    assert len({Chance(1 << bit).state for bit in range(60)}) == 60
