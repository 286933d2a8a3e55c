"""Bots, proofs and pars in other processes, as compiled code would keep the window waiting."""

import time
from collections.abc import Sequence
from multiprocessing.connection import Connection
from typing import Any

from dotcade.engine.events import Event
from dotcade.engine.game import Bot, Command
from dotcade.games.setup import Setup
from dotcade.matches.bots import BotError
from dotcade.matches.job import Job, Work
from dotcade.matches.match import Match, Seating
from dotcade.matches.workers import DIED, Worker, reply

# Of each frame, this much may be spent waiting, so that a quick bot never holds the game up.
_FRAME_SECONDS, _WAIT_SECONDS = 0.016, 0.004
_REPORT_SECONDS = 0.05


class BackgroundMatch(Match):
    """The other process keeps a game of its own in step, and the bots are given that."""

    def __init__(self, setup: Setup, seed: int, bots: Seating = (), recorded: bool = True) -> None:
        super().__init__(setup, seed, bots, recorded)
        self._seating = bots
        self._worker: Worker | None = None
        self._unsent: list[tuple[list[Command], int]] = []  # Commands, and the ticks after them.
        self._asked = False
        self._answers: dict[int, Command] | None = None
        self._frame_began = 0.0

    def is_thinking(self) -> bool:
        game = self.game
        if self._answers is not None or game.status != "playing":
            return False
        if not any(map(game.is_choosing, self.bots)):
            return False
        try:
            answers = self._listen()
        except EOFError, OSError:
            raise BotError(DIED) from None
        if isinstance(answers, BotError):
            raise answers
        self._answers = answers
        return answers is None

    def step(self, commands: Sequence[Command] = (), ticks: int = 1) -> list[Event]:
        """Plays nothing while a bot is thinking."""
        if self.game.status != "playing" or self.is_thinking():
            return []
        given, since = self.commands_with_bots(commands), self.game.tick
        events = self._play(given, ticks)
        self._unsent.append((given, self.game.tick - since))
        self._asked, self._answers = False, None
        return events

    def play_until(self, tick: int) -> None:
        while self.game.status == "playing" and self.game.tick < tick and not self.is_thinking():
            self.step(ticks=tick - self.game.tick)

    def close(self) -> None:
        if self._worker is not None:
            self._worker.stop()

    def _make_bot(self, bot: str | Bot, seed: int) -> Bot:
        return lambda game, seat: (self._answers or {})[seat]

    def _listen(self) -> dict[int, Command] | BotError | None:
        if self._worker is None:
            start, self._unsent = self.game.snapshot(), []
            self._worker = Worker(_think, self.setup, self.replay.seed, self._seating, start)
        pipe = self._worker.pipe
        if not self._asked:
            pipe.send(self._unsent)
            self._asked, self._unsent = True, []
        now = time.perf_counter()
        if now > self._frame_began + _FRAME_SECONDS:
            self._frame_began = now
        return pipe.recv() if pipe.poll(max(0, self._frame_began + _WAIT_SECONDS - now)) else None


def _think(pipe: Connection, setup: Setup, seed: int, bots: Seating, start: dict[str, Any]) -> None:
    try:
        match = Match(setup, seed, bots, recorded=False)
        match.game = match.game.restored(start)
        while True:
            for commands, ticks in pipe.recv():
                match.game.step(commands, ticks)
            reply(pipe, dict(enumerate(match.commands_with_bots(()))))
    except BotError as cause:
        reply(pipe, cause)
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
