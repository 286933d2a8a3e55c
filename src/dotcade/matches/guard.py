"""A worker that runs users' code, and is stopped if that thinks for too long."""

import faulthandler
import io
import multiprocessing
import os
import re
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import IO, Any, Literal

from msgspec.structs import replace

from dotcade.matches.failures import BotError, failure_at
from dotcade.matches.logbook import Logbook, read_logbook
from dotcade.matches.workers import Worker
from dotcade.replay.failure import Failure

LOADING_SECONDS = 10.0  # Beyond the time to think. Some libraries take this long to import.
_LONGEST_GAP = 0.5  # More than this between two looks, and the machine was asleep.
_DUMP_SECONDS = 0.15
_CALL = re.compile(r'  File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})")


class Guard(Worker):
    """Runs `work(pipe, logbook, *arguments)`. Each turn in the logbook may take `seconds`."""

    def __init__(self, seconds: float, work: Callable[..., None], *arguments: object) -> None:
        self._seconds = seconds
        self._folder = Path(tempfile.mkdtemp(prefix="dotcade-"))
        (self._folder / "log").touch()
        (self._folder / "stack").touch()
        self._alarm, far_alarm = multiprocessing.Pipe()
        super().__init__(_guarded, self._folder, far_alarm, work, *arguments, scratch=self._folder)
        far_alarm.close()
        self.page = read_logbook(self._folder / "log")  # Once it has failed, its last.
        self._looked = self._waited = 0.0
        self._failure: Failure | None = None

    def receive(self, seconds: float = 0.0) -> Any:
        """Its next message, or None. Stops it and raises BotError if it is dead or too slow."""
        if self._failure is not None:
            raise BotError(str(self._failure), self._failure)
        try:
            is_alive = self.process.is_alive()  # A process that it started may hold the pipe open.
            if self.pipe.poll(seconds):
                return self.pipe.recv()
        except EOFError, OSError:
            is_alive = False
        if not is_alive:
            self.process.join(1)
            self.page = read_logbook(self._folder / "log")
            failure = self._stopped("error", _death(self.process.exitcode))
        elif limit := self._limit_passed():
            doing = "loaded" if self.page.turn < 0 else "thought"
            self._dump_stack()
            failure = self._stopped("too slow", f"it {doing} for more than {limit:g} s")
        else:
            return None
        self._failure = failure
        raise BotError(str(failure), failure)

    def interrupt(self) -> Failure:
        """Stop it, and say where it was."""
        self.page = read_logbook(self._folder / "log")
        self._dump_stack()
        return self._stopped("error", "it was interrupted")

    def stop(self) -> None:
        super().stop()
        self._alarm.close()

    def _limit_passed(self) -> float:
        page, now = read_logbook(self._folder / "log", whole=False), time.monotonic()
        is_stuck = page.turn and page.turn == self.page.turn
        self._waited = self._waited + min(now - self._looked, _LONGEST_GAP) if is_stuck else 0.0
        self.page, self._looked = page, now
        limit = self._seconds + (LOADING_SECONDS if page.turn < 0 else 0)
        if self._waited <= limit:
            return 0
        self.page = read_logbook(self._folder / "log")
        return limit if self.page.turn == page.turn else 0

    def _dump_stack(self) -> None:
        with suppress(OSError):
            self._alarm.send(None)
            if not self._alarm.poll(_DUMP_SECONDS):  # One long call of C lets no thread run.
                self.process.terminate()
                self.process.join(1)

    def _stopped(self, status: Literal["error", "too slow"], message: str) -> Failure:
        dump = (self._folder / "stack").read_text(errors="replace")
        self.stop()
        main_thread = re.split(r"(?im)^.*thread 0x.*$", dump)[-1]
        calls = [
            (_ESCAPE.sub(lambda found: chr(int(found[1][1:], 16)), file), int(line), function)
            for file, line, function in _CALL.findall(main_thread)
        ]
        return replace(failure_at(status, message, reversed(calls)), seat=self.page.seat)


def _death(code: int | None) -> str:
    if code is None or code >= 0:
        return f"its process died, with the exit status {code}"
    names = {each.value: each.name for each in signal.Signals}
    return f"its process died of {names.get(-code, f'signal {-code}')}"


def _guarded(
    pipe: Connection, folder: Path, alarm: Connection, work: Callable[..., None], *arguments: object
) -> None:
    """Every way of ending that can be noticed first writes down the calls that are under way."""
    stack = (folder / "stack").open("a")
    faulthandler.enable(stack, c_stack=False)
    if hasattr(faulthandler, "register"):  # Windows has none.
        faulthandler.register(signal.SIGTERM, stack, chain=True)
    for module, name in ((os, "_exit"), (os, "kill"), (signal, "raise_signal")):
        setattr(module, name, _dumping(getattr(module, name), stack))
    threading.Thread(target=_answer_alarm, args=(alarm, stack), daemon=True).start()
    if isinstance(sys.stdout, io.TextIOWrapper):  # Or what it printed last would die with it.
        sys.stdout.reconfigure(line_buffering=True)
    del sys.argv[1:]  # They are not for a user's own parser.
    work(pipe, Logbook(folder / "log"), *arguments)


def _dumping(function: Callable[..., Any], stack: IO[str]) -> Callable[..., Any]:
    def dump_and_call(*arguments: object) -> Any:
        faulthandler.dump_traceback(stack)
        return function(*arguments)

    return dump_and_call


def _answer_alarm(alarm: Connection, stack: IO[str]) -> None:
    with suppress(EOFError, OSError):
        alarm.recv()
        faulthandler.dump_traceback(stack)
        alarm.send(None)
