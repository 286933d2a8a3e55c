"""The `run` command."""

import json
import sys
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from typing import TYPE_CHECKING, Annotated

import typer

from dotcade.api import set_up
from dotcade.cli.arguments import (
    AsJson,
    GameName,
    LevelName,
    Players,
    Power,
    Rules,
    mistakes_reported,
    options_from,
)
from dotcade.cli.tables import print_table, with_progress
from dotcade.matches.batch import DEFAULT_SECONDS, Result, play_games

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_GAMES = 1_000_000
_MOST_JOBS = 61  # As many as Windows can wait for.
_MOST_ROWS = 50


def run(
    game: GameName,
    level: LevelName = None,
    bot: Annotated[
        str, typer.Option(metavar="B", help="expert, random or file.py:name.")
    ] = "expert",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MOST_GAMES, help="How many games to play.")
    ] = 1,
    seed: Annotated[int, typer.Option(metavar="N", help="The first seed; they count up.")] = 0,
    max_seconds: Annotated[
        float, typer.Option(metavar="S", help="Game time after which a game is a timeout.")
    ] = DEFAULT_SECONDS,
    jobs: Annotated[
        int, typer.Option(metavar="J", min=1, max=_MOST_JOBS, help="Processes to play in.")
    ] = 1,
    players: Players = None,
    power: Power = None,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Have a bot play, without a window."""
    # Whatever a bot prints must not get into the JSON.
    with mistakes_reported(), redirect_stdout(sys.stderr), _pool(min(jobs, games)) as executor:
        setup = set_up(game, level, **options_from(rule, players=players, power=power))
        played = play_games(setup, bot, range(seed, seed + games), max_seconds, executor)
        results = list(with_progress(played, games, "Playing"))
    _print_results(results, as_json)


def _pool(jobs: int) -> "AbstractContextManager[Executor | None]":
    if jobs == 1:
        return nullcontext()
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_print_to_stderr)


def _print_to_stderr() -> None:
    sys.stdout = sys.stderr


def _print_results(results: list[Result], as_json: bool) -> None:
    wins = sum(result.status == "won" for result in results)
    mean = sum(result.score for result in results) / len(results)
    if as_json:
        games = [result._asdict() for result in results]
        print(json.dumps({"games": games, "win_rate": wins / len(results), "mean_score": mean}))
        return
    print_table(["Seed", "Status", "Score", "Ticks"], results[:_MOST_ROWS])
    if len(results) > _MOST_ROWS:
        print(f"... and {len(results) - _MOST_ROWS:,} more, which --json lists")
    print(f"Won {wins:,} of {len(results):,} ({wins / len(results):.0%}), mean score {mean:,.1f}")
