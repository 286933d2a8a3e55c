"""Summing results up, with 95% confidence intervals."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.matches.batch import Result

_Z = 1.959964
_T_FOR_FEW = (12.706, 4.303, 3.182, 2.776)  # Student's t for 1 to 4 degrees of freedom.

Interval = tuple[float, float]


class Standing(NamedTuple):
    win_rate: float
    win_rate_interval: Interval
    mean_score: float
    mean_score_interval: Interval | None  # None for a single game.


def standing(results: Sequence[Result]) -> Standing:
    rate = sum(result.status == "won" for result in results) / len(results)
    scores = [result.score for result in results]
    return Standing(
        rate, _wilson(rate, len(results)), sum(scores) / len(scores), mean_interval(scores)
    )


def lead(results: Sequence[Result], rival: Sequence[Result]) -> tuple[float, Interval | None]:
    """The mean lead in score, seed by seed, which is sharper than comparing two intervals."""
    leads = [one.score - other.score for one, other in zip(results, rival, strict=True)]
    return sum(leads) / len(leads), mean_interval(leads)


def mean_interval(values: Sequence[int]) -> Interval | None:
    if len(values) < 2:
        return None
    mean = sum(values) / len(values)
    variance = sum((value - mean) ** 2 for value in values) / (len(values) - 1)
    reach = _student(len(values) - 1) * math.sqrt(variance / len(values))
    return mean - reach, mean + reach


def _student(freedom: int) -> float:
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    return _Z + 2.372 / freedom + 2.822 / freedom**2 + 2.556 / freedom**3  # Cornish and Fisher.


def _wilson(rate: float, games: int) -> Interval:
    pull = _Z * _Z / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)


class Grade(NamedTuple):
    wins: int
    failures: int
    mean_score: float
    seconds_to_win: float | None  # The mean game time of the wins.


def grade(results: Sequence[Result], failures: int) -> Grade:
    """`failures` are the bot's own, without those of the other side."""
    wins = [result.ticks for result in results if result.status == "won"]
    return Grade(
        len(wins),
        failures,
        sum(result.score for result in results) / len(results),
        sum(wins) / len(wins) / TICKS_PER_SECOND if wins else None,
    )


def ranks(grades: Sequence[Grade], ghosts: bool = False) -> list[int]:
    """From 1, and shared in a tie. The score is the player's, so for `ghosts` less is better."""
    sign = 1 if ghosts else -1
    keys = [(-g.wins, g.failures, sign * g.mean_score, g.seconds_to_win or 0) for g in grades]
    order = sorted(keys)
    return [bisect_left(order, key) + 1 for key in keys]
