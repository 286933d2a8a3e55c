"""Running a function from a user's file, apart from every other user's."""

import importlib.machinery
import importlib.util
import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import takewhile
from threading import RLock
from types import CodeType, ModuleType
from typing import Any, Final

from msgspec.structs import replace

from dotcade.matches.failures import BotError, failure_from
from dotcade.replay.failure import Failure

_imports: Final = RLock()  # Threads share what can be imported.
# Looked up once, as a quick bot's every answer would pay for it.
_lock: Final = _imports.acquire
_unlock: Final = _imports.release
_sys: Final = vars(sys)


def is_file_name(name: str) -> bool:
    """Whether it has the form `file.py:name`."""
    return name.rpartition(":")[0].lower().endswith(".py")


def no_such(what: str, name: str, built_in: Iterable[str]) -> ValueError:
    if name.lower().endswith(".py"):
        return ValueError(f"give the function's name after the file's, as in {name}:name")
    return ValueError(f"there is no {what} {name!r}: use {', '.join(built_in)} or file.py:name")


def located(name: str) -> str:
    """`file.py:name` with its whole path, so that it is found from any folder."""
    file, _, function = name.rpartition(":")
    path = os.path.abspath(os.path.expanduser(file))
    if not os.path.isfile(path):
        raise BotError(f"there is no file {path}")
    return f"{path}:{function}"


class UserFunction:
    """The function that `file.py:name` names. Its file, and those beside it, are run afresh.

    They can be imported only while it is being called.
    """

    def __init__(self, name: str) -> None:
        self.name = located(name)
        file, _, function = self.name.rpartition(":")
        file = os.path.realpath(file)
        self._folder = os.path.dirname(file)
        self._path = [*sys.path, self._folder]
        self._modules: dict[str, ModuleType] = {}
        self._module_name = "dotcade_bot_" + os.path.basename(file)[:-3]
        self.function: Callable[..., Any] = self._run_file
        try:
            found = self(file).get(function)
        except KeyboardInterrupt:
            raise
        except BaseException as cause:
            failure = failure_from(cause)
            if isinstance(cause, SyntaxError) and re.search("null bytes|(?i:utf-8)", str(cause)):
                failure = replace(
                    failure, message="save it as UTF-8 text", file=failure.file or file
                )
            words = f"{os.path.basename(file)} failed to load: {failure}"
            raise BotError(words, failure) from cause
        if not callable(found):
            failure = Failure("error", f"there is no function {function!r}", file)
            raise BotError(f"{file} has no function {function!r}", failure)
        self.function = found

    def __reduce__(self) -> tuple[Any, ...]:
        return UserFunction, (self.name,)

    def __call__(self, *arguments: object) -> Any:
        usual, count = self._enter()
        try:
            return self.function(*arguments)
        finally:
            self._leave(usual, count)

    def ask(self, game: object, seat: int) -> Any:
        """The same for a bot, without packing its arguments."""
        usual, count = self._enter()
        try:
            return self.function(game, seat)
        finally:
            self._leave(usual, count)

    def _enter(self) -> tuple[object, int]:
        """Returns the usual path, and how many modules there now are."""
        modules: dict[str, ModuleType] = _sys["modules"]
        _lock()
        usual, _sys["path"] = _sys["path"], self._path
        for name, module in self._modules.items():
            modules[name] = module
        return usual, len(modules)

    def _leave(self, usual: object, count: int) -> None:
        modules: dict[str, ModuleType] = _sys["modules"]
        self._path, _sys["path"] = _sys["path"], usual
        if len(modules) != count:
            self._claim_modules()
        for name in self._modules:
            modules.pop(name, None)
        _unlock()

    def _run_file(self, file: str) -> dict[str, Any]:
        name = self._module_name
        with open(file, "rb") as source:
            spec, code = _compiled(name, file, source.read())
        sys.modules.pop(name, None)  # So that it comes last, before all that it imports.
        module = sys.modules[name] = self._modules[name] = importlib.util.module_from_spec(spec)
        exec(code, vars(module))
        return vars(module)

    def _claim_modules(self) -> None:
        """Those from its folder, or from one inside that it has put on the path."""
        new = list(takewhile(self._module_name.__ne__, reversed(sys.modules)))
        if not new:
            return
        inside = os.path.join(self._folder, "")
        added = (os.path.realpath(entry) for entry in self._path if entry not in sys.path)
        folders = [f for f in added if f.startswith(inside) and "site-packages" not in f]
        for name in new:
            module, top = sys.modules[name], name.partition(".")[0]
            homes = tuple(os.path.join(folder, top) for folder in [self._folder, *folders])
            if top != "dotcade" and _place_of(module).startswith(homes):
                self._modules[name] = module


@lru_cache(maxsize=8)
def _compiled(name: str, file: str, source: bytes) -> tuple[Any, CodeType]:
    """Kept, as the file is run again for each game."""
    loader = importlib.machinery.SourceFileLoader(name, file)
    spec = importlib.util.spec_from_file_location(name, file, loader=loader)
    return spec, loader.source_to_code(source, file)


def _place_of(module: ModuleType) -> str:
    spec = getattr(module, "__spec__", None)
    places = spec and (spec.submodule_search_locations or [spec.origin])
    return os.path.abspath(next(iter(places or ()), None) or os.sep)
