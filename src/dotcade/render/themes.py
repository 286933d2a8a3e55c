"""A level's colours."""

from dotcade import palette
from dotcade.catalog import built_in_levels
from dotcade.levels.level import Level


def theme_of(level: Level) -> palette.Theme:
    names = [built_in.name for built_in in built_in_levels(level.game)]
    # Not by the name of any other, or it would change colour as it is renamed.
    number = names.index(level.name) if level.name in names else len(level.game)
    return palette.THEMES[number % len(palette.THEMES)]
