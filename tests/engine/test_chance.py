from collections import Counter

from dotcade.engine.chance import Chance


def test_draws_are_even():
    chance = Chance(3)
    pairs = Counter((chance.below(3), chance.below(4)) for _ in range(12_000))
    assert len(pairs) == 12
    assert all(880 < count < 1120 for count in pairs.values())


def test_neighbouring_seeds_are_unrelated():
    firsts = Counter(Chance(seed).below(4) for seed in range(-2000, 2000))
    assert all(900 < firsts[value] < 1100 for value in range(4))


def test_the_high_bits_of_a_seed_count():
    assert len({Chance(1 << bit).state for bit in range(60)}) == 60
