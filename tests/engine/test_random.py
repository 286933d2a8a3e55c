from collections import Counter
from itertools import pairwise

from dotcade.engine.random import Random


def test_draws_are_even():
    rng = Random(3)
    pairs = Counter((rng.below(3), rng.below(4)) for _ in range(12_000))
    assert len(pairs) == 12
    assert all(880 < count < 1120 for count in pairs.values())


def test_neighbouring_seeds_are_unrelated():
    pairs = Counter(pairwise(Random(seed).below(4) for seed in range(-2000, 2001)))
    assert len(pairs) == 16
    assert all(190 < count < 310 for count in pairs.values())


def test_the_high_bits_of_a_seed_count():
    assert len({Random(1 << bit).state for bit in range(60)}) == 60
