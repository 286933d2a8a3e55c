"""Many bots' games, in processes of each one's own, so that one's failure costs no other."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import NamedTuple, Self

from dotcade.games.setup import Setup
from dotcade.matches.batch import Result, result_of
from dotcade.matches.entrants import Entrant
from dotcade.matches.failures import BotError
from dotcade.matches.guard import Guard
from dotcade.matches.logbook import Logbook, Page
from dotcade.matches.match import Match, Seating
from dotcade.matches.submissions import Submission
from dotcade.matches.workers import reply
from dotcade.replay.failure import Failure
from dotcade.replay.writing import replay_bytes

_LOOK_SECONDS, _NAP_SECONDS = 0.05, 0.004
_FEW = 8  # Seeds, below which a process is about to need more.
_MAX_SHARE = 256


class Terms(NamedTuple):
    """What is the same for every entrant."""

    setup: Setup
    ticks: int
    think_seconds: float
    recorded: bool = False


class Outcome(NamedTuple):
    result: Result
    failure: Failure | None
    replay: bytes  # Its file, if games are recorded.


class _Desk(NamedTuple):
    """A process, with the entrant that it plays for and the seeds that it has been given."""

    guard: Guard
    entrant: int
    seeds: deque[int]


class Grading:
    """Use it in a `with`, which stops its processes."""

    def __init__(
        self, terms: Terms, entrants: Sequence[Entrant], seeds: Sequence[int], jobs: int
    ) -> None:
        self._terms = terms
        self._entrants = entrants
        self._jobs = jobs
        self._waiting = [deque(seeds) for _ in entrants]
        self._desks: list[_Desk] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for desk in self._desks:
            desk.guard.stop()

    def outcomes(self) -> Iterator[tuple[int, Outcome]]:
        """Each game's as it ends, with the index of its entrant."""
        while self._hand_out():
            look = min(_LOOK_SECONDS, self._terms.think_seconds / 8)
            if min(len(desk.seeds) for desk in self._desks) > _FEW:
                time.sleep(_NAP_SECONDS)  # Waking for each short game would slow its process.
            wait([desk.guard.pipe for desk in self._desks], look)
            for desk in self._desks.copy():
                try:
                    while desk.seeds and (outcome := desk.guard.receive()) is not None:
                        desk.seeds.popleft()
                        yield desk.entrant, outcome
                except BotError as cause:
                    yield from self._after_failure(desk, cause.failure)

    def interrupt(self) -> Iterator[tuple[int, int, Failure]]:
        """Stop each process. Gives the entrant, seed and place of any in a user's code."""
        while self._desks:
            guard, entrant, seeds = self._desks.pop()
            if guard.pipe.closed:
                continue
            with suppress(BotError):
                while seeds and guard.receive() is not None:
                    seeds.popleft()
                if (place := guard.interrupt()).file and seeds:
                    yield entrant, seeds[0], place

    def _hand_out(self) -> bool:
        """Whether there is anything left to wait for."""
        for desk in self._desks.copy():
            if not desk.seeds or (len(desk.seeds) <= _FEW < len(self._waiting[desk.entrant]) // 8):
                self._give_share(desk)
            if not desk.seeds:
                self._desks.remove(desk)
                desk.guard.stop()
        while len(self._desks) < self._jobs and any(self._waiting):
            busy = {desk.entrant for desk in self._desks}
            entrant = min((n in busy, n) for n, seeds in enumerate(self._waiting) if seeds)[1]
            is_alone = len(self._entrants) == self._jobs == 1
            arguments = self._terms, self._entrants[entrant], is_alone
            desk = _Desk(Guard(self._terms.think_seconds, _play, *arguments), entrant, deque())
            self._desks.append(desk)
            self._give_share(desk)
        return bool(self._desks)

    def _give_share(self, desk: _Desk) -> None:
        waiting = self._waiting[desk.entrant]
        size = min(len(waiting), _MAX_SHARE, len(waiting) // (4 * self._jobs) + 1)
        share = [waiting.popleft() for _ in range(size)]
        desk.seeds.extend(share)
        with suppress(OSError):  # If it has died, `receive` says how.
            desk.guard.pipe.send(share)

    def _after_failure(self, desk: _Desk, failure: Failure) -> Iterator[tuple[int, Outcome]]:
        self._desks.remove(desk)
        page, waiting = desk.guard.page, self._waiting[desk.entrant]
        lost = [desk.seeds.popleft()]
        waiting.extendleft(reversed(desk.seeds))
        if failure.status == "too slow" and page.turn < 0:  # Loading is the same for every game.
            lost += waiting
            waiting.clear()
        for seed in lost:
            entrant = self._entrants[desk.entrant]
            yield desk.entrant, _up_to_failure(self._terms, entrant, seed, page, failure)


def failure_to_load(setup: Setup, bots: Seating, think_seconds: float) -> Failure | None:
    entrant = Entrant(Submission("", ""), bots, [], {})
    with Grading(Terms(setup, 0, think_seconds), [entrant], [0], 1) as grading:
        return next(grading.outcomes())[1].failure


def _play(pipe: Connection, logbook: Logbook, terms: Terms, entrant: Entrant, alone: bool) -> None:
    if entrant.bot.folder:
        os.chdir(entrant.bot.folder)
    if alone:
        with suppress(OSError):
            sys.stdin = os.fdopen(0, closefd=False)  # For a debugger.
    while True:
        for seed in pipe.recv():
            try:
                match = Match(terms.setup, seed, entrant.seating, terms.recorded, logbook)
                match.game.silent = not terms.recorded
                match.play_until(terms.ticks)
                outcome = _outcome(terms, entrant, match)
            except BotError as cause:
                outcome = _up_to_failure(terms, entrant, seed, logbook.page(), cause.failure)
            logbook.clear()
            reply(pipe, outcome)


def _up_to_failure(
    terms: Terms, entrant: Entrant, seed: int, page: Page, failure: Failure
) -> Outcome:
    """From the logbook, as its process may be gone. A recorded game is played again."""
    if not terms.recorded:
        return Outcome(
            Result(seed, failure.status, page.score, page.tick, page.stage), failure, b""
        )
    match = Match(terms.setup, seed)
    for first, second in page.entries():
        if isinstance(first, list):
            match.play(first, second)
        else:
            match.replay.sketches.add(match.game.tick, first, second.encode())
    match.replay.failure = failure
    return _outcome(terms, entrant, match)


def _outcome(terms: Terms, entrant: Entrant, match: Match) -> Outcome:
    result, failure = result_of(match), match.replay.failure
    if failure is not None:
        result = result._replace(status=failure.status)
    elif entrant.is_ghost and result.status != "timeout":
        won = not set(match.game.winners).isdisjoint(entrant.seats)
        result = result._replace(status="won" if won else "lost")
    if not terms.recorded:
        return Outcome(result, failure, b"")
    match.name_bots(entrant.names)
    return Outcome(result, failure, replay_bytes(match.sealed_replay()))
