"""A proof that is under way, for a screen to follow."""

from dotcade.levels.level import Level
from dotcade.matches.proof import Proof, Rating, prove, setup_to_prove


class Prover:
    """Each `update` does a little more of the work."""

    def __init__(self, level: Level) -> None:
        self.share = 0.0
        self.proof: Proof | None = None
        self.rating: Rating | None = None
        self.running = True
        self._work = prove(setup_to_prove(level))

    def update(self) -> None:
        if self.running:
            news = next(self._work, None)
            if news is None:
                self.cancel()
            else:
                self._take(news)

    def cancel(self) -> None:
        self.running = False

    def _take(self, news: float | Proof | Rating) -> None:
        if isinstance(news, Proof):
            self.proof = news
        elif isinstance(news, Rating):
            self.rating = news
        else:
            self.share = news
