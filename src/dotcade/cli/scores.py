"""The `scores` command."""

import json
from itertools import groupby
from typing import Any

from dotcade.catalog import GAMES
from dotcade.cli.arguments import AsJson
from dotcade.cli.tables import print_table
from dotcade.cli.window import complain
from dotcade.levels.problems import printable
from dotcade.render.wording import clock_face
from dotcade.storage import replays
from dotcade.storage.scores import HighScore, Scores


def scores(as_json: AsJson = False) -> None:
    """List every high-score table, best first."""
    found = Scores(complain).every_table()
    if found is None:
        raise SystemExit(1)
    tables = [list(table) for _, table in groupby(found, _table_of)]
    reports = [[_report(table, rank) for rank in range(1, len(table) + 1)] for table in tables]
    if as_json:
        print(json.dumps([report for table in reports for report in table]))
    elif not tables:
        print("There are no high scores yet.")
    else:
        for table in reports:
            _print(table)
        print("With --json, each score has the path of its replay.")


def _table_of(high: HighScore) -> tuple[str, int, int]:
    return high.fingerprint, high.rules_version, high.speed


def _report(table: list[HighScore], rank: int) -> dict[str, Any]:
    high = table[rank - 1]
    options = next((each.options for each in table if each.options), "null")
    path = replays.path_of(high.replay) if high.replay else None
    replay = str(path.absolute()) if path and path.exists() else None
    return {**high._asdict(), "rank": rank, "options": json.loads(options), "replay": replay}


def _print(table: list[dict[str, Any]]) -> None:
    first = table[0]
    options = dict(first["options"] or {})
    options |= options.pop("rules", {})
    facts = [f"{key}={json.dumps(value).removesuffix('.0')}" for key, value in options.items()]
    if first["speed"] != 100:
        facts.append(f"{first['speed']}% speed")
    kind = GAMES.get(first["game"])
    if kind and first["rules_version"] != kind.rules_version:
        facts.append(f"rules version {first['rules_version']}")
    print(printable(", ".join([f"{first['game'].title()}: {first['level']}", *facts])))
    print_table(
        ["Rank", "Score", "Result", "Time", "Day"],
        [
            (
                row["rank"],
                row["score"],
                "won" if row["won"] else "",
                clock_face(row["ticks"]),
                row["day"],
            )
            for row in table
        ],
    )
    print()
