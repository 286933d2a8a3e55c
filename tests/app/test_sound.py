import itertools
import time
from array import array

import pytest
from pygame import mixer

from dotcade import events, set_up
from dotcade.app.jukebox import Jukebox
from dotcade.app.speaker import every_sound
from dotcade.frontends.catalog import FRONT_ENDS
from dotcade.sound.music import MENU_TUNE, Mood, Tune, kick, samples_of, volumes
from dotcade.sound.synth import RATE
from dotcade.ui.input import keys
from tests.driver import Driver
from tests.mazes import maze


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


TUNES = {"menu": MENU_TUNE, **{game: each.tune for game, each in FRONT_ENDS.items()}}


def test_each_game_has_a_tune_of_its_own_whose_tense_layer_keeps_in_step():
    assert len(set(TUNES.values())) == 4
    for tune in list(TUNES.values())[1:]:
        assert tune.tense._replace(parts=(), loudness=0) == tune.calm._replace(parts=(), loudness=0)


@pytest.mark.parametrize("name", TUNES)
def test_music_is_in_stereo_and_quiet_and_loops_without_a_click(name):
    for layer in filter(None, TUNES[name]):
        # One quick bar of it, as the whole takes seconds uncompiled.
        samples = array("h", samples_of(layer._replace(chords="a", beats_a_minute=240)))
        left, right = samples[0::2], samples[1::2]
        assert len(left) == RATE
        assert sum(abs(a - b) for a, b in zip(left, right, strict=True)) > sum(map(abs, left)) / 10
        steepest = max(abs(a - b) for a, b in itertools.pairwise(left))
        assert abs(left[0] - left[-1]) <= steepest
        assert 2000 < max(samples) <= 16_384


def test_the_music_follows_the_game():
    driver = Driver()
    assert driver.arcade.music() == (MENU_TUNE, Mood())
    driver.play_for(set_up("classic", maze("#.....oP" + " " * 14 + "G#", ghost_speed=0.01)), 0)
    assert driver.arcade.music() == (TUNES["classic"], Mood())
    driver.wait(0.2)
    assert driver.arcade.music()[1].climax
    driver.escape()
    assert driver.arcade.music() == (TUNES["classic"], Mood())
    driver.play(set_up("classic", maze("#.P" + " " * 14 + "G#" + " " * 9, ghost_speed=0.01)))
    driver.tap(keys.D)
    tensions = []
    for _ in range(4):
        driver.wait(0.4)
        tensions.append(driver.arcade.music()[1].tension)
    assert tensions == sorted(tensions)
    assert tensions[0] == 0 < 0.8 < tensions[-1]


def test_the_jukebox_fades_between_layers_and_between_tunes(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")  # Importing Gymnasium sets another.
    bar = MENU_TUNE.calm._replace(chords="a", beats_a_minute=600, parts=(kick("x..."),))
    one, other = Tune(bar, bar, bar), Tune(bar)
    mixer.init(RATE, size=-16, channels=2, allowedchanges=0)
    jukebox = Jukebox()

    def settled(tune, mood):
        for _ in range(3000):
            jukebox.play(tune, mood, 0.5, 0.05)
            heard = [mixer.Channel(n).get_volume() * mixer.Channel(n).get_busy() for n in range(3)]
            if jukebox.levels == list(volumes(mood)) and jukebox.playing is tune:
                return heard
            time.sleep(0.01)
        raise AssertionError("it never settled")

    try:
        assert settled(one, Mood(0.5)) == [0.5, 0.25, 0]
        jukebox.play(one, Mood(climax=True), 0.5, 0.05)
        assert all(0 < level < 1 for level in jukebox.levels)
        assert settled(one, Mood(climax=True)) == [0, 0, 0.5]
        assert settled(other, Mood(1)) == [0.5, 0, 0]
    finally:
        mixer.quit()
