"""Plays the effects and music or, with no audio device, nothing."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator

import pygame
from pygame import mixer

from dotcade.app import jukebox
from dotcade.frontends.catalog import FRONT_ENDS
from dotcade.sound.effects import shared_sounds
from dotcade.sound.music import Mood, Tune
from dotcade.sound.synth import RATE, stereo
from dotcade.storage.settings import Settings

_CHANNELS = 14
_MAX_AT_ONCE = 3  # Effects that start in one frame. More would only add up to a blare.


class Speaker:
    def __init__(self) -> None:
        self._on = False
        self._jukebox = jukebox.Jukebox()
        self._made: deque[tuple[str, bytes]] = deque()
        self._sounds: dict[str, deque[mixer.Sound]] = {}

    def switch_on(self) -> None:
        try:
            # With no changes allowed, SDL converts our samples to whatever the device takes.
            mixer.init(RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
        except pygame.error:
            return
        mixer.set_num_channels(_CHANNELS)
        mixer.set_reserved(jukebox.CHANNELS)
        self._on = True
        threading.Thread(target=self._compose, daemon=True).start()

    def switch_off(self) -> None:
        self._on = False
        self._sounds.clear()
        self._jukebox = jukebox.Jukebox()
        mixer.quit()

    def play_music(self, tune: Tune, mood: Mood, settings: Settings, seconds: float) -> None:
        if self._on:
            self._jukebox.play(tune, mood, settings.music / 100, seconds)

    def play(self, cues: Iterable[str], settings: Settings) -> None:
        if not self._on:
            return
        while self._made:
            name, samples = self._made.popleft()
            self._sounds.setdefault(name, deque()).append(mixer.Sound(buffer=samples))
        for cue in list(dict.fromkeys(cues))[-_MAX_AT_ONCE:]:
            if sounds := self._sounds.get(cue) or self._sounds.get(cue.partition("/")[2]):
                sounds[0].set_volume(settings.effects / 100)
                sounds[0].play()
                sounds.rotate(-1)

    def _compose(self) -> None:
        """Uncompiled, this takes seconds, so the arcade does not wait for it."""
        for name, samples in every_sound():
            self._made.append((name, stereo(samples, samples)))


def every_sound() -> Iterator[tuple[str, bytes]]:
    """A game's cues are `game/name`. One that is given more than once takes its sounds in turn."""
    yield from shared_sounds()
    for game, front_end in list(FRONT_ENDS.items()):
        for cue, samples in front_end.sounds() if front_end.sounds else ():
            yield f"{game}/{cue}", samples
