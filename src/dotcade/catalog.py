"""The one list of games."""

from dotcade.games.classic.kind import ClassicKind
from dotcade.games.kind import GameKind
from dotcade.games.pegs.kind import PegsKind
from dotcade.games.survival.kind import SurvivalKind
from dotcade.levels.level import Level

GAMES: dict[str, GameKind] = {}
# What the functions, commands and environments already take, beside a game's options.
_TAKEN_NAMES = frozenset({
    "as_json", "bot", "copy", "executor", "game", "games", "ghost", "ghosts", "help", "jobs",
    "json", "level", "max_cycles", "max_episode_steps", "max_seconds", "name", "num_envs",
    "observation", "record", "render_mode", "rule", "rules", "seed",
})  # fmt: skip


def add_game(kind: GameKind) -> None:
    if not kind.name.isidentifier() or not kind.name.islower():
        raise ValueError(f"a game's name is one word in lower case, not {kind.name!r}")
    if taken := sorted(_TAKEN_NAMES.intersection(kind.options)):
        raise ValueError(f"no option may be named {taken[0]!r}, which already has a meaning")
    GAMES[kind.name] = kind


def game_named(name: str) -> GameKind:
    kind = GAMES.get(str(name).lower())
    if kind is None:
        raise ValueError(f"there is no game {name!r}: choose from {', '.join(GAMES)}")
    return kind


def level_types() -> dict[str, type[Level]]:
    return {name: kind.level_type for name, kind in GAMES.items()}


def built_in_levels(game: str) -> tuple[Level, ...]:
    """From the default, in order of difficulty."""
    return GAMES[game].levels


add_game(ClassicKind())
add_game(SurvivalKind())
add_game(PegsKind())
