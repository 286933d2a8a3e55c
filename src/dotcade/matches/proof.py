"""Proving that a level can be won, by having the expert bot win it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from dotcade.catalog import GAMES
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.matches.batch import play_games, seating
from dotcade.matches.match import Match
from dotcade.replay.replay import Replay

_RATING_GAMES = 200
_RATINGS = ((0.8, "gentle"), (0.5, "fair"), (0.15, "hard"), (0.0, "fiendish"))
_STRIDE = 2 * TICKS_PER_SECOND  # Between reports of progress.


class Proof(NamedTuple):
    """`won` is a proof. Its absence is only the bot's failure."""

    won: bool
    score: int
    cost: str  # Such as "4 balls" or "65 seconds".
    unreached: list[int]  # The parts of the level that nothing which the bot tried reached.
    replay: Replay

    @property
    def words(self) -> str:
        return f"won, with {self.score:,} points in {self.cost}" if self.won else "no win found"


class Rating(NamedTuple):
    """How often an imprecise player wins."""

    win_rate: float

    @property
    def difficulty(self) -> str:
        return next(word for least, word in _RATINGS if self.win_rate >= least)

    @property
    def words(self) -> str:
        return f"{self.difficulty}: an imprecise player wins {self.win_rate:.0%} of games"


def setup_to_prove(level: Level) -> Setup:
    kind = GAMES[level.game]
    *preferred, last_resort = kind.proof_options
    for options in preferred:
        with suppress(LevelError):
            return Setup(kind, level, options)
    return Setup(kind, level, last_resort)


def prove(setup: Setup) -> Iterator[float | Proof | Rating]:
    """Shares of the work done, then the proof, and then a rating if the game has those."""
    kind = setup.kind
    for seed in range(kind.proof_tries):
        match = Match(setup, seed, seating(setup, "expert", {}))
        game, limit = match.game, kind.proof_ticks(match.game)
        while game.status == "playing" and game.tick < limit:
            match.play_until(game.tick + _STRIDE)
            yield game.progress()
        if game.status == "won":
            break
    replay = match.sealed_replay()
    unreached = kind.unreached(game, match.bots[0])
    cost = kind.proof_cost(len(replay.commands), replay.ticks)
    yield Proof(game.status == "won", max(game.scores), cost, unreached, replay)
    if kind.is_rated:
        wins = 0
        for result, _ in play_games(
            setup, ["novice"], range(_RATING_GAMES), limit / TICKS_PER_SECOND
        ):
            wins += result.status == "won"
            yield (result.seed + 1) / _RATING_GAMES
        yield Rating(wins / _RATING_GAMES)
