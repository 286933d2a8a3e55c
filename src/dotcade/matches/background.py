"""Bots, proofs and pars in other processes, as compiled code would keep the window waiting."""

import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from dotcade.engine.events import Event
from dotcade.engine.game import Bot, Command, Game
from dotcade.games.setup import Setup
from dotcade.matches.bots import Bots, SeatedBots
from dotcade.matches.failures import BotError
from dotcade.matches.guard import Guard
from dotcade.matches.job import Job, Work
from dotcade.matches.logbook import Logbook
from dotcade.matches.match import Match
from dotcade.matches.workers import Worker, reply
from dotcade.replay.failure import Failure

# Of each frame, this much may be spent waiting, so that a quick bot never holds the game up.
_FRAME_SECONDS, _WAIT_SECONDS = 0.016, 0.004
_REPORT_SECONDS = 0.05


class BackgroundMatch(Match):
    """The other process keeps a game of its own in step, and asks the bots about that."""

    _seated: _DistantBots

    def is_thinking(self) -> bool:
        game, bots = self.game, self._seated
        if bots.answers is not None or game.status != "playing" or not self.is_bots_turn():
            return False
        reply = bots.listen(self)
        if reply is None:
            return True
        answers, sketches = reply
        for seat, packed in sketches:
            self._keep_sketch(seat, packed)
        if isinstance(answers, BotError):
            raise answers
        bots.answers = answers
        return False

    def step(self, commands: Sequence[Command] = (), ticks: int = 1) -> list[Event]:
        """Plays nothing while a bot is thinking."""
        return [] if self.is_thinking() else super().step(commands, ticks)

    def play_until(self, tick: int) -> None:
        while self.game.status == "playing" and self.game.tick < tick and not self.is_thinking():
            self.step(ticks=tick - self.game.tick)

    def close(self) -> None:
        if self._seated.guard is not None:
            self._seated.guard.stop()

    def interrupt(self) -> Failure | None:
        guard = self._seated.guard
        place = guard.interrupt() if guard is not None and not guard.pipe.closed else None
        return place if place and place.file else None

    def _seat_bots(self) -> Bots:
        return _DistantBots(self._recorded)


_Reply = tuple[dict[int, Command] | BotError, list[tuple[int, bytes]]]  # With what was drawn.


class _DistantBots(Bots):
    def __init__(self, drawing: bool) -> None:
        self.guard: Guard | None = None
        self.answers: dict[int, Command] | None = None
        self._drawing = drawing
        self._unsent: list[tuple[Sequence[Command], int]] = []
        self._asked = False
        self._frame_began = 0.0

    def ask(self, game: Game, seat: int) -> Command:
        assert self.answers is not None
        return self.answers[seat]

    def follow(self, commands: Sequence[Command], ticks: int) -> None:
        self._unsent.append((commands, ticks))
        self._asked, self.answers = False, None

    def listen(self, match: BackgroundMatch) -> _Reply | None:
        if self.guard is None:
            game = match.setup, match.replay.seed, match.game.snapshot()
            self.guard = Guard(match.think_seconds, _think, *game, match.bots, self._drawing)
            self._unsent = []
        if not self._asked:
            with suppress(OSError):  # If it has died, `receive` says how.
                self.guard.pipe.send(self._unsent)
            self._asked, self._unsent = True, []
        now = time.perf_counter()
        if now > self._frame_began + _FRAME_SECONDS:
            self._frame_began = now
        reply: _Reply | None = self.guard.receive(max(0, self._frame_began + _WAIT_SECONDS - now))
        return reply


def _think(
    pipe: Connection,
    logbook: Logbook,
    setup: Setup,
    seed: int,
    start: dict[str, Any],
    bots: dict[int, str | Bot],
    drawing: bool,
) -> None:
    game = setup.start(seed).restored(start)
    drawn: dict[int, bytes] = {}
    try:
        seated = SeatedBots(
            setup, seed, game, bots, drawn.__setitem__ if drawing else None, logbook
        )
        while True:
            for commands, ticks in pipe.recv():
                game.step(commands, ticks)
            drawn.clear()
            answers = {seat: seated.ask(game, seat) for seat in bots if game.is_choosing(seat)}
            reply(pipe, (answers, list(drawn.items())))
    except BotError as cause:
        reply(pipe, (cause, list(drawn.items())))
        while True:
            pipe.recv()  # The parent may yet send, before it reads that.


class BackgroundJob(Job):
    def __init__(self, work: Work, *arguments: Any) -> None:
        super().__init__(work, *arguments)
        self._worker = Worker(_work_on, work, arguments)

    def update(self) -> None:
        try:
            while self.running and self._worker.pipe.poll():
                self._take(self._worker.pipe.recv())
        except EOFError, OSError:
            self.cancel()

    def cancel(self) -> None:
        super().cancel()
        self._worker.stop()


def _work_on(pipe: Connection, work: Work, arguments: tuple[Any, ...]) -> None:
    told = 0.0
    for news in work(*arguments):
        if not isinstance(news, float) or time.monotonic() > told + _REPORT_SECONDS:
            told = time.monotonic()
            pipe.send(news)
