"""What `run` prints and writes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dotcade.cli.students import failure_data, shortened
from dotcade.cli.tables import print_table
from dotcade.matches.batch import Result
from dotcade.matches.comparison import Interval, grade, lead, ranks, standing
from dotcade.matches.entrants import Entrant
from dotcade.plurals import counted
from dotcade.replay.failure import Failure

_MAX_ROWS = 50


@dataclass
class Record:
    """One entrant's games. Failures and replays are by seed."""

    entrant: Entrant
    results: list[Result] = field(default_factory=list)
    failures: dict[int, Failure] = field(default_factory=dict)
    replays: dict[int, Path] = field(default_factory=dict)
    rank: int = 1


def rank(records: Sequence[Record]) -> None:
    for record in records:
        record.results.sort()
    grades = [grade(record.results) for record in records]
    for record, place in zip(records, ranks(grades, records[0].entrant.is_ghost), strict=True):
        record.rank = place


def as_data(records: Sequence[Record]) -> dict[str, Any]:
    bots = [_bot_data(record) for record in records]
    return {**{key: bots[0][key] for key in ("games", "win_rate", "mean_score")}, "bots": bots}


def _bot_data(record: Record) -> dict[str, Any]:
    games: list[dict[str, Any]] = [result._asdict() for result in record.results]
    for game in games:
        if failure := record.failures.get(game["seed"]):
            game["failure"] = failure_data(failure)
    return {
        "bot": record.entrant.bot,
        "name": record.entrant.name,
        "rank": record.rank,
        **standing(record.results)._asdict(),
        "seconds_to_win": grade(record.results).seconds_to_win,
        "games": games,
        "replays": [str(record.replays[seed]) for seed in sorted(record.replays)],
    }


def as_rows(records: Sequence[Record]) -> list[dict[str, object]]:
    """For a spreadsheet."""
    rows: list[dict[str, object]] = []
    for record in _ranked(records):
        wins, _, score, seconds = grade(record.results)
        statuses = [result.status for result in record.results]
        first = min(record.failures, default=None)
        rows.append(
            {
                "rank": record.rank,
                "name": record.entrant.name,
                "games": len(statuses),
                "won": wins,
                "mean_score": round(score, 2),
                "seconds_to_win": None if seconds is None else round(seconds, 2),
                "errors": statuses.count("error"),
                "too_slow": statuses.count("too slow"),
                "first_failure": "" if first is None else str(shortened(record.failures[first])),
                "bot": record.entrant.bot,
            }
        )
    return rows


def print_games(results: list[Result], endless: bool) -> None:
    print_table(["Seed", "Status", "Score", "Ticks", "Stage"], results[:_MAX_ROWS])
    if len(results) > _MAX_ROWS:
        print(f"... and {len(results) - _MAX_ROWS:,} more, which --json lists")
    rate, _, mean, _ = standing(results)
    wins = round(rate * len(results))
    success = f"Won {wins:,} of {len(results):,} ({rate:.0%})"
    if endless:
        success = f"Median stage {sorted(result.stage for result in results)[len(results) // 2]}"
    print(f"{success}, mean score {mean:,.1f}")


def print_ranking(records: Sequence[Record]) -> None:
    ranked, rows = _ranked(records), []
    has_failures = any(record.failures for record in records)
    for record in ranked:
        rate, (low, high), mean, interval = standing(record.results)
        _, failures, _, seconds = grade(record.results)
        ahead = _give_or_take(*lead(record.results, ranked[0].results), "+")
        rows.append(
            [
                record.rank,
                record.entrant.name,
                f"{rate:.0%} ({low:.0%}–{high:.0%})".replace("%–", "–"),
                _give_or_take(mean, interval),
                "" if seconds is None else f"{seconds:,.1f} s",
                "" if record is ranked[0] else ahead,
                *([str(failures or "")] if has_failures else []),
            ]
        )
    is_ghost = records[0].entrant.is_ghost
    bot, score = ("Ghost", "Player's score") if is_ghost else ("Bot", "Mean score")
    headings = ["", bot, "Won", score, "Time", "Behind", "Failed"]
    print_table(headings[: len(rows[0])], rows)
    games = counted(len(records[0].results), "game")
    print(f"{games} each, on the same seeds, with 95% confidence intervals.")
    print(f"Ranked by wins, fewest failures, {score.lower()} and then the time to win.")


def _ranked(records: Sequence[Record]) -> list[Record]:
    return sorted(records, key=lambda record: record.rank)


def _give_or_take(mean: float, interval: Interval | None, sign: str = "") -> str:
    return f"{mean:{sign},.0f}" + ("" if interval is None else f" ±{interval[1] - mean:,.0f}")
