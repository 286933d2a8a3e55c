"""Running a proof in another process, as compiled code would keep the window waiting."""

import multiprocessing
import time
from multiprocessing.connection import Connection

from dotcade.levels.level import Level
from dotcade.matches.proof import Proof, Rating, prove, setup_to_prove

_REPORT_SECONDS = 0.05


class Prover:
    def __init__(self, level: Level) -> None:
        self.share = 0.0
        self.proof: Proof | None = None
        self.rating: Rating | None = None
        self.running = True
        context = multiprocessing.get_context("spawn")
        self._news, sender = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(level, sender), daemon=True)
        self._process.start()
        sender.close()

    def listen(self) -> None:
        try:
            while self.running and self._news.poll():
                news = self._news.recv()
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
        self._process.kill()
        self._process.join()
        self._news.close()


def _work(level: Level, sender: Connection) -> None:
    told = 0.0
    for news in prove(setup_to_prove(level)):
        if not isinstance(news, float) or time.monotonic() > told + _REPORT_SECONDS:
            told = time.monotonic()
            sender.send(news)
