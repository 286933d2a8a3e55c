"""The high scores as tables, each with a heading."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from dotcade.catalog import GAMES
from dotcade.games.kind import GameKind
from dotcade.games.modes import is_arcade
from dotcade.storage.scores import HighScore


class ScoreTable(NamedTuple):
    rows: list[HighScore]

    @property
    def options(self) -> dict[str, Any] | None:
        """Those that differ from the plain level's, if any row has kept them."""
        stored = next((high.options for high in self.rows if high.options), "null")
        options: dict[str, Any] | None = json.loads(stored)
        return options

    @property
    def is_of_runs(self) -> bool:
        return bool((self.options or {}).get("run"))

    def differences(self) -> list[str]:
        """What tells it from the other tables of its level."""
        first, options = self.rows[0], self.options
        kind = GAMES.get(first.game)
        words = [] if kind is None or options is None else _option_words(kind, options)
        if first.speed != 100:
            words.append(f"{first.speed}% speed")
        if kind is not None and first.rules_version != kind.rules_version:
            words.append(f"rules version {first.rules_version}")
        return words


def tables_of(scores: Iterable[HighScore]) -> list[ScoreTable]:
    groups = groupby(scores, lambda high: (high.fingerprint, high.rules_version, high.speed))
    return [ScoreTable(list(rows)) for _, rows in groups]


def _option_words(kind: GameKind, changes: Mapping[str, Any]) -> list[str]:
    """Options are named as the menu names them, where it has them."""
    in_window = kind.window_options(changes)
    usual = {**kind.default_options, **in_window}
    options = {**{key: kind.options[key].default for key in in_window}, **_flat(changes)}
    usual["daily"] = options.get("daily")  # The table's name says as much, and of a run too.
    if options.get("run"):
        usual |= {"run": True, "rounds": None, "pack": options.get("pack")}
    words = []
    for choice in kind.menu(is_arcade(changes)):
        # One answer may have all of another's options, and more.
        for name, answer in sorted(choice.answers.items(), key=lambda each: -len(each[1].options)):
            chosen = _flat(answer.options)
            if chosen and all(options.get(key) == value for key, value in chosen.items()):
                words.append(f"{choice.label.lower()}: {name}")
                options = {key: value for key, value in options.items() if key not in chosen}
    return words + [
        f"{key}={json.dumps(value).removesuffix('.0')}"
        for key, value in options.items()
        if key not in usual or value != usual[key]
    ]


def _flat(options: Mapping[str, Any]) -> dict[str, Any]:
    return {k: v for k, v in {**options, **options.get("rules", {})}.items() if k != "rules"}
