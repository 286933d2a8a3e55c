"""How a tune is written down and played, and the tune of the menus."""

import math
from typing import NamedTuple

from dotcade.sound.synth import Track, Voice, stereo
from dotcade.sound.voices import BELL, PURE, SOFT

MINOR = (0, 2, 3, 5, 7, 8, 10)
MAJOR = (0, 2, 4, 5, 7, 9, 11)
_STEPS = 16  # In a bar of four beats.
_ECHOES = (3, 4)  # In steps, on the left and on the right.


class Mood(NamedTuple):
    tension: float = 0.0  # From 0 to 1.
    climax: bool = False  # Such as a fright, or a finale.


class Part(NamedTuple):
    """What one instrument plays, over and over.

    `steps` has a character for each sixteenth, and spaces between bars. A dot is a rest, a digit
    counts up the notes of the bar's chord, and a letter counts up the scale from `a`.
    """

    voice: Voice | None  # With none, it is a hiss of the given `brightness`.
    steps: str
    octave: int = 0
    volume: float = 1.0
    ring: float = 2.0  # In steps.
    pan: float = 0.0  # From -1, on the left, to 1.
    attack: float = 0.004  # In seconds.
    slide: float = 0.0
    brightness: float = 1.0


class Layer(NamedTuple):
    """A loop whose volume can be set by itself."""

    beats_a_minute: float
    tonic: int  # Middle C is 60.
    scale: tuple[int, ...]
    chords: str  # Each bar's root, as a letter.
    parts: tuple[Part, ...]
    loudness: float = 0.055


class Tune(NamedTuple):
    """`tense` is played over `calm`, and so has its tempo and chords. `climax` replaces both."""

    calm: Layer
    tense: Layer | None = None
    climax: Layer | None = None


def volumes(mood: Mood) -> tuple[float, float, float]:
    """Of a tune's layers."""
    return (0.0, 0.0, 1.0) if mood.climax else (1.0, mood.tension, 0.0)


def kick(steps: str, volume: float = 1.0) -> Part:
    return Part(PURE, steps.replace("x", "a"), -1, volume, ring=1.6, slide=-22)


def hiss(steps: str, volume: float, ring: float, brightness: float, pan: float = 0.0) -> Part:
    return Part(None, steps, volume=volume, ring=ring, pan=pan, brightness=brightness)


def samples_of(layer: Layer | None) -> bytes:
    """In stereo."""
    if layer is None:
        return b""
    return stereo(_side(layer, right=False), _side(layer, right=True))


def _side(layer: Layer, right: bool) -> bytes:
    step, count = 15 / layer.beats_a_minute, len(layer.chords) * _STEPS
    track = Track(count * step)
    for part in layer.parts:
        volume = part.volume * math.sqrt((1 + (part.pan if right else -part.pan)) / 2)
        steps, seconds = part.steps.replace(" ", ""), part.ring * step
        for at in range(count):
            sign = steps[at % len(steps)]
            if sign != "." and part.voice is None:
                track.noise(at * step, seconds, volume, part.brightness)
            elif sign != "." and part.voice is not None:
                note = _note(layer, layer.chords[at // _STEPS], sign) + 12 * part.octave
                track.tone(part.voice, at * step, seconds, note, volume, part.slide, part.attack)
    track.echo(_ECHOES[right] * step, 0.22)
    return track.pcm(layer.loudness)


def _note(layer: Layer, root: str, sign: str) -> int:
    if sign.isdigit():
        octaves, third = divmod(int(sign), 3)
        degree = ord(root) - ord("a") + 2 * third + 7 * octaves
    else:
        degree = ord(sign) - ord("a")
    return layer.tonic + 12 * (degree // 7) + layer.scale[degree % 7]


MENU_TUNE = Tune(
    Layer(
        96,
        57,
        MINOR,
        "afcgadfe",
        (
            *(
                Part(SOFT, f"{note}...............", 0, 0.22, 24, pan, attack=0.9)
                for note, pan in enumerate((-0.6, 0, 0.6))
            ),
            Part(PURE, "0.....0.....0...", -2, 0.55, 6, attack=0.02),
            Part(BELL, "0.....3.....1... 1.......3.......", 1, 0.2, 4, -0.5),
            Part(BELL, "....2.....2..... ..2.........2...", 1, 0.2, 4, 0.5),
        ),
    )
)
