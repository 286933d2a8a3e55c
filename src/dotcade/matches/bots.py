"""Finding bots by name, and asking them for commands."""

import importlib.util
import operator
import os
import sys
import traceback
from pathlib import Path
from typing import Any, SupportsIndex

from dotcade.engine.game import Bot, Command, Game
from dotcade.games.kind import GameKind

_folders: list[str] = []  # Of the bots' files, the latest first.
_judged: set[str] = set()  # Modules that are known to be no bot's own.


class BotError(Exception):
    """A bot could not be loaded, raised an error or gave no command."""


def make_bot(kind: GameKind, bot: str | Bot, seed: SupportsIndex) -> Bot:
    """`bot` is a built-in bot's name, `file.py:name`, or a bot already."""
    if callable(bot):
        return bot
    if bot.lower() in kind.bots:
        return kind.bots[bot.lower()](operator.index(seed))
    file, _, name = bot.rpartition(":")
    if not file.lower().endswith(".py"):
        raise ValueError(f"there is no bot {bot!r}: use {', '.join(kind.bots)} or file.py:name")
    path = Path(os.path.realpath(os.path.expanduser(file)))  # noqa: PTH111 (Path's may raise)
    found: Bot | None = _run_file(path).get(name)
    if not callable(found):
        raise BotError(f"{file} has no function {name!r}")
    return found


def ask(bot: Bot, game: Game, seat: int, seed: int) -> Command:
    tick = game.tick
    try:
        answer = bot(game, seat)
    except (Exception, SystemExit) as cause:
        raise BotError(
            f"the bot failed with seed {seed} on tick {game.tick}: {_located(cause)}"
        ) from cause
    try:
        if game.tick != tick:
            raise ValueError("it stepped the real game, and may step only a copy()")
        return game.checked(seat, answer)
    except ValueError as cause:
        code = getattr(bot, "__code__", None)
        place = f" at {code.co_filename}, line {code.co_firstlineno}," if code else ""
        raise BotError(
            f"the bot{place} gave no command with seed {seed} on tick {tick}: {cause}"
        ) from None


def _run_file(path: Path) -> dict[str, Any]:
    """A user's file and its neighbours run afresh, so no game or bot inherits another's globals."""
    spec = importlib.util.spec_from_file_location(f"dotcade_bot_{path.stem}", path)
    if spec is None or spec.loader is None or not os.path.isfile(path):  # noqa: PTH113
        raise BotError(f"there is no file {path}")
    _import_afresh_from(path.parent)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as cause:
        raise BotError(f"{path.name} failed to load: {_located(cause)}") from cause
    return vars(module)


def _import_afresh_from(folder: Path) -> None:
    for name in sys.modules.keys() - _judged:
        file = getattr(sys.modules[name], "__file__", None)
        top = name.partition(".")[0]
        homes = tuple(str(Path(each, top)) for each in _folders)
        if isinstance(file, str) and file.startswith(homes) and top != "dotcade":
            del sys.modules[name]
        else:
            _judged.add(name)
    _folders[:] = dict.fromkeys([str(folder), *_folders])
    sys.path[:] = [entry for entry in sys.path if entry not in _folders] + _folders


def _located(cause: BaseException) -> str:
    """An error, with the last line outside Dotcade and the libraries that it came through."""
    ours = (str(Path(__file__).parents[1]), sys.prefix, sys.base_prefix, "<", "src/dotcade")
    frames = traceback.extract_tb(cause.__traceback__)
    frames[:] = [frame for frame in frames if not frame.filename.startswith(ours)] or frames[1:2]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(cause).__name__}: {cause}{'' if isinstance(cause, SyntaxError) else place}"


def bot_name(bot: str | Bot) -> str:
    return Path(bot).name if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
