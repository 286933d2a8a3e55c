import itertools
from array import array

import pytest

from dotcade import events
from dotcade.app.speaker import every_sound


@pytest.fixture(scope="module")
def sounds():
    return [(name, array("h", data)) for name, data in every_sound()]


def test_every_event_has_a_sound(sounds):
    cues = {name.rpartition("/")[2].split()[0] for name, _ in sounds}
    assert set(events.__all__) - {"Event", "Scored"} <= cues


def test_the_sounds_of_hits_rise_in_pitch(sounds):
    hits = [samples for name, samples in sounds if name.startswith("pegs/PegLit")]
    waves = [sum(a < 0 <= b for a, b in itertools.pairwise(samples)) for samples in hits]
    assert len(waves) == 30
    assert all(low < high for low, high in itertools.pairwise(waves))


def test_effects_neither_clip_nor_click(sounds):
    for name, samples in sounds:
        assert 1000 < max(map(abs, samples)) <= 16_384, name
        assert max(abs(samples[0]), abs(samples[-1])) < 30, name


def test_the_music_is_quiet_and_loops_without_a_click():
    samples = array("h", music())
    sides = samples[-200:], samples[:200]
    steepest = max(abs(a - b) for side in sides for a, b in itertools.pairwise(side))
    assert abs(samples[0] - samples[-1]) <= steepest
    assert 2000 < max(samples) < 10_000
