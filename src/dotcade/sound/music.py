"""The arcade's tune: a slow loop of eight bars."""

from dotcade.sound.synth import Track
from dotcade.sound.voices import BELL, PURE, SOFT

_BEAT = 0.625
_LOUDNESS = 0.06
# Each bar's bass note and chord.
_BARS = (
    (45, (57, 60, 64, 71)),
    (41, (57, 60, 64, 67)),
    (48, (55, 60, 64, 67)),
    (43, (55, 59, 62, 69)),
    (45, (57, 60, 64, 67)),
    (38, (57, 60, 62, 65)),
    (41, (57, 60, 65, 69)),
    (40, (55, 59, 62, 64)),
)
# Which of the chord's notes the bell plays on each half-beat, in even and in odd bars.
_FIGURES = ((0, None, 2, 3, None, 2, 1, None), (1, 2, None, 3, None, None, 2, None))


def music() -> bytes:
    track = Track(len(_BARS) * 4 * _BEAT)
    for number, (bass, chord) in enumerate(_BARS):
        start = number * 4 * _BEAT
        for note in chord[:3]:
            track.tone(SOFT, start, 6 * _BEAT, note, 0.22, attack=1.4 * _BEAT)
        for beat in (0, 1.5, 3):
            track.tone(PURE, start + beat * _BEAT, 1.5 * _BEAT, bass, 0.55, attack=0.02)
        for step, pick in enumerate(_FIGURES[number % 2]):
            if pick is not None:
                track.tone(BELL, start + step * _BEAT / 2, _BEAT, chord[pick] + 12, 0.2)
    track.echo(0.75 * _BEAT, 0.3)
    return track.pcm(_LOUDNESS)
