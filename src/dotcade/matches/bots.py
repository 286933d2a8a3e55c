"""Finding bots by name, and asking them for commands."""

import importlib.util
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path

from dotcade.engine.game import Bot, Command, Game
from dotcade.games.kind import GameKind


class BotError(Exception):
    """A bot could not be loaded, raised an error or gave no command."""


def make_bot(kind: GameKind, bot: str | Bot, seed: int) -> Bot:
    """`bot` is a built-in bot's name, `file.py:name`, or a bot already."""
    if callable(bot):
        return bot
    if bot.lower() in kind.bots:
        return kind.bots[bot.lower()](seed)
    file, _, name = bot.rpartition(":")
    if not file.lower().endswith(".py"):
        raise ValueError(f"there is no bot {bot!r}: use {', '.join(kind.bots)} or file.py:name")
    found: Bot | None = _run_file(Path(file).expanduser().resolve())().get(name)  # type: ignore[assignment]
    if not callable(found):
        raise BotError(f"{file} has no function {name!r}")
    return found


def ask(bot: Bot, game: Game, seat: int, seed: int) -> Command:
    try:
        answer = bot(game, seat)
    except (Exception, SystemExit) as cause:
        raise BotError(
            f"the bot failed with seed {seed} on tick {game.tick}: {_located(cause)}"
        ) from cause
    try:
        return game.checked(seat, answer)
    except ValueError as cause:
        code = getattr(bot, "__code__", None)
        place = f" at {code.co_filename}, line {code.co_firstlineno}," if code else ""
        raise BotError(
            f"the bot{place} gave no command with seed {seed} on tick {game.tick}: {cause}"
        ) from None


@cache
def _run_file(path: Path) -> Callable[[], dict[str, object]]:
    """What runs a user's file afresh, so that no game inherits another's globals."""
    if not path.is_file():
        raise BotError(f"there is no file {path}")
    sys.path.append(str(path.parent))  # As a script does, it may import its neighbours.
    spec = importlib.util.spec_from_file_location(f"dotcade_bot_{path.stem}", path)

    def run() -> dict[str, object]:
        assert spec is not None and spec.loader is not None  # noqa: PT018
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except (Exception, SystemExit) as cause:
            raise BotError(f"{path.name} failed to load: {_located(cause)}") from cause
        return vars(module)

    return run


def _located(cause: BaseException) -> str:
    """An error, with the last line outside Dotcade and the libraries that it came through."""
    ours = (str(Path(__file__).parents[1]), sys.prefix, sys.base_prefix, "<", "src/dotcade")
    frames = traceback.extract_tb(cause.__traceback__)
    frames[:] = [frame for frame in frames if not frame.filename.startswith(ours)] or frames[1:2]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(cause).__name__}: {cause}{'' if isinstance(cause, SyntaxError) else place}"


def bot_name(bot: str | Bot) -> str:
    return Path(bot).name if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
