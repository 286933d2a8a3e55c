"""The `run` command."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dotcade.cli.arguments import (
    AsJson,
    Ghosts,
    LevelName,
    Rules,
    ghosts_from,
    mistakes_reported,
    options_from,
    set_up_and_warn,
)
from dotcade.cli.tables import print_table, with_progress
from dotcade.matches.batch import DEFAULT_SECONDS, Result, play_games, seating
from dotcade.matches.bots import make_bot
from dotcade.matches.comparison import Interval, lead, standing
from dotcade.plurals import counted
from dotcade.replay.format import SUFFIX
from dotcade.storage.home import unused_path, write_atomically

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MAX_GAMES = 1_000_000
_MAX_JOBS = 61  # As many as Windows can wait for.
_MAX_ROWS = 50


def run(
    game: str,
    level: LevelName = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="B", help="expert, novice, random or file.py:name. Repeat to compare."
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MAX_GAMES, help="How many games to play.")
    ] = 1,
    seed: Annotated[int, typer.Option(metavar="N", help="The first seed; they count up.")] = 0,
    max_seconds: Annotated[
        float, typer.Option(metavar="S", help="Game time after which a game is a timeout.")
    ] = DEFAULT_SECONDS,
    jobs: Annotated[
        int, typer.Option(metavar="J", min=1, max=_MAX_JOBS, help="Processes to play in.")
    ] = 1,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's replay in this folder.")
    ] = None,
    ghost: Ghosts = None,
    rule: Rules = None,
    as_json: AsJson = False,
    **given: str | None,
) -> None:
    """Have bots play, without a window."""
    bots, seeds = bot or ["expert"], range(seed, seed + games)
    outcomes: list[list[Result]] = []
    with mistakes_reported(), _output_to_stderr(), _pool(min(jobs, games)) as executor:
        ghosts = ghosts_from(ghost)
        options = options_from(game, given, rule, ghosts)
        setup, _ = set_up_and_warn(game, level, **options)
        for name in [*bots, *ghosts.values()]:  # A typo should not waste a long run.
            make_bot(setup.kind, name, 0)
        for number, name in enumerate(bots, 1):
            seats = seating(setup, name, ghosts)
            played = play_games(setup, seats, seeds, max_seconds, executor, record is not None)
            outcomes.append([])
            for result, file in with_progress(played, games, f"Bot {number}"):
                outcomes[-1].append(result)
                if record is not None:
                    which = f"-bot{number}" if len(bots) > 1 else ""
                    stem = f"{setup.kind.name}{which}-seed{result.seed}"
                    write_atomically(unused_path(record / f"{stem}{SUFFIX}"), file)
    if as_json:
        reports = [_report(name, results) for name, results in zip(bots, outcomes, strict=True)]
        first = {key: reports[0][key] for key in ("games", "win_rate", "mean_score")}
        print(json.dumps({**first, "bots": reports} if len(bots) > 1 else first))
    elif len(bots) > 1:
        _print_comparison(bots, outcomes)
    else:
        _print_games(outcomes[0], setup.kind.is_endless(setup.options))


@contextmanager
def _pool(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    from dotcade.matches.workers import Pool

    with Pool(jobs) as pool:
        yield pool


@contextmanager
def _output_to_stderr() -> Iterator[None]:
    """Whatever a bot prints, or any process that it starts, must not get into the JSON."""
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)


def _report(bot: str, results: list[Result]) -> dict[str, Any]:
    return {"bot": bot, "games": [r._asdict() for r in results], **standing(results)._asdict()}


def _print_games(results: list[Result], endless: bool) -> None:
    print_table(["Seed", "Status", "Score", "Ticks", "Stage"], results[:_MAX_ROWS])
    if len(results) > _MAX_ROWS:
        print(f"... and {len(results) - _MAX_ROWS:,} more, which --json lists")
    rate, _, mean, _ = standing(results)
    wins = round(rate * len(results))
    success = f"Won {wins:,} of {len(results):,} ({rate:.0%})"
    if endless:
        success = f"Median stage {sorted(result.stage for result in results)[len(results) // 2]}"
    print(f"{success}, mean score {mean:,.1f}")


def _print_comparison(bots: list[str], outcomes: list[list[Result]]) -> None:
    rows = []
    for name, results in zip(bots, outcomes, strict=True):
        rate, (low, high), mean, interval = standing(results)
        ahead = "" if results is outcomes[0] else _give_or_take(*lead(results, outcomes[0]), "+")
        rows.append(
            (name, f"{rate:.0%} ({low:.0%} to {high:.0%})", _give_or_take(mean, interval), ahead)
        )
    print_table(["Bot", "Won", "Mean score", "Against the first"], rows)
    games = counted(len(outcomes[0]), "game")
    print(f"{games} each, on the same seeds, with 95% confidence intervals")


def _give_or_take(mean: float, interval: Interval | None, sign: str = "") -> str:
    return f"{mean:{sign},.0f}" + ("" if interval is None else f" ± {interval[1] - mean:,.0f}")
