"""The colour of each kind of peg."""

from dotcade import palette
from dotcade.palette import Colour

PEG_COLOURS: dict[str, Colour] = {
    "blue": (66, 140, 255),
    "orange": palette.ORANGE,
    "spooky": (226, 220, 255),
    "kaboom": palette.RED,
    "power": palette.GREEN,
    "block": palette.GREY,
    "bonus": palette.MAGENTA,
    "refused": (255, 30, 50),  # In the designer, where a peg cannot go.
    "resting": palette.MUTED,  # In the designer, where a peg that is moving belongs.
}
