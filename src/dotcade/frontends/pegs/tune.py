"""The music of Pegs: a music box in F, which grows restless as the balls or the oranges run out."""

from dotcade.games.pegs.arcade import ArcadePegs
from dotcade.games.pegs.game import Pegs
from dotcade.sound.music import MAJOR, Layer, Mood, Part, Tune, hiss, kick
from dotcade.sound.voices import BELL, BUZZ, PURE, SOFT

_FEW_BALLS = 4
_MELODY = (
    "j.....l.o...l... n.....l.i....... m.....j.h.j.m... l.......j....... "
    "k.....m.o...m... l.....j.h...j... k...j...i...k... i.......l....... "
    "m.....o.q...o... p.....n.l...i... k.m.o.m.l.k.i... h..............."
)
_FANFARE = "h.h.j.l.o...l.o. p.o.m.k.m...o... p...n.l.n.p.s... q...o.l.o......."
_CALM = Layer(
    104,
    65,
    MAJOR,
    "aefcdabefeba",
    (
        Part(BELL, _MELODY, -1, 0.4, 6, 0.2),
        Part(PURE, "0.......2.....0.", -2, 0.6, 6, attack=0.02),
        Part(SOFT, "..1.....1...1...", -1, 0.2, 3, -0.8),
        Part(SOFT, "....2.....3...2.", -1, 0.2, 3, 0.8),
    ),
    loudness=0.05,
)

TUNE = Tune(
    _CALM,
    _CALM._replace(
        parts=(
            Part(PURE, "3.5.4.6.", 0, 0.26, 1.4, -0.7),
            Part(PURE, ".4.6.5.7", 0, 0.2, 1.4, 0.7),
            kick("x.....x.x.......", 0.6),
            hiss("..x...x...x...xx", 0.14, 0.6, 0.9, 0.3),
        ),
        loudness=0.03,
    ),
    Layer(
        152,
        65,
        MAJOR,
        "adea",
        (
            Part(BUZZ, _FANFARE, -1, 0.34, 3, 0.1),
            Part(BELL, "3454", 0, 0.2, 1.5, -0.7),
            Part(SOFT, "..1...2...1...2.", -1, 0.26, 2, 0.7),
            Part(PURE, "0.0.2.0.", -2, 0.6, 1.8),
            kick("x...", 0.8),
            hiss("....x.......x.xx", 0.3, 1.2, 0.7),
        ),
        loudness=0.075,
    ),
)


def mood_of(game: Pegs) -> Mood:
    tension = max(game.progress() ** 2, 1 - int(game.balls_left) / _FEW_BALLS)
    return Mood(tension, isinstance(game, ArcadePegs) and game.card.in_finale)
