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


def in_turns(
    ours: Callable[[], float], theirs: Callable[[], float], rounds: int = 11
) -> tuple[float, float, float]:
    """The median of each one's rate, and of their ratio, over short rounds that alternate."""
    pairs = [(rate(ours, 0.15, 1), rate(theirs, 0.15, 1)) for _ in range(rounds)]
    one, other = map(statistics.median, zip(*pairs, strict=True))
    return one, other, statistics.median(a / b for a, b in pairs)


def seconds_for(work: Callable[[], object], rounds: int = 5) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


@cache
def ale_rate(observation: str = "ram") -> float:
    """Steps a second of Ms. Pac-Man with random actions."""
    import ale_py
    import gymnasium

    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    env = gymnasium.make("ALE/MsPacman-v5", obs_type=observation)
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


def compared(work: str, peer: str, ours: float, theirs: float, ratio: float, target: float) -> Row:
    rates = f"{ours:,.0f} /s", f"{peer} {theirs:,.0f} /s"
    return Row(work, *rates, f"{ratio:,.2f} ×", f"{target:.3g} ×", ratio >= target)
