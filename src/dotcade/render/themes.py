"""A level's theme, and the colours of that."""

from typing import get_args

from dotcade import palette
from dotcade.catalog import built_in_levels
from dotcade.levels.level import Level, ThemeName

_NAMES: tuple[ThemeName, ...] = get_args(ThemeName)  # In the order of the palette's.


def theme_name(level: Level) -> ThemeName:
    if level.theme is not None:
        return level.theme
    for number, built_in in enumerate(built_in_levels(level.game)):
        if built_in.name == level.name:
            return built_in.theme or _NAMES[number % len(_NAMES)]
    # Not by the name of any other, or it would change colour as it is renamed.
    return _NAMES[len(level.game) % len(_NAMES)]


def theme_of(level: Level) -> palette.Theme:
    return theme_named(theme_name(level))


def theme_named(name: ThemeName) -> palette.Theme:
    return palette.THEMES[_NAMES.index(name)]
