"""The `scores` command."""

import json
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from dotcade.catalog import GAMES
from dotcade.cli.arguments import AsJson
from dotcade.cli.tables import print_table
from dotcade.cli.window import complain
from dotcade.levels.problems import printable
from dotcade.render.wording import time_text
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


def _heading(row: dict[str, Any]) -> list[str]:
    """Options are named as the menu names them, where it has them."""
    words, kind = [f"{row['game'].title()}: {row['level']}"], GAMES.get(row["game"])
    if kind is not None and row["options"] is not None:
        usual = {**kind.default_options, **kind.arcade_options}
        options = {
            **{key: kind.options[key].default for key in kind.arcade_options},
            **_flat(row["options"]),
        }
        for choice in kind.menu():
            for name, answer in choice.answers.items():
                chosen = _flat(answer.options)
                if chosen and all(options.get(key) == value for key, value in chosen.items()):
                    words.append(f"{choice.label.lower()}: {name}")
                    options = {key: value for key, value in options.items() if key not in chosen}
        words += [
            f"{key}={json.dumps(value).removesuffix('.0')}"
            for key, value in options.items()
            if key not in usual or value != usual[key]
        ]
    if row["speed"] != 100:
        words.append(f"{row['speed']}% speed")
    if kind is not None and row["rules_version"] != kind.rules_version:
        words.append(f"rules version {row['rules_version']}")
    return words


def _flat(options: Mapping[str, Any]) -> dict[str, Any]:
    return {k: v for k, v in {**options, **options.get("rules", {})}.items() if k != "rules"}


def _print(table: list[dict[str, Any]]) -> None:
    print(printable(", ".join(_heading(table[0]))))
    print_table(
        ["Rank", "Score", "Result", "Time", "Day"],
        [
            (
                row["rank"],
                row["score"],
                "won" if row["won"] else "-",
                time_text(row["ticks"]),
                row["day"],
            )
            for row in table
        ],
    )
    print()
