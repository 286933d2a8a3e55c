"""Timing, and the rows of the report."""

import statistics
import time
from collections.abc import Callable
from functools import cache
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None


def rate(work: Callable[[], float], seconds: float = 0.25, rounds: int = 5) -> float:
    """The median, over some rounds, of how much `work` reports having done in a second."""
    work()
    rates = []
    for _ in range(rounds):
        done, start = 0.0, time.perf_counter()
        while (spent := time.perf_counter() - start) < seconds:
            done += work()
        rates.append(done / spent)
    return statistics.median(rates)


def seconds_for(work: Callable[[], object], rounds: int = 5) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


@cache
def ale_rate() -> float:
    """Steps a second of Ms. Pac-Man with RAM observations and random actions."""
    import ale_py
    import gymnasium

    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    env = gymnasium.make("ALE/MsPacman-v5", obs_type="ram")
    env.reset(seed=0)
    actions = [env.action_space.sample() for _ in range(200)]

    def play() -> int:
        for action in actions:
            if any(env.step(action)[2:4]):
                env.reset()
        return len(actions)

    return rate(play, seconds=0.5)


def beside_ale(work: str, ours: float, target: float | None = None) -> Row:
    ratio = ours / ale_rate()
    return Row(
        work,
        f"{ours:,.0f} /s",
        f"ALE {ale_rate():,.0f} /s",
        f"{ratio:,.1f} ×",
        f"{target:,} × ALE" if target else "",
        ratio >= target if target else None,
    )


def at_most(work: str, ours: float, unit: str, target: float | None = None) -> Row:
    limit = f"{target:g} {unit}" if target else ""
    return Row(work, f"{ours:,.2f} {unit}", target=limit, met=ours <= target if target else None)
