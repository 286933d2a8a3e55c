"""A level's par, which the bots set."""

from collections.abc import Iterator

from dotcade.games.setup import Setup
from dotcade.matches.batch import seating
from dotcade.matches.match import Match

# Each one's games. An expert that plays to stay alive may score less than a bolder bot.
_GAMES = {"expert": 3, "novice": 10}
_ROUNDED_TO = 50
_STRIDE = 15  # Ticks that are played at a go.


class ParSearch:
    """Each `update` does a little more of the work."""

    def __init__(self, setup: Setup) -> None:
        self.par: int | None = None
        self.running = True
        self._work = _search(setup)

    def update(self) -> None:
        if self.running:
            self.par = next(self._work)
            self.running = self.par is None

    def cancel(self) -> None:
        self.running = False


def par_of(setup: Setup) -> int:
    return next(par for par in _search(setup) if par is not None)


def _search(setup: Setup) -> Iterator[int | None]:
    kind = setup.kind
    least = best = kind.least_score(setup.start())
    for bot, seed in [(bot, seed) for bot, games in _GAMES.items() for seed in range(games)]:
        match = Match(setup, seed, seating(setup, bot, {}), recorded=False)
        game, limit = match.game, kind.proof_ticks(match.game)
        game.silent = True
        while game.status == "playing" and game.tick < limit:
            match.play_until(game.tick + _STRIDE)
            yield None
        best = max(best, game.scores[0])
    yield (least + (best - least) * kind.par_percent // 100) // _ROUNDED_TO * _ROUNDED_TO
