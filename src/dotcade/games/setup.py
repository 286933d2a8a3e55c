"""A game, a level and options, checked and ready to start."""

import hashlib
import operator
from collections.abc import Collection, Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any, SupportsIndex

import msgspec

from dotcade.engine.game import Game
from dotcade.games.kind import GameKind
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError, Problem, error, refuse_errors
from dotcade.levels.rules import settle_rules
from dotcade.levels.writing import level_data


def problems_of(kind: GameKind, level: Level) -> list[Problem]:
    problems = kind.check(level)
    for key, value in level.rules.items():
        try:
            settle_rules(kind.rule_keys, {key: value})
        except ValueError as cause:
            problems.append(error(str(cause)))
    return problems


class Setup:
    """Raises LevelError for a level that cannot be played, and ValueError for a bad option."""

    for_bots = False

    def __init__(self, kind: GameKind, level: Level, options: Mapping[str, Any]) -> None:
        own = dict(options)
        changes = own.pop("rules", None) or {}
        if not isinstance(changes, Mapping):
            raise ValueError(f"rules must be a dict, not {changes!r}")
        for key in own.keys() - kind.options.keys():
            known = ", ".join(["rules", *kind.options])
            raise ValueError(f"{kind.name} has no option {key!r}: it has {known}")
        if not kind.can_play(level):
            raise LevelError(
                f"{level.name} is a {level.game} level, and {kind.name} needs a {kind.level_word}"
            )
        self.kind = kind
        self.rules_version = kind.rules_version
        self.asked = {**own, "rules": dict(changes)}  # What would go on to another level.
        self.level = kind.adopt(level)
        self.problems = problems_of(kind, self.level)
        refuse_errors(self.problems)
        self.rules = _rules_of(kind, self.level, own, changes)
        if changes:  # A larger ball, say, may not fit where the level's own does.
            self.problems = kind.check(msgspec.structs.replace(self.level, rules=self.rules))
            refuse_errors(self.problems)
        self.options = _checked_options(kind, self.level, own)
        self.title = kind.title_of(self.level, self.options)
        self.ghost_seats = kind.ghost_seats(self.options)
        self.rivals = kind.rivals(self.options)
        self.fingerprint = _fingerprint(kind, self.level, self.options, self.rules)
        self._start = kind.prepare(self.level, self)

    @cached_property
    def stand_in(self) -> Setup:
        """For users' bots. Its games share nothing that can be changed with this one's."""
        twin = object.__new__(Setup)
        vars(twin).update(vars(self), for_bots=True)
        twin.rules, twin.options, twin.asked = deepcopy((self.rules, self.options, self.asked))
        twin.level = msgspec.structs.replace(self.level, rules=dict(self.level.rules))
        twin.ghost_seats, twin.rivals = list(self.ghost_seats), dict(self.rivals)
        twin._start = self.kind.prepare(twin.level, twin)
        return twin

    def changes(self) -> dict[str, Any]:
        """The options, with `rules`, that make this other than the plain level."""
        changed = _differences(self.options, _checked_options(self.kind, self.level, {}))
        options = {name: self.kind.options[name].shown(value) for name, value in changed.items()}
        rules = _differences(self.rules, _rules_of(self.kind, self.level, self.options, {}))
        return {**options, "rules": rules} if rules else options

    def rules_on(self, level: Level) -> dict[str, float]:
        """Those of another level, with the same options."""
        return _rules_of(self.kind, level, self.options, self.asked["rules"])

    def start(self, seed: SupportsIndex = 0) -> Game:
        return self._start(operator.index(seed))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[str, str]:
        return self.level.name, self.fingerprint

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.kind, self.level, {**self.options, "rules": self.asked["rules"]})


def fingerprint_of(kind: GameKind, level: Level, options: Mapping[str, Any]) -> str:
    """That of a `Setup`, without the cost of checking and preparing the level."""
    checked = _checked_options(kind, level, options)
    return _fingerprint(kind, level, checked, _rules_of(kind, level, options, {}))


def _fingerprint(
    kind: GameKind, level: Level, options: Mapping[str, Any], rules: Mapping[str, float]
) -> str:
    """Only of what is played: not the level's name or format, nor a rule that is not used."""
    always = kind.first_keys
    used_rules = _differences(rules, settle_rules(kind.rule_keys, {}), always)
    changed = _differences(options, _checked_options(kind, level, {}), always)
    used_options = {name: kind.options[name].played(value) for name, value in changed.items()}
    played = msgspec.structs.replace(level.as_played(), rules=used_rules)
    data = msgspec.json.encode([level_data(played), used_options], order="sorted")
    return hashlib.sha256(data).hexdigest()[:32]


def _rules_of(
    kind: GameKind, level: Level, options: Mapping[str, Any], changes: Mapping[str, Any]
) -> dict[str, float]:
    return settle_rules(kind.rule_keys, {**kind.usual_rules(options), **level.rules, **changes})


def _checked_options(kind: GameKind, level: Level, given: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: option.checked(name, given.get(name, option.default), level)
        for name, option in kind.options.items()
    }


def _differences(
    values: Mapping[str, Any], usual: Mapping[str, Any], always: Collection[str] = ()
) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key in always or value != usual[key]}
