"""The functions that `import dotcade` offers."""

import operator
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from dotcade.catalog import GAMES, game_named
from dotcade.engine.game import Bot, Game
from dotcade.games.setup import Setup, problems_of
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError, Problem, error, refuse_errors
from dotcade.matches.batch import DEFAULT_SECONDS, Result, play_games, seating
from dotcade.matches.bots import make_bot
from dotcade.storage import library, packs

if TYPE_CHECKING:
    from concurrent.futures import Executor

LevelName = str | os.PathLike[str]  # A file's path, a name in any letter case, or a share code.


def load_level(level: LevelName) -> Level:
    """A level that can be played. Raises LevelError, which names the cause, for any other."""
    with library.finding(level) as entry:
        refuse_errors(problems_of(GAMES[entry.level.game], entry.level))
    return entry.level


def check_level(level: Level | LevelName) -> list[Problem]:
    """Everything that is wrong with a level. It plays unless one of them is an error."""
    if isinstance(level, Level):
        return problems_of(GAMES[level.game], level)
    try:
        entry = library.find(level)
    except LevelError as cause:
        return [error(str(cause))]
    return [*check_level(entry.level), *library.warnings_about(entry)]


def random_level(name: str, seed: int, size: tuple[int, int] | None = None) -> Level:
    """A generated maze for a game, which is the same for the same seed, width and height."""
    kind = game_named(name)
    if not kind.has_random_levels:
        raise ValueError(f"{kind.name} has no random levels")
    if size is not None:
        width, height = map(operator.index, size)
        size = width, height
    return kind.random_level(operator.index(seed), size)


def set_up(name: str, level: Level | LevelName | None = None, **options: Any) -> Setup:
    """Do the checking and preparing once, for many games: `set_up(...).start(seed)`."""
    kind = game_named(name)
    if isinstance(wanted := options.get("pack"), str | os.PathLike) and "pack" in kind.options:
        try:
            options["pack"] = packs.find(wanted)
        except LevelError as cause:
            raise LevelError(f"{wanted}: {cause}") from None
    if level is None or isinstance(level, Level):
        return Setup(kind, *kind.opening(level, options))
    with library.finding(level, kind.name) as entry:
        return Setup(kind, *kind.opening(entry.level, options))


def new_game(
    name: str, level: Level | LevelName | None = None, seed: int = 0, **options: Any
) -> Game:
    """Start a game. With no level, it is on its first or, in Arcade mode, it is a run."""
    return set_up(name, level, **options).start(seed)


def new_bot(game: str, bot: str = "expert", seed: int = 0) -> Bot:
    """A bot for one seat of one game: `expert`, `novice`, `random` or `file.py:name`."""
    return make_bot(game_named(game), bot, seed)


def run(
    name: str,
    level: Level | LevelName | None = None,
    bot: str | Bot = "expert",
    *,
    games: int = 1,
    seed: int = 0,
    max_seconds: float = DEFAULT_SECONDS,
    ghosts: Mapping[int, str | Bot] | None = None,
    executor: Executor | None = None,
    **options: Any,
) -> list[Result]:
    """Have a bot play `games` games, with seeds counting up from `seed`.

    `ghosts` puts bots in ghosts' seats, by each ghost's index. Any `concurrent.futures` executor
    spreads the games out, with the same results.
    """
    if ghosts:
        options["ghost_seats"] = list(dict.fromkeys([*options.get("ghost_seats", ()), *ghosts]))
    setup = set_up(name, level, **options)
    bots, seeds = seating(setup, bot, ghosts or {}), range(seed, seed + games)
    return play_games(setup, bots, seeds, max_seconds, executor)
