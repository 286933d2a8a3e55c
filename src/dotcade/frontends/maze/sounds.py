"""The sounds of the events that both maze games have."""

from functools import cache

from dotcade.sound.effects import BUSY, PLAIN, STRONG, blow, notes
from dotcade.sound.voices import BELL, HOLLOW, PURE, SOFT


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
        ("LifeLost", blow(52, 0.7, 0.15).pcm(STRONG)),
        ("RoundStarted", notes(HOLLOW, [69, 76], 0.1, 0.3).pcm(PLAIN)),
        ("RoundWon", notes(BELL, [69, 73, 76, 81, 85, 88], 0.09, 0.6).pcm(STRONG)),
    ]
