"""The one list of games."""

from functools import cache

from dotcade.games.classic.kind import ClassicKind
from dotcade.games.kind import GameKind
from dotcade.games.pegs.kind import PegsKind
from dotcade.games.survival.kind import SurvivalKind
from dotcade.levels.files import read_level
from dotcade.levels.level import Level

GAMES: dict[str, GameKind] = {
    kind.name: kind for kind in (ClassicKind(), SurvivalKind(), PegsKind())
}
LEVEL_TYPES = {name: kind.level_type for name, kind in GAMES.items()}


def game_named(name: str) -> GameKind:
    kind = GAMES.get(str(name).lower())
    if kind is None:
        raise ValueError(f"there is no game {name!r}: choose from {', '.join(GAMES)}")
    return kind


@cache
def built_in_levels(game: str) -> tuple[Level, ...]:
    """From the default, in order of difficulty."""
    paths = sorted(GAMES[game].levels_folder.glob("*.json"))
    return tuple(read_level(path, LEVEL_TYPES)[0] for path in paths)
