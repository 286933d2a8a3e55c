"""A picture for each theme, to hang behind a board."""

from collections.abc import Callable

from dotcade.frontends.pegs.scenery import afar, land
from dotcade.frontends.pegs.scenery.brush import Brush
from dotcade.levels.level import ThemeName

SCENES: dict[ThemeName, Callable[[Brush], None]] = {
    "space": afar.space,
    "ocean": afar.ocean,
    "desert": land.desert,
    "mountains": land.mountains,
    "forest": land.forest,
    "city": land.city,
}
