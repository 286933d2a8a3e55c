"""What sound effects are made with, and those that belong to no game."""

from collections.abc import Iterator

from dotcade.sound.synth import Track, Voice
from dotcade.sound.voices import BELL, BUZZ, HOLLOW, SOFT

# Loudness. What sounds many times a second is quieter than what matters.
BUSY, PLAIN, STRONG = 0.04, 0.08, 0.11


def notes(voice: Voice, pitches: list[float], gap: float, ring: float, slide: float = 0) -> Track:
    """One every `gap` seconds, each lasting `ring`. Middle C is 60."""
    track = Track(gap * (len(pitches) - 1) + ring + 0.01)
    for number, pitch in enumerate(pitches):
        track.tone(voice, number * gap, ring, pitch, slide=slide)
    return track


def blow(pitch: float, seconds: float, brightness: float) -> Track:
    track = notes(BUZZ, [pitch], 0, seconds, slide=-19)
    track.noise(0, seconds * 0.7, 0.6, brightness)
    return track


def shared_sounds() -> Iterator[tuple[str, bytes]]:
    yield "move", notes(SOFT, [81], 0, 0.06).pcm(BUSY * 0.8)
    yield "confirm", notes(SOFT, [76, 83], 0.05, 0.14).pcm(PLAIN * 0.8)
    yield "back", notes(SOFT, [76, 69], 0.05, 0.14).pcm(PLAIN * 0.8)
    yield "count", notes(HOLLOW, [69], 0, 0.18).pcm(PLAIN)
    yield "go", notes(HOLLOW, [81], 0, 0.4).pcm(PLAIN)
    yield "Won", notes(BELL, [69, 73, 76, 81, 76, 81, 85, 88], 0.1, 0.7).pcm(STRONG)
    yield "Lost", notes(BUZZ, [64, 60, 57, 52, 45], 0.17, 0.6, slide=-1).pcm(STRONG)
