"""Plays a tune's layers together, and fades them with the mood."""

import threading
from collections import deque
from contextlib import suppress

from pygame import mixer

from dotcade.sound.music import MENU_TUNE, Mood, Tune, samples_of, volumes

CHANNELS = len(Tune._fields)  # The first ones, a layer to each.
# The volume that a layer gains in a second, and loses. Tension is slow to ebb, and a climax is not.
_RISE = (3.0, 1.2, 6.0)
_FALL = (6.0, 0.35, 3.0)
_CHANGE_OVER = 3.0  # What all of them lose in a second, to make way for another tune.


class Jukebox:
    def __init__(self) -> None:
        self.playing: Tune | None = None
        self._composed: dict[Tune, list[mixer.Sound | None]] = {}
        self._composing: Tune | None = None
        self._layers: list[mixer.Sound | None] = []  # Of that, so far.
        self._arrived: deque[bytes] = deque()
        self.levels = [0.0] * CHANNELS

    def play(self, tune: Tune, mood: Mood, volume: float, seconds: float) -> None:
        """The last tune plays on until this one is ready."""
        self._prepare(tune)
        leaving = tune is not self.playing and tune in self._composed
        if leaving and not any(self.levels):
            self._start(tune)
        wanted = volumes(mood if tune is self.playing else Mood())
        # A climax breaks out from its first beat.
        if wanted[-1] and not self.levels[-1] and tune in self._composed:
            self._start_layer(tune, CHANNELS - 1)
        for number, level in enumerate(self.levels):
            fall = _CHANGE_OVER if leaving or mood.climax else _FALL[number]
            goal = 0.0 if leaving else wanted[number]
            level = min(max(goal, level - fall * seconds), level + _RISE[number] * seconds)
            self.levels[number] = level
            mixer.Channel(number).set_volume(level * volume)

    def _start(self, tune: Tune) -> None:
        for number in range(CHANNELS):
            self._start_layer(tune, number)
        self.playing = tune

    def _start_layer(self, tune: Tune, number: int) -> None:
        mixer.Channel(number).stop()
        if (sound := self._composed[tune][number]) is not None:
            mixer.Channel(number).play(sound, loops=-1)
            mixer.Channel(number).set_volume(0)

    def _prepare(self, tune: Tune) -> None:
        if self._arrived:
            samples = self._arrived.popleft()
            self._layers.append(mixer.Sound(buffer=samples) if samples else None)
        if self._composing is not None and len(self._layers) == CHANNELS:
            self._composed[self._composing], self._layers = self._layers, []
            self._composing = None
        if tune not in self._composed and self._composing is None:
            # A tune is many megabytes, so only the menus' and the latest game's are kept.
            for other in self._composed.keys() - {MENU_TUNE} if tune is not MENU_TUNE else ():
                del self._composed[other]
            self._composing = tune
            threading.Thread(target=self._compose, args=(tune,), daemon=True).start()

    def _compose(self, tune: Tune) -> None:
        """In another process, as even a thread would make the window stutter."""
        from dotcade.matches.pool import Pool  # Not needed to launch.

        missing = CHANNELS
        with suppress(EOFError, OSError), Pool(1) as pool:
            for samples in pool.map(samples_of, tune):
                self._arrived.append(samples)
                missing -= 1
        self._arrived += [b""] * missing  # If that failed, they are silent.
