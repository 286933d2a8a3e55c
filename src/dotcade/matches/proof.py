"""Proving that a level can be won, by having the expert bot win it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from dotcade.catalog import GAMES
from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.games.modes import ARCADE, ORIGINAL
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.matches.batch import play_games, seating
from dotcade.matches.match import Match
from dotcade.matches.par import Par, find_par, has_medals
from dotcade.plurals import counted
from dotcade.replay.replay import Replay

_RATING_GAMES = 200
_ARCADE_TRIES = 3  # At least, as Arcade mode has lives to lose or pegs to deal.
_RATINGS = ((0.8, "gentle"), (0.5, "fair"), (0.15, "hard"), (0.0, "fiendish"))
_STRIDE = 2 * TICKS_PER_SECOND  # Between reports of progress.


class Proof(NamedTuple):
    """`won` is a proof. Its absence is only the bot's failure."""

    mode: str
    won: bool
    score: int
    cost: str  # Such as "4 balls" or "65 seconds".
    unreached: list[int]  # The parts of the level that nothing which the bot tried reached.
    replay: Replay

    @property
    def words(self) -> str:
        return (
            f"won, with {counted(self.score, 'point')} in {self.cost}"
            if self.won
            else "no win found"
        )


class Rating(NamedTuple):
    """How often an imprecise player wins."""

    mode: str
    win_rate: float

    @property
    def difficulty(self) -> str:
        return next(word for least, word in _RATINGS if self.win_rate >= least)

    @property
    def words(self) -> str:
        return f"{self.difficulty}: an imprecise player wins {self.win_rate:.0%} of games"


def modes_of(level: Level) -> tuple[str, ...]:
    return (ORIGINAL, ARCADE) if GAMES[level.game].has_modes else (ORIGINAL,)


def setup_to_prove(level: Level, mode: str = ORIGINAL) -> Setup:
    kind, chosen = GAMES[level.game], {} if mode == ORIGINAL else {"mode": mode}
    *preferred, last_resort = kind.proof_options
    for options in preferred:
        with suppress(LevelError):
            return Setup(kind, level, {**options, **chosen})
    return Setup(kind, level, {**last_resort, **chosen})


def prove(level: Level, modes: Sequence[str]) -> Iterator[float | Proof | Par | Rating]:
    """Each mode's proof, the par and each mode's rating, with shares of the work between."""
    setups = {mode: setup_to_prove(level, mode) for mode in modes}
    for mode, setup in setups.items():
        yield from _win(mode, setup)
    for setup in filter(has_medals, setups.values()):
        yield from find_par(setup)
    if GAMES[level.game].is_rated:
        for mode, setup in setups.items():
            yield from _rate(mode, setup)


def _win(mode: str, setup: Setup) -> Iterator[float | Proof]:
    kind = setup.kind
    for seed in range(max(kind.proof_tries, _ARCADE_TRIES if mode == ARCADE else 1)):
        match = Match(setup, seed, seating(setup, "expert", {}))
        game, limit = match.game, kind.proof_ticks(match.game)
        while game.status == "playing" and game.tick < limit:
            match.play_until(game.tick + _STRIDE)
            yield float(game.progress())
        if game.status == "won":
            break
    replay = match.sealed_replay()
    unreached = kind.unreached(game, match.bot_in(0))
    cost = kind.proof_cost(len(replay.commands), replay.ticks)
    yield Proof(mode, game.status == "won", max(game.scores), cost, unreached, replay)


def _rate(mode: str, setup: Setup) -> Iterator[float | Rating]:
    wins, seconds = 0, setup.kind.proof_ticks(setup.start()) / TICKS_PER_SECOND
    for seed in range(_RATING_GAMES):
        wins += play_games(setup, ["novice"], [seed], seconds)[0].status == "won"
        yield (seed + 1) / _RATING_GAMES
    yield Rating(mode, wins / _RATING_GAMES)
