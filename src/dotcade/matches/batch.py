"""Many games, played by bots without a window."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from dotcade.engine.game import Bot, ticks_in
from dotcade.engine.state import MAX_TICKS
from dotcade.games.setup import Setup
from dotcade.matches.match import Match, Seating
from dotcade.replay.writing import replay_bytes

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_SECONDS = 3600.0
_MAX_SHARES = 64  # Enough to keep many workers busy, and few enough that sending is cheap.

Ending = Literal["won", "lost", "timeout"]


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


def play_games(
    setup: Setup,
    bots: Seating,
    seeds: Sequence[int],
    max_seconds: float = DEFAULT_SECONDS,
    executor: Executor | None = None,
    recorded: bool = False,
) -> Iterator[tuple[Result, bytes]]:
    """Each seed's result and replay file, in order, and the same wherever the games are played."""
    if not 0 < max_seconds <= MAX_TICKS // 60:
        raise ValueError(f"max_seconds must be above 0 and at most {MAX_TICKS // 60:,}")
    play = partial(_play_share, setup, bots, ticks_in(max_seconds), recorded)
    size = 1 if executor is None else len(seeds) // _MAX_SHARES + 1
    shares = (seeds[at : at + size] for at in range(0, len(seeds), size))
    played = map(play, shares) if executor is None else executor.map(play, list(shares))
    return (result for share in played for result in share)


def _play_share(
    setup: Setup, bots: Seating, ticks: int, recorded: bool, seeds: Sequence[int]
) -> list[tuple[Result, bytes]]:
    results = []
    for seed in seeds:
        match = Match(setup, seed, bots, recorded)
        game = match.game
        game.silent = not recorded
        match.play_until(ticks)
        over = game.status != "playing"
        ending: Ending = "won" if game.players_won else "lost" if over else "timeout"
        file = replay_bytes(match.sealed_replay()) if recorded else b""
        results.append(
            (Result(seed, ending, game.scores[0], game.tick, game.stage_reached()), file)
        )
    return results
