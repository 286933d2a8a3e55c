"""A user's search in a process of its own."""

import os
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from dotcade.lab.algorithms import BUILT_IN
from dotcade.lab.puzzle import Puzzle
from dotcade.lab.search import Search, failed, run_search
from dotcade.lab.searcher import Searcher
from dotcade.matches.failures import BotError
from dotcade.matches.guard import Guard
from dotcade.matches.logbook import Logbook
from dotcade.matches.seeding import seed_globals
from dotcade.matches.workers import reply
from dotcade.replay.failure import Failure


def new_searcher(algorithm: str, think_seconds: float, seed: int = 0) -> Searcher:
    if algorithm in BUILT_IN:
        return Searcher(algorithm)
    return GuardedSearcher(algorithm, think_seconds, seed)


class GuardedSearcher(Searcher):
    def __init__(self, algorithm: str, think_seconds: float, seed: int) -> None:
        super().__init__(algorithm)
        self._terms = think_seconds, _serve, algorithm, seed
        self._guard: Guard | None = None
        self._asked: Puzzle | None = None

    def search(self, puzzle: Puzzle, wait: float = 0.0) -> Search | None:
        if self._asked is None and (self._latest is None or self._latest.puzzle != puzzle):
            self._guard, self._asked = self._guard or Guard(*self._terms), puzzle
            with suppress(OSError):  # If it has died, `receive` says how.
                self._guard.pipe.send(puzzle)
        if self._guard is not None and self._asked is not None:
            self._listen(self._guard, self._asked, wait)
        return self._latest if self._latest and self._latest.puzzle == puzzle else None

    def reset(self) -> None:
        super().reset()
        if self._guard is not None:
            self._guard.stop()
        self._guard = self._asked = None

    def interrupt(self) -> Failure | None:
        return self._guard.interrupt() if self._guard and self._asked else None

    def _listen(self, guard: Guard, asked: Puzzle, wait: float) -> None:
        try:
            search = guard.receive(wait)
        except BotError as cause:
            page, self._guard = guard.page, None
            search = failed(asked, self.algorithm, page.entries(), page.counted, cause.failure)
        if search is not None:
            self._latest, self._asked = search, None


def _serve(pipe: Connection, logbook: Logbook, algorithm: str, seed: int) -> None:
    sys.dont_write_bytecode = True  # Python's cache misses an edit within the same second.
    with suppress(OSError):  # Loading says that it is gone.
        os.chdir(Path(algorithm.rpartition(":")[0]).parent)
    while True:
        puzzle = pipe.recv()
        seed_globals(seed)
        search = run_search(puzzle, algorithm, logbook)
        logbook.clear()
        reply(pipe, search)
