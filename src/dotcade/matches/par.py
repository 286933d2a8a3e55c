"""A level's par, which the bots set."""

from collections.abc import Iterator
from typing import NamedTuple

from dotcade.games.modes import ARCADE
from dotcade.games.setup import Setup
from dotcade.matches.batch import seating
from dotcade.matches.match import Match

# Each one's games. An expert that plays to stay alive may score less than a bolder bot.
_GAMES = {"expert": 3, "novice": 10}
_ROUNDED_TO = 50
_STRIDE = 15  # Ticks that are played at a go.
MEDAL_OPTIONS = {"mode": ARCADE}


class Par(NamedTuple):
    points: int


def has_medals(setup: Setup) -> bool:
    """One player on one level, in Arcade mode, with nothing else changed."""
    return setup.changes() == MEDAL_OPTIONS


def find_par(setup: Setup) -> Iterator[float | Par]:
    """Shares of the work done, and then the par."""
    kind = setup.kind
    least = best = kind.least_score(setup.start())
    games = [(bot, seed) for bot, count in _GAMES.items() for seed in range(count)]
    for played, (bot, seed) in enumerate(games):
        match = Match(setup, seed, seating(setup, bot, {}), recorded=False)
        game, limit = match.game, kind.proof_ticks(match.game)
        game.silent = True
        while game.status == "playing" and game.tick < limit:
            match.play_until(game.tick + _STRIDE)
            yield played / len(games)
        best = max(best, game.scores[0])
    yield Par((least + (best - least) * kind.par_percent // 100) // _ROUNDED_TO * _ROUNDED_TO)
