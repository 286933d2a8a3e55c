"""The `run` command."""

import json
import os
import re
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
from dotcade.cli.students import output_to_stderr, shortened, warn_of_absentees, with_absentees
from dotcade.cli.tables import with_progress, write_csv
from dotcade.cli.window import complain
from dotcade.matches.batch import DEFAULT_SECONDS, ticks_allowed
from dotcade.matches.bots import THINK_SECONDS
from dotcade.matches.entrants import entrants_of
from dotcade.matches.submissions import is_pattern
from dotcade.replay.format import SUFFIX
from dotcade.storage.home import unused_path, write_atomically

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
        missing = warn_of_absentees(names)
        is_class = any(map(is_pattern, names))
        jobs = jobs or (min(os.process_cpu_count() or 1, _MAX_JOBS) if is_class else 1)
        records = [Record(entrant) for entrant in entrants]
        if record is not None:
            _name_replays(records, record, setup.kind.name, is_class)
        _play(terms, records, range(seed, seed + games), jobs)
    run_report.rank(records)
    if as_json:
        print(json.dumps(run_report.as_data(records)))
    elif is_class or len(records) > 1:
        run_report.print_ranking(records)
    else:
        run_report.print_games(records[0].results, setup.kind.is_endless(setup.options))
    if csv is not None:
        with mistakes_reported():
            write_csv(csv, with_absentees(run_report.as_rows(records), missing, "first_failure"))
    if any(record.failures for record in records):
        raise typer.Exit(1)


def _name_replays(records: list[Record], folder: Path, game: str, is_class: bool) -> None:
    """Differently for each bot, even on a disk that ignores letter case."""
    taken: set[str] = set()
    for record in records:
        words = re.findall(r"\w+", record.name.lower()) if is_class or len(records) > 1 else []
        stem = "-".join([game, *words])[:50]
        stem += f"-{len(taken) + 1}" if stem in taken else ""
        taken.add(stem)
        record.stem = folder / stem


def _play(terms: Terms, records: list[Record], seeds: Sequence[int], jobs: int) -> None:
    from dotcade.matches.grading import Grading

    with Grading(terms, [record.entrant for record in records], seeds, jobs) as grading:
        try:
            outcomes = with_progress(grading.outcomes(), len(records) * len(seeds), "Playing", True)
            for number, outcome in outcomes:
                _take(records[number], outcome)
        except KeyboardInterrupt:
            for number, seed, place in grading.interrupt():
                who = records[number].entrant.names[place.seat]
                complain(f"{who} was at {shortened(place).place}, with seed {seed}")
            if finished := [record for record in records if len(record.results) == len(seeds)]:
                run_report.rank(finished)
                run_report.print_ranking(finished)
            raise


def _take(record: Record, outcome: Outcome) -> None:
    result, failure, replay = outcome
    record.results.append(result)
    if record.stem is not None:
        path = record.replays[result.seed] = unused_path(
            Path(f"{record.stem}-seed{result.seed}{SUFFIX}")
        )
        write_atomically(path, replay)
    if failure is None:
        return
    record.failures[result.seed] = failure
    # At once, so that a slip does not waste a long run, and once for each line.
    if len(record.told) < _MAX_COMPLAINTS and (failure.status, failure.place) not in record.told:
        record.told.add((failure.status, failure.place))
        when = f"with seed {result.seed} on tick {result.ticks}"
        who = record.entrant.names[failure.seat]
        complain(f"{who}: {failure.status} {when}: {shortened(failure)}")
