"""A level as a key for things that are slow to make from it."""

from dotcade.levels.level import Level


class LevelKey:
    """Equal only for the very same object, so comparing costs nothing however large the level."""

    def __init__(self, level: Level) -> None:
        self.level = level

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LevelKey) and other.level is self.level

    def __hash__(self) -> int:
        return id(self.level)
