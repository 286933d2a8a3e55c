"""An ordered set of levels."""

from itertools import combinations

from dotcade.levels.level import Level, Part, check_credits
from dotcade.levels.problems import LevelError

MAX_LEVELS = 100  # In a file.


class Pack(Part, frozen=True, kw_only=True):
    """Its levels may be of several games."""

    format: int
    name: str
    author: str = ""
    description: str = ""
    levels: tuple[Level, ...]

    def __post_init__(self) -> None:
        check_credits(self.name, self.author, self.description)
        for one, other in combinations(self.levels, 2):
            if one.is_copy_of(other):  # There would be no telling which comes next.
                raise LevelError(f"{one.name} cannot be in a pack twice")

    def number_of(self, level: Level) -> int | None:
        return next((n for n, each in enumerate(self.levels) if each.is_copy_of(level)), None)
