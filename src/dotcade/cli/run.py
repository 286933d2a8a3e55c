"""The `run` command."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dotcade.cli import run_report
from dotcade.cli.arguments import (
    AsJson,
    CsvFile,
    Ghosts,
    LevelName,
    Rules,
    ThinkSeconds,
    ghosts_from,
    mistakes_reported,
    options_from,
    set_up_and_warn,
)
from dotcade.cli.run_report import Record
from dotcade.cli.students import output_to_stderr, shortened, warn_of_absentees
from dotcade.cli.tables import with_progress, write_csv
from dotcade.cli.window import complain
from dotcade.matches.batch import DEFAULT_SECONDS, ticks_allowed
from dotcade.matches.bots import THINK_SECONDS
from dotcade.matches.entrants import Entrant, entrants_of, is_pattern
from dotcade.replay.failure import Failure
from dotcade.replay.format import SUFFIX
from dotcade.storage.home import unused_path, write_atomically
from dotcade.storage.names import file_stem

if TYPE_CHECKING:
    from dotcade.matches.grading import Outcome, Terms

_MAX_GAMES = 1_000_000
_MAX_JOBS = 61  # As many as Windows can wait for.
_MAX_COMPLAINTS = 3  # For each bot.


def run(
    game: str,
    level: LevelName = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="B",
            help='expert, novice, random, file.py:name, or "hw/*/file.py:name". Repeat to compare.',
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MAX_GAMES, help="How many games to play.")
    ] = 1,
    seed: Annotated[int, typer.Option(metavar="N", help="The first seed; they count up.")] = 0,
    max_seconds: Annotated[
        float, typer.Option(metavar="S", help="Game time after which a game is a timeout.")
    ] = DEFAULT_SECONDS,
    think_seconds: ThinkSeconds = THINK_SECONDS,
    jobs: Annotated[
        int | None,
        typer.Option(
            metavar="J", min=1, max=_MAX_JOBS, help="Processes: 1 or, for a pattern, one a core."
        ),
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's replay in this folder.")
    ] = None,
    ghost: Ghosts = None,
    rule: Rules = None,
    csv: CsvFile = None,
    as_json: AsJson = False,
    **given: str | None,
) -> None:
    """Have bots play, without a window."""
    from dotcade.matches.grading import Terms  # Processes are slow to import.

    with mistakes_reported(), output_to_stderr():
        players, ghosts = bot or ["expert"], ghosts_from(ghost)
        names = [*players, *(name for each in ghosts.values() for name in each)]
        setup, _ = set_up_and_warn(game, level, **options_from(game, given, rule, ghosts))
        terms = Terms(setup, ticks_allowed(max_seconds), think_seconds, record is not None)
        entrants = entrants_of(setup, players, ghosts)
        warn_of_absentees(names)
        is_class = any(map(is_pattern, names))
        jobs = jobs or (min(os.process_cpu_count() or 1, _MAX_JOBS) if is_class else 1)
        records = _play(terms, entrants, range(seed, seed + games), jobs, record)
    run_report.rank(records)
    if as_json:
        print(json.dumps(run_report.as_data(records)))
    elif is_class or len(records) > 1:
        run_report.print_ranking(records)
    else:
        run_report.print_games(records[0].results, setup.kind.is_endless(setup.options))
    if csv is not None:
        with mistakes_reported():
            write_csv(csv, run_report.as_rows(records))
    if any(record.failures for record in records):
        raise typer.Exit(1)


def _play(
    terms: Terms, entrants: list[Entrant], seeds: Sequence[int], jobs: int, folder: Path | None
) -> list[Record]:
    from dotcade.matches.grading import Grading

    records = [Record(entrant) for entrant in entrants]
    told: list[set[tuple[str, str]]] = [set() for _ in entrants]
    total = len(entrants) * len(seeds)
    with Grading(terms, entrants, seeds, jobs) as grading:
        try:
            for number, outcome in with_progress(grading.outcomes(), total, "Playing", True):
                record, seed = records[number], outcome.result.seed
                record.results.append(outcome.result)
                if outcome.failure is not None:
                    record.failures[seed] = outcome.failure
                    _tell(record.entrant, outcome, outcome.failure, told[number])
                if folder is not None:
                    game = terms.setup.kind.name
                    stem = file_stem(game, record.entrant.name) if len(entrants) > 1 else game
                    record.replays[seed] = unused_path(folder / f"{stem}-seed{seed}{SUFFIX}")
                    write_atomically(record.replays[seed], outcome.replay)
        except KeyboardInterrupt:
            for number, seed, place in grading.interrupt():
                complain(
                    f"{entrants[number].name} was at {shortened(place).place}, with seed {seed}"
                )
            raise
    return records


def _tell(entrant: Entrant, outcome: Outcome, failure: Failure, told: set[tuple[str, str]]) -> None:
    """At once, so that a slip does not waste a long run, and once for each line."""
    if len(told) < _MAX_COMPLAINTS and (failure.status, failure.place) not in told:
        told.add((failure.status, failure.place))
        who = entrant.name if failure.seat in entrant.seats else entrant.names[failure.seat]
        when = f"with seed {outcome.result.seed} on tick {outcome.result.ticks}"
        complain(f"{who}: {failure.status} {when}: {shortened(failure)}")
