"""A small synthesiser."""

import math
from array import array
from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64

from dotcade.engine.random import Random

RATE: Final = 44_100
_STEPS: Final = 1024
_EDGE: Final = 0.004  # Seconds that every sound takes to start and stop, so that none clicks.


class Voice:
    """One cycle of a wave, from the strengths of its harmonics."""

    def __init__(self, harmonics: list[float]) -> None:
        cycle = [0.0] * _STEPS
        for number, strength in enumerate(harmonics, 1):
            for step in range(_STEPS):
                cycle[step] += strength * math.sin(math.tau * number * step / _STEPS)
        peak = max(cycle)
        self.harmonics = harmonics
        self.cycle = vec[float]([value / peak for value in cycle])

    def __reduce__(self) -> tuple[type[Voice], tuple[list[float]]]:
        return Voice, (self.harmonics,)


def hertz(note: float) -> float:
    """Notes are numbered in semitones, with middle C at 60."""
    return 440.0 * math.pow(2.0, (note - 69) / 12)


class Track:
    """Sound that runs past the end comes round to the start, so that music loops cleanly."""

    def __init__(self, seconds: float) -> None:
        self._samples = vec[float]([0.0] * round(seconds * RATE))

    def tone(
        self,
        voice: Voice,
        start: float,
        seconds: float,
        note: float,
        volume: float = 1.0,
        slide: float = 0.0,
        attack: float = _EDGE,
    ) -> None:
        """A note that dies away, sliding by `slide` semitones as it does."""
        samples, cycle = self._samples, voice.cycle
        count = i64(seconds * RATE)
        step = hertz(note) * _STEPS / RATE
        bend = math.pow(2.0, slide / 12 / float(count))
        at = i64(start * RATE) % len(samples)
        phase = 0.0
        for done in range(count):
            value = cycle[i64(phase) & (_STEPS - 1)]
            samples[at] += value * volume * _envelope(done, count, attack)
            phase += step
            step *= bend
            at = at + 1 if at + 1 < len(samples) else 0

    def noise(self, start: float, seconds: float, volume: float, brightness: float) -> None:
        """A hiss at a `brightness` of 1, and a rumble near 0."""
        samples, rng = self._samples, Random(1)
        count = i64(seconds * RATE)
        first = i64(start * RATE)
        gain = volume / math.sqrt(brightness)
        level = 0.0
        for done in range(count):
            level += (float(rng.below(2001) - 1000) / 1000 - level) * brightness
            samples[(first + done) % len(samples)] += level * gain * _envelope(done, count, _EDGE)

    def echo(self, seconds: float, strength: float) -> None:
        samples, dry = self._samples, self._samples[:]
        delay = i64(seconds * RATE)
        for at in range(len(samples)):
            samples[at] += (dry[at - delay] + dry[at - 2 * delay] * strength) * strength

    def pcm(self, loudness: float) -> bytes:
        """16-bit samples whose loudest tenth of a second has this root mean square."""
        samples = self._samples
        window: i64 = RATE // 10
        power = most = peak = 0.0
        for at in range(len(samples)):
            leaving = samples[at - window] if at >= window else 0.0
            power += samples[at] * samples[at] - leaving * leaving
            most = max(most, power)
            peak = max(peak, abs(samples[at]))
        gain = 32767 * min(loudness / math.sqrt(most / float(window)), 0.5 / peak)
        return bytes(vec[i16]([i16(i64(sample * gain)) for sample in samples]))


def stereo(left: bytes, right: bytes) -> bytes:
    """From each side's 16-bit samples."""
    both = array("h", left) * 2
    both[0::2], both[1::2] = array("h", left), array("h", right)
    return both.tobytes()


def _envelope(done: i64, count: i64, attack: float) -> float:
    rise = float(done) / (attack * RATE)
    left = 1.0 - float(done) / float(count)
    return left * left * (rise if rise < 1.0 else 1.0)
