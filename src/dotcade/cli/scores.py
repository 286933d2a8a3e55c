"""The `scores` command."""

import json
from collections.abc import Iterator
from typing import Any

from dotcade.cli.arguments import AsJson
from dotcade.cli.tables import print_table
from dotcade.cli.window import complain
from dotcade.levels.problems import printable
from dotcade.render.wording import result_text, time_text
from dotcade.storage import replays
from dotcade.storage.score_tables import ScoreTable, tables_of
from dotcade.storage.scores import Scores


def scores(as_json: AsJson = False) -> None:
    """List every high-score table, best first."""
    found = Scores(complain).every_table()
    if found is None:
        raise SystemExit(1)
    tables = tables_of(found)
    if as_json:
        print(json.dumps([report for table in tables for report in _reports(table)]))
    elif not tables:
        print("There are no high scores yet.")
    else:
        for table in tables:
            _print(table)
        print("With --json, each score has the path of its replay.")


def _reports(table: ScoreTable) -> Iterator[dict[str, Any]]:
    for rank, high in enumerate(table.rows, 1):
        path = replays.path_of(high.replay) if high.replay else None
        replay = str(path.absolute()) if path and path.exists() else None
        yield {**high._asdict(), "rank": rank, "options": table.options, "replay": replay}


def _print(table: ScoreTable) -> None:
    first = table.rows[0]
    print(printable(", ".join([f"{first.game.title()}: {first.level}", *table.differences()])))
    print_table(
        ["Rank", "Score", "Result", "Time", "Day", "Name"],
        [
            (
                rank,
                high.score,
                result_text(high.won, high.stage, table.is_of_runs) or "-",
                time_text(high.ticks),
                high.day,
                printable(high.name),
            )
            for rank, high in enumerate(table.rows, 1)
        ],
    )
    print()
