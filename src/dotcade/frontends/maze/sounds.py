"""The sounds of the events that both maze games have."""

from functools import cache

from dotcade.sound.effects import BUSY, PLAIN, STRONG, notes
from dotcade.sound.synth import Track
from dotcade.sound.voices import BELL, BUZZ, HOLLOW, PURE, SOFT


def _death() -> Track:
    """A blow, a fall as the player spins away, and a burst."""
    track = Track(1.5)
    track.tone(BUZZ, 0, 0.4, 52, slide=-19)
    track.noise(0, 0.3, 0.6, 0.15)
    for step in range(6):
        track.tone(HOLLOW, 0.5 + 0.09 * step, 0.14, 79 - 3 * step, 0.6, slide=-4)
    track.noise(1.08, 0.4, 0.5, 0.3)
    return track


@cache
def maze_sounds() -> list[tuple[str, bytes]]:
    return [
        ("Started", notes(PURE, [57], 0, 0.2, slide=12).pcm(BUSY)),
        ("FoodEaten", notes(SOFT, [64], 0, 0.09, slide=7).pcm(BUSY)),
        ("FoodEaten", notes(SOFT, [69], 0, 0.09, slide=-7).pcm(BUSY)),
        ("FruitEaten", notes(BELL, [76, 81, 88], 0.06, 0.3).pcm(PLAIN)),
        ("PelletEaten", notes(HOLLOW, [45, 52, 57, 64], 0.07, 0.3, slide=12).pcm(STRONG)),
        ("GhostEaten", notes(HOLLOW, [69, 76, 81, 88, 93], 0.04, 0.16, slide=3).pcm(STRONG)),
        ("ModeChanged", notes(PURE, [64], 0, 0.22, slide=-5).pcm(BUSY * 0.6)),
        ("LifeLost", _death().pcm(STRONG)),
        ("BonusScored", notes(BELL, [81, 88, 81, 88, 93], 0.05, 0.2).pcm(PLAIN)),
        ("RoundStarted", notes(HOLLOW, [69, 76], 0.1, 0.3).pcm(PLAIN)),
        ("RoundWon", notes(BELL, [69, 73, 76, 81, 85, 88], 0.09, 0.6).pcm(STRONG)),
    ]
