"""Classic's music: a bouncing chase in A minor."""

from dotcade.sound.music import MINOR, Layer, Part, Tune, hiss, kick
from dotcade.sound.voices import BELL, BUZZ, HOLLOW, PURE, SOFT

_MELODY = (
    "h..e..h.j.i.h.e. ........c.e.g.h. f..h..j.m...l.j. i.....g.i.j.i.g. "
    "h..e..h.j.i.h.j. l.....j.l.n.l.j. k..j..h.f.h.k... i...l...i.g.e... "
    "m.....l.j...h... n.....l.k...i... l..j..l.o...n.l. j.......h.j.l... "
    "m..k..h.k.m.k.h. m..j..h.j.m.o... n.l.k.i.g.i.k.n. l.......e.g.i..."
)
_CALM = Layer(
    132,
    57,
    MINOR,
    "aafgacdefgaadfge",
    (
        Part(HOLLOW, _MELODY, 0, 0.42, 3.2, -0.15),
        Part(SOFT, "0..0..3.0.0...2.", -2, 0.85, 2.2),
        Part(BELL, "..1...2...1...2.", 0, 0.16, 1.6, 0.7),
        Part(BELL, "..3...4...3...4.", 0, 0.12, 1.6, -0.7),
        kick("x.......x.......", 0.9),
        hiss("....x.......x...", 0.2, 1.2, 0.5),
    ),
)

TUNE = Tune(
    _CALM,
    _CALM._replace(
        parts=(
            Part(BUZZ, "3.5.4.6.", 0, 0.3, 1.1, -0.8),
            Part(BUZZ, ".4.6.5.7", 0, 0.3, 1.1, 0.8),
            kick("....x.....x.x...", 0.9),
            hiss("x.xxx.xxx.xxx.xx", 0.16, 0.45, 1.0, 0.4),
        ),
        loudness=0.036,
    ),
    Layer(
        168,
        62,
        (0, 2, 4, 6, 7, 9, 10),
        "aabb",
        (
            Part(PURE, "3...5...6...5...", 0, 0.5, 3.5, -0.7, slide=5),
            Part(PURE, "..6...7...8...7.", 0, 0.4, 3.5, 0.7, slide=-5),
            Part(HOLLOW, "0.3.0.3.0.3.2.3.", -2, 0.7, 1.6),
            kick("x...x...x...x..."),
            hiss("..x...x...x...xx", 0.18, 0.6, 0.9),
        ),
    ),
)
