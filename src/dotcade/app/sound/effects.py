"""The sound of each cue. A game's cues have the names of its events."""

from collections.abc import Iterator

from dotcade.app.model.show import HIGHEST_HIT
from dotcade.app.sound.synth import Track, Voice
from dotcade.app.sound.voices import BELL, BUZZ, HOLLOW, PURE, SOFT

# Loudness. What sounds many times a second is quieter than what matters.
_BUSY, _PLAIN, _STRONG = 0.04, 0.08, 0.11


def _run(voice: Voice, notes: list[float], gap: float, ring: float, slide: float = 0) -> Track:
    track = Track(gap * (len(notes) - 1) + ring + 0.01)
    for number, note in enumerate(notes):
        track.tone(voice, number * gap, ring, note, slide=slide)
    return track


def _blow(note: float, seconds: float, brightness: float) -> Track:
    track = _run(BUZZ, [note], 0, seconds, slide=-19)
    track.noise(0, seconds * 0.7, 0.6, brightness)
    return track


def _crack() -> Track:
    track = _run(BUZZ, [88, 83, 90, 78], 0.045, 0.5, slide=-30)
    for start in (0, 0.07, 0.16):
        track.noise(start, 0.3, 1.6, 0.7)
    return track


def effects() -> Iterator[tuple[str, bytes]]:
    """Cues that are given more than once take their sounds in turn."""
    yield "move", _run(SOFT, [81], 0, 0.06).pcm(_BUSY * 0.8)
    yield "confirm", _run(SOFT, [76, 83], 0.05, 0.14).pcm(_PLAIN * 0.8)
    yield "back", _run(SOFT, [76, 69], 0.05, 0.14).pcm(_PLAIN * 0.8)
    yield "count", _run(HOLLOW, [69], 0, 0.18).pcm(_PLAIN)
    yield "go", _run(HOLLOW, [81], 0, 0.4).pcm(_PLAIN)
    yield "Started", _run(PURE, [57], 0, 0.2, slide=12).pcm(_BUSY)
    yield "FoodEaten", _run(SOFT, [64], 0, 0.09, slide=7).pcm(_BUSY)
    yield "FoodEaten", _run(SOFT, [69], 0, 0.09, slide=-7).pcm(_BUSY)
    yield "FruitEaten", _run(BELL, [76, 81, 88], 0.06, 0.3).pcm(_PLAIN)
    yield "PelletEaten", _run(HOLLOW, [45, 52, 57, 64], 0.07, 0.3, slide=12).pcm(_STRONG)
    yield "GhostEaten", _run(HOLLOW, [69, 76, 81, 88, 93], 0.04, 0.16, slide=3).pcm(_STRONG)
    yield "ModeChanged", _run(PURE, [64], 0, 0.22, slide=-5).pcm(_BUSY * 0.6)
    yield "PlayerHurt", _blow(57, 0.45, 0.25).pcm(_STRONG)
    yield "LightningStruck", _crack().pcm(_STRONG)
    yield "TerritoryChanged", _run(SOFT, [57, 64], 0.02, 0.4).pcm(_BUSY)
    yield "LifeLost", _blow(52, 0.7, 0.15).pcm(_STRONG)
    yield "RoundStarted", _run(HOLLOW, [69, 76], 0.1, 0.3).pcm(_PLAIN)
    yield "RoundWon", _run(BELL, [69, 73, 76, 81, 85, 88], 0.09, 0.6).pcm(_STRONG)
    yield "ShotFired", _blow(50, 0.2, 0.12).pcm(_PLAIN)
    for hit in range(1, HIGHEST_HIT + 1):
        yield f"PegLit {hit}", _run(BELL, [63 + hit], 0, 0.3).pcm(_PLAIN * 0.8)
    yield "PowerUsed", _run(HOLLOW, [72, 79, 84, 91], 0.05, 0.25, slide=2).pcm(_PLAIN)
    yield "kaboom", _blow(40, 0.8, 0.05).pcm(_STRONG)
    yield "Bounced", _run(SOFT, [55], 0, 0.07, slide=-4).pcm(_BUSY)
    yield "PegRemoved", _run(PURE, [72, 74, 76, 79, 81], 0.055, 0.05, slide=9).pcm(_BUSY)
    yield "BallDropped", _run(PURE, [55], 0, 0.25, slide=-10).pcm(_BUSY)
    yield "BallCaught", _run(BELL, [72, 76, 79, 84], 0.07, 0.4).pcm(_PLAIN)
    yield "BallReturned", _run(PURE, [62, 68], 0.12, 0.45, slide=10).pcm(_PLAIN * 0.8)
    yield "BallLost", _blow(60, 0.2, 0.5).pcm(_BUSY)
    yield "ShotEnded", _run(HOLLOW, [57, 64], 0.06, 0.05).pcm(_BUSY * 0.6)
    yield "Won", _run(BELL, [69, 73, 76, 81, 76, 81, 85, 88], 0.1, 0.7).pcm(_STRONG)
    yield "Lost", _run(BUZZ, [64, 60, 57, 52, 45], 0.17, 0.6, slide=-1).pcm(_STRONG)
