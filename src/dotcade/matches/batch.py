"""Many games, played by bots without a window."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from dotcade.engine.game import Bot, ticks_in
from dotcade.engine.state import MOST_TICKS
from dotcade.games.setup import Setup
from dotcade.matches.match import Match

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_SECONDS = 3600.0
_MOST_SHARES = 64  # Enough to keep many workers busy, and few enough that sending is cheap.


class Result(NamedTuple):
    """How one game ended. With two players, `score` is player 1's."""

    seed: int
    status: Literal["won", "lost", "timeout"]
    score: int
    ticks: int


def play_games(
    setup: Setup,
    bot: str | Bot,
    seeds: Sequence[int],
    max_seconds: float = DEFAULT_SECONDS,
    executor: "Executor | None" = None,
) -> Iterator[Result]:
    """One result a seed, in their order, and the same wherever the games are played."""
    if not 0 < max_seconds <= MOST_TICKS // 60:
        raise ValueError(f"max_seconds must be above 0 and at most {MOST_TICKS // 60:,}")
    play = partial(_play_share, setup, bot, ticks_in(max_seconds))
    size = 1 if executor is None else len(seeds) // _MOST_SHARES + 1
    shares = (seeds[at : at + size] for at in range(0, len(seeds), size))
    played = map(play, shares) if executor is None else executor.map(play, shares)
    return (result for share in played for result in share)


def _play_share(setup: Setup, bot: str | Bot, ticks: int, seeds: Sequence[int]) -> list[Result]:
    results = []
    players = len(setup.start().scores)
    for seed in seeds:
        match = Match(setup, seed, [bot] * players)
        match.play_until(ticks)
        game = match.game
        status = game.status
        ending: Literal["won", "lost", "timeout"] = "timeout" if status == "playing" else status
        results.append(Result(seed, ending, game.scores[0], game.tick))
    return results
