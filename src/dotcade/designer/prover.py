"""Running a proof in another process, as compiled code would keep the window waiting."""

import time
from multiprocessing.connection import Connection

from dotcade.levels.level import Level
from dotcade.matches.proof import Proof, Rating, prove, setup_to_prove
from dotcade.matches.workers import Worker

_REPORT_SECONDS = 0.05


class Prover:
    def __init__(self, level: Level) -> None:
        self.share = 0.0
        self.proof: Proof | None = None
        self.rating: Rating | None = None
        self.running = True
        self._worker = Worker(_work, level)

    def listen(self) -> None:
        try:
            while self.running and self._worker.pipe.poll():
                news = self._worker.pipe.recv()
                if isinstance(news, Proof):
                    self.proof = news
                elif isinstance(news, Rating):
                    self.rating = news
                else:
                    self.share = news
        except (EOFError, OSError):
            self.cancel()

    def cancel(self) -> None:
        self.running = False
        self._worker.stop()


def _work(pipe: Connection, level: Level) -> None:
    told = 0.0
    for news in prove(setup_to_prove(level)):
        if not isinstance(news, float) or time.monotonic() > told + _REPORT_SECONDS:
            told = time.monotonic()
            pipe.send(news)
