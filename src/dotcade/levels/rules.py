"""The figures that a level's `rules` may change."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from numbers import Real
from typing import NamedTuple, SupportsFloat, TypeGuard


class RuleKey(NamedTuple):
    key: str
    label: str
    default: float
    low: float
    high: float
    whole: bool = False

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def wanted(self) -> str:
        if self.is_switch:
            return "true or false"
        number = "a whole number" if self.whole else "a number"
        return f"{number} from {self.low:,g} to {self.high:,.0f}"

    def allows(self, value: object) -> TypeGuard[SupportsFloat]:
        if self.is_switch:
            return value in (False, True)
        if not isinstance(value, Real) or isinstance(value, bool):
            return False
        in_range = not value < self.low and value <= self.high
        return in_range and (not self.whole or float(value).is_integer())

    def checked(self, value: object) -> float:
        if not self.allows(value):
            raise ValueError(f"the rule {self.key} must be {self.wanted}, not {value!r:.40}")
        return float(value)


def settle_rules(keys: Sequence[RuleKey], changes: Mapping[str, object]) -> dict[str, float]:
    """Every rule's value: its default, unless `changes` has another."""
    rules = {rule.key: float(rule.default) for rule in keys}
    by_key = {rule.key: rule for rule in keys}
    for key, value in changes.items():
        if key not in by_key:
            raise ValueError(f"unknown rule {key!r}: the rules are {', '.join(by_key)}")
        rules[key] = by_key[key].checked(value)
    return rules


def usable_rules(keys: Sequence[RuleKey], changes: Mapping[str, object]) -> dict[str, float]:
    """Like `settle_rules`, but passing over bad changes, so that the rest can be checked."""
    rules = settle_rules(keys, {})
    for rule in keys:
        with suppress(KeyError, ValueError):
            rules[rule.key] = rule.checked(changes[rule.key])
    return rules
