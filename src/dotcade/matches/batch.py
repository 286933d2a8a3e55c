"""Many games, played by bots without a window."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from dotcade.engine.game import Bot, ticks_in
from dotcade.engine.state import MAX_TICKS
from dotcade.games.setup import Setup
from dotcade.matches.match import Match, Seating

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_SECONDS = 3600.0
_MAX_SHARES = 64  # Enough to keep many workers busy, and few enough that sending is cheap.

Ending = Literal["won", "lost", "timeout", "error", "too slow"]


class Result(NamedTuple):
    """How one game ended for the players' side. With two players, `score` is player 1's."""

    seed: int
    status: Ending
    score: int
    ticks: int
    stage: int = 1


def seating(setup: Setup, bot: str | Bot | None, ghosts: Mapping[int, str | Bot]) -> Seating:
    """`bot` in each player's seat, and each of `ghosts` in its own."""
    for each in ghosts.values():
        if isinstance(each, str) and each.lower() in ("expert", "novice"):
            raise ValueError(
                f"the {each} plays only a player's seat: give a ghost random or file.py:name"
            )
    players = len(setup.start().scores)
    return [*[bot] * players, *(ghosts.get(n) for n in setup.ghost_seats)]


def ticks_allowed(max_seconds: float) -> int:
    if not 0 < max_seconds <= MAX_TICKS // 60:
        raise ValueError(f"max_seconds must be above 0 and at most {MAX_TICKS // 60:,}")
    return ticks_in(max_seconds)


def result_of(match: Match) -> Result:
    game = match.game
    over = game.status != "playing"
    ending: Ending = "won" if game.players_won else "lost" if over else "timeout"
    return Result(match.replay.seed, ending, game.scores[0], game.tick, game.stage_reached())


def play_games(
    setup: Setup,
    bots: Seating,
    seeds: Sequence[int],
    max_seconds: float = DEFAULT_SECONDS,
    executor: Executor | None = None,
) -> list[Result]:
    """Each seed's result, in order, and the same wherever the games are played."""
    play = partial(_play_share, setup, bots, ticks_allowed(max_seconds))
    if executor is None:
        return play(seeds)
    size = len(seeds) // _MAX_SHARES + 1
    shares = [seeds[at : at + size] for at in range(0, len(seeds), size)]
    return [result for share in executor.map(play, shares) for result in share]


def _play_share(setup: Setup, bots: Seating, ticks: int, seeds: Sequence[int]) -> list[Result]:
    results = []
    for seed in seeds:
        match = Match(setup, seed, bots, recorded=False)
        match.game.silent = True
        match.play_until(ticks)
        results.append(result_of(match))
    return results
