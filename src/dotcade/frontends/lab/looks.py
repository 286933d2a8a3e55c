"""The lab's colours, for a dark screen and for a white slide."""

from typing import NamedTuple

import pygame

from dotcade import palette
from dotcade.lab.stepping import EXPANDED_SHADES
from dotcade.palette import Colour, mix


class Look(NamedTuple):
    is_light: bool
    ground: Colour
    card: Colour
    line: Colour
    text: Colour
    muted: Colour
    wall: Colour
    small_wall: Colour  # Where tiles are a few pixels, and walls would outshine the search.
    early: Colour  # Of expanded tiles.
    late: Colour
    frontier: Colour
    accent: Colour
    good: Colour
    fair: Colour
    bad: Colour

    @property
    def blend(self) -> int:
        """For a picture whose ground must not cover what is there."""
        return pygame.BLEND_RGB_MIN if self.is_light else pygame.BLEND_RGB_MAX

    @property
    def shades(self) -> list[Colour]:
        """In the order of a `Stepper`'s."""
        ages = (age / (EXPANDED_SHADES - 1) for age in range(EXPANDED_SHADES))
        return [self.wall, self.card, self.frontier, *(mix(self.early, self.late, a) for a in ages)]


DARK = Look(
    is_light=False,
    ground=palette.INK,
    card=(20, 23, 48),
    line=palette.LINE,
    text=palette.TEXT,
    muted=palette.MUTED,
    wall=(104, 110, 128),
    small_wall=(50, 54, 68),
    early=(24, 70, 170),
    late=(176, 40, 110),
    frontier=palette.YELLOW,
    accent=palette.CYAN,
    good=palette.GREEN,
    fair=palette.ORANGE,
    bad=(255, 100, 110),
)
LIGHT = Look(
    is_light=True,
    ground=palette.WHITE,
    card=(241, 243, 250),
    line=(200, 205, 224),
    text=(20, 24, 48),
    muted=(88, 96, 128),
    wall=(62, 70, 104),
    small_wall=(120, 126, 150),
    early=(168, 206, 255),
    late=(255, 170, 204),
    frontier=(255, 208, 40),
    accent=(0, 110, 200),
    good=(0, 136, 70),
    fair=(200, 100, 0),
    bad=(206, 24, 48),
)
