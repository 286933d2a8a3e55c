"""Survival's music: a slow stalk in E, with a flattened second."""

from dotcade.sound.music import MAJOR, Layer, Part, Tune, hiss, kick
from dotcade.sound.voices import BELL, BUZZ, HOLLOW, PURE, SOFT

_MELODY = (
    "l.......m...l... ........j...i.h. i.......k...m... l............... "
    "m.......o...m... k.......n...k... m...k...i...k... l.......h....... "
    "o.....n.l.....k. l.....j.h....... k.....m.o...m... p.....o.m...i..."
)
_CALM = Layer(
    120,  # Two of the game's beats to one of its own.
    52,
    (0, 1, 3, 5, 7, 8, 10),
    "aabafgbaaadb",
    (
        Part(BELL, _MELODY, 0, 0.36, 9, 0.25),
        Part(BUZZ, "0.0.0.00.0.0.03.", -1, 0.42, 1.5),
        Part(SOFT, "1...............", 0, 0.2, 20, -0.8, attack=0.7),
        Part(SOFT, "2...............", 0, 0.2, 20, 0.8, attack=0.7),
        kick("x..x............", 1.1),
    ),
)

TUNE = Tune(
    _CALM,
    _CALM._replace(
        parts=(
            Part(HOLLOW, "6..6..6..6..6.7.", 0, 0.3, 1.2, -0.8),
            Part(HOLLOW, ".5..5..5..5....4", 0, 0.26, 1.2, 0.8),
            kick("....x...x..xx...", 1.0),
            hiss("....x.......x..x", 0.3, 1.5, 0.4),
            hiss("xxxxxxxxxxxxxxxx", 0.1, 0.4, 1.0, -0.4),
        ),
        loudness=0.04,
    ),
    Layer(
        150,
        52,
        MAJOR,
        "adae",
        (
            Part(BELL, "3.5.6.5.7.5.6.5.", 0, 0.36, 2, -0.6),
            Part(PURE, ".6.7.8.7", 0, 0.26, 1.5, 0.7, slide=2),
            Part(BUZZ, "0..0..0.0..0..2.", -1, 0.5, 2),
            kick("x...x...x...x..."),
            hiss("....x.......x...", 0.24, 1.3, 0.6),
        ),
    ),
)
