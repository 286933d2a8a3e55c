"""The sounds of Pegs."""

from collections.abc import Iterator

from dotcade.engine.events import Event
from dotcade.frontends.pegs.looks import LOOKS
from dotcade.games.pegs.events import PegLit, PowerUsed
from dotcade.sound.effects import BUSY, PLAIN, STRONG, blow, notes
from dotcade.sound.synth import Track
from dotcade.sound.voices import BELL, BUZZ, HOLLOW, PURE, SOFT
from dotcade.ui.front_end import event_name

_HIGHEST_HIT = 30  # Each hit of a shot sounds a semitone higher, up to this one.
_ROLL_BEATS, _ROLL_GAP = 30, 0.04  # About as long as the slow motion before a hit.


def cue_for(event: Event) -> str:
    if isinstance(event, PegLit):
        return f"PegLit {min(event.number, _HIGHEST_HIT)}"
    if isinstance(event, PowerUsed) and event.power in LOOKS:
        return f"PowerUsed {event.power}"
    return event_name(event)


def sounds() -> Iterator[tuple[str, bytes]]:
    yield "ShotFired", blow(50, 0.2, 0.12).pcm(PLAIN)
    for hit in range(1, _HIGHEST_HIT + 1):
        yield f"PegLit {hit}", notes(BELL, [63 + hit], 0, 0.3).pcm(PLAIN * 0.8)
    chime = notes(HOLLOW, [72, 79, 84, 91], 0.05, 0.25, slide=2).pcm(PLAIN)
    yield "PowerUsed", chime
    for power, look in LOOKS.items():
        yield f"PowerUsed {power}", look.sound() or chime
    yield "Bounced", notes(SOFT, [55], 0, 0.07, slide=-4).pcm(BUSY)
    yield "PegRemoved", notes(PURE, [72, 74, 76, 79, 81], 0.055, 0.05, slide=9).pcm(BUSY)
    yield "BallDropped", notes(PURE, [55], 0, 0.25, slide=-10).pcm(BUSY)
    yield "BallCaught", notes(BELL, [72, 76, 79, 84], 0.07, 0.4).pcm(PLAIN)
    yield "BallReturned", notes(PURE, [62, 68], 0.12, 0.45, slide=10).pcm(PLAIN * 0.8)
    yield "BallLost", blow(60, 0.2, 0.5).pcm(BUSY)
    yield "ShotEnded", notes(HOLLOW, [57, 64], 0.06, 0.05).pcm(BUSY * 0.6)
    yield "BonusLit", notes(BELL, [88, 95, 100], 0.045, 0.35).pcm(PLAIN)
    yield "StyleShot", notes(HOLLOW, [76, 80, 83, 88], 0.04, 0.2, slide=1).pcm(PLAIN)
    yield "MeterRaised", notes(BUZZ, [60, 67, 72], 0.07, 0.25, slide=2).pcm(PLAIN * 0.8)
    yield "BallEarned", notes(BELL, [72, 79, 84, 88, 91], 0.06, 0.45).pcm(PLAIN)
    yield "DrumRoll", _drum_roll().pcm(PLAIN)
    yield "FinaleStarted", _crash().pcm(STRONG)
    yield "PrizeWon", notes(BELL, [77, 81, 84, 89, 93, 96, 101], 0.04, 0.6).pcm(STRONG)
    yield "SpareBallsPaid", notes(SOFT, [77, 79, 81, 84, 86, 89, 91, 93], 0.14, 0.2).pcm(PLAIN)
    yield "TurnChanged", notes(HOLLOW, [69, 74], 0.09, 0.14).pcm(PLAIN * 0.7)


def _drum_roll() -> Track:
    track = Track(_ROLL_BEATS * _ROLL_GAP + 0.1)
    for beat in range(_ROLL_BEATS):
        track.noise(beat * _ROLL_GAP, 0.08, 0.3 + 0.7 * beat / _ROLL_BEATS, 0.3 + 0.1 * (beat % 2))
    return track


def _crash() -> Track:
    track = notes(BUZZ, [53, 60, 65, 69], 0, 1.2)
    track.noise(0, 1.2, 1.5, 0.9)
    return track
