"""Finding bots by name, and asking them for commands."""

import inspect
import operator
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, SupportsIndex

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from dotcade.engine.game import Bot, Command, Game
from dotcade.engine.maze.game import MazeGame
from dotcade.games.kind import GameKind
from dotcade.games.setup import Setup
from dotcade.matches.failures import BotError, failure_at, failure_from
from dotcade.matches.logbook import Logbook
from dotcade.matches.seeding import seed_globals
from dotcade.matches.user_files import UserFunction, is_file_name, located, no_such
from dotcade.replay.failure import Failure
from dotcade.replay.sketches import SketchPad

THINK_SECONDS = 5.0
_MOVE_HINT = ". Return a dotcade.Move, such as Move.LEFT"


def is_built_in(kind: GameKind, bot: str | Bot) -> bool:
    return isinstance(bot, str) and bot.lower() in kind.bots


def found_bot(kind: GameKind, bot: str) -> str:
    """A built-in bot's name, or `file.py:name` with the file's whole path."""
    if is_built_in(kind, bot):
        return bot
    if not is_file_name(bot):
        raise no_such("bot", bot, kind.bots)
    return located(bot)


def make_bot(kind: GameKind, bot: str | Bot, seed: SupportsIndex) -> Bot:
    """`bot` is a built-in bot's name, `file.py:name`, or a bot already."""
    if callable(bot):
        return bot
    if is_built_in(kind, bot):
        return kind.bots[bot.lower()](operator.index(seed))
    return UserFunction(found_bot(kind, bot))


def bot_name(bot: str | Bot) -> str:
    """A file's has its folder, which is what tells students apart."""
    bot = bot.name if isinstance(bot, UserFunction) else bot
    if isinstance(bot, str):
        return "/".join(Path(bot).parts[-2:])
    return getattr(bot, "__name__", type(bot).__name__)


@mypyc_attr(allow_interpreted_subclasses=True)
class Bots:
    """What a match asks for its bots' commands."""

    def ask(self, game: Game, seat: int) -> Command:
        raise NotImplementedError

    def follow(self, commands: Sequence[Command], ticks: int) -> None:
        """The game has taken this step."""


class SeatedBots(Bots):
    """The bots of one game. A user's is given copies that share nothing with the real game.

    What it draws goes to `keep_sketch`, with its seat. In a worker there is a `logbook`, which
    has every step if there is a `keep_sketch` too.
    """

    def __init__(
        self,
        setup: Setup,
        seed: int,
        game: Game,
        bots: Mapping[int, str | Bot],
        keep_sketch: Callable[[int, bytes], None] | None = None,
        logbook: Logbook | None = None,
    ) -> None:
        self._seed = seed
        self._keep_sketch = keep_sketch
        self._is_users = [
            seat in bots and not is_built_in(setup.kind, bots[seat]) for seat in range(game.seats)
        ]
        self._stand_in = setup.stand_in.start(seed) if any(self._is_users) else None
        self._logbook = None if self._stand_in is None else logbook
        if self._logbook is not None:
            seed_globals(seed)
        self.bots = {
            seat: self._loaded(setup.kind, bot, seed * game.seats + seat, seat)
            for seat, bot in bots.items()
        }

    def ask(self, game: Game, seat: int) -> Command:
        bot, logbook, pad, given = self.bots[seat], None, None, game
        if self._is_users[seat]:
            logbook, given = self._logbook, self._copy_of(game)
            if self._keep_sketch is not None:
                given.draw = pad = SketchPad()
        try:
            try:
                if logbook is not None:
                    logbook.begin_turn(seat, False, game)
                answer = bot.ask(given, seat) if isinstance(bot, UserFunction) else bot(given, seat)
            finally:
                if logbook is not None:
                    logbook.end_turn()
                if pad is not None and self._keep_sketch is not None:
                    self._keep_sketch(seat, pad.packed())
        except BaseException as cause:
            if isinstance(cause, KeyboardInterrupt) and logbook is None:
                raise
            raise self._error("failed", failure_from(cause), game, seat) from cause
        try:
            return game.checked(seat, answer)
        except Exception as cause:
            hint = _MOVE_HINT if isinstance(game, MazeGame) else ""
            failure = Failure("error", f"{cause}{hint}")
            raise self._error("gave no command", failure, game, seat) from None

    def follow(self, commands: Sequence[Command], ticks: int) -> None:
        if self._logbook is not None and self._keep_sketch is not None:
            self._logbook.write((commands, ticks))

    def _copy_of(self, game: Game) -> Game:
        assert self._stand_in is not None
        given = game.copy_onto(self._stand_in)
        if given is None:
            self._stand_in = self._stand_in.restored(game.snapshot())
            given = self._stand_in.copy()
        return given

    def _loaded(self, kind: GameKind, bot: str | Bot, seed: int, seat: int) -> Bot:
        if self._logbook is None:
            return make_bot(kind, bot, seed)
        self._logbook.begin_turn(seat, loading=True)
        try:
            return make_bot(kind, bot, seed)
        except KeyboardInterrupt as cause:  # A worker gets none but those that its bot raises.
            raise BotError("it failed to load", replace(failure_from(cause), seat=seat)) from cause
        except BotError as cause:
            cause.failure = replace(cause.failure, seat=seat)
            raise
        finally:
            self._logbook.end_turn()

    def _error(self, did: str, failure: Failure, game: Game, seat: int) -> BotError:
        if not failure.file:  # The call itself was refused, or its answer.
            defined = failure_at("error", failure.message, definition_of(self.bots[seat]))
            failure = replace(defined, traceback=failure.traceback or defined.traceback)
        words = f"the bot {did} with seed {self._seed} on tick {game.tick}: {failure}"
        return BotError(words, replace(failure, seat=seat))


def definition_of(function: Any) -> list[tuple[str, int, str]]:
    """As a stack of one call, or of none if that is not known."""
    function = inspect.unwrap(function.function if isinstance(function, UserFunction) else function)
    code = getattr(function, "__code__", None) or getattr(function.__call__, "__code__", None)
    return [(code.co_filename, code.co_firstlineno, code.co_name)] if code else []
