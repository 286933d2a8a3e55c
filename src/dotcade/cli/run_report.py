"""What `run` prints and writes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dotcade.cli.students import failure_data, shortened
from dotcade.cli.tables import print_table
from dotcade.matches.batch import Result
from dotcade.matches.comparison import Grade, Interval, grade, lead, ranks, standing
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
    stem: Path | None = None  # Of its replays.
    told: set[tuple[str, str]] = field(default_factory=set)  # The failures that have been printed.
    rank: int = 1

    @property
    def name(self) -> str:
        return self.entrant.bot.name

    def own_failures(self) -> list[Failure]:
        """In the order of their seeds."""
        failures = (self.failures[seed] for seed in sorted(self.failures))
        return [failure for failure in failures if failure.seat in self.entrant.seats]

    def grade(self) -> Grade:
        return grade(self.results, len(self.own_failures()))


def rank(records: Sequence[Record]) -> None:
    for record in records:
        record.results.sort()
    grades = [record.grade() for record in records]
    for record, place in zip(records, ranks(grades, records[0].entrant.is_ghost), strict=True):
        record.rank = place


def as_data(records: Sequence[Record]) -> dict[str, Any]:
    bots = [_bot_data(record) for record in records]
    return {**{key: bots[0][key] for key in ("games", "win_rate", "mean_score")}, "bots": bots}


def _bot_data(record: Record) -> dict[str, Any]:
    games: list[dict[str, Any]] = [result._asdict() for result in record.results]
    for game in games:
        if failure := record.failures.get(game["seed"]):
            game["failure"] = {"bot": record.entrant.names[failure.seat], **failure_data(failure)}
    return {
        "bot": record.entrant.bot.given,
        "name": record.name,
        "rank": record.rank,
        **standing(record.results)._asdict(),
        "seconds_to_win": record.grade().seconds_to_win,
        "games": games,
        "replays": [str(record.replays[seed]) for seed in sorted(record.replays)],
    }


def as_rows(records: Sequence[Record]) -> list[dict[str, object]]:
    """For a spreadsheet."""
    rows: list[dict[str, object]] = []
    for record in _ranked(records):
        wins, _, score, seconds = record.grade()
        statuses = [result.status for result in record.results]
        own = record.own_failures()
        rows.append(
            {
                "rank": record.rank,
                "name": record.name,
                "games": len(statuses),
                "won": wins,
                "players_mean_score" if record.entrant.is_ghost else "mean_score": round(score, 2),
                "seconds_to_win": None if seconds is None else round(seconds, 2),
                "timeouts": statuses.count("timeout"),
                "errors": sum(failure.status == "error" for failure in own),
                "too_slow": sum(failure.status == "too slow" for failure in own),
                "opponent_failed": len(record.failures) - len(own),
                "first_failure": str(shortened(own[0])) if own else "",
                "bot": record.entrant.bot.given,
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
    has_failures = any(record.own_failures() for record in records)
    for record in ranked:
        rate, (low, high), mean, interval = standing(record.results)
        _, failures, _, seconds = record.grade()
        ahead = _give_or_take(*lead(record.results, ranked[0].results), "+")
        rows.append(
            [
                record.rank,
                record.name,
                f"{rate:.0%} ({100 * low:.0f}–{high:.0%})",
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
    if spoilt := sum(len(record.failures) - len(record.own_failures()) for record in records):
        print(f"The other side's bot failed in {counted(spoilt, 'game')}, which nobody won.")


def _ranked(records: Sequence[Record]) -> list[Record]:
    return sorted(records, key=lambda record: record.rank)


def _give_or_take(mean: float, interval: Interval | None, sign: str = "") -> str:
    return f"{mean:{sign},.0f}" + ("" if interval is None else f" ±{interval[1] - mean:,.0f}")
