"""What an environment asks of a learner: its checked keywords."""

import numbers
import operator
from collections.abc import Iterable
from typing import Any, NamedTuple, SupportsIndex

from dotcade.catalog import game_named
from dotcade.engine.game import NEVER
from dotcade.envs.levels import LevelChoice, Levels, levels_of
from dotcade.games.kind import GameKind
from dotcade.games.options import Flag, whole_option
from dotcade.games.setup import Setup

_KEYWORDS = ("level", "level_seeds", "observation", "reward", "end_on_catch", "sticky")
_NOT_OFFERED = ("daily", "pack", "rival", "run", "versus")


class Task(NamedTuple):
    levels: Levels
    observation: str
    pays_progress: bool
    end_on_catch: bool
    sticky: float
    actions: int
    seats: int

    @property
    def setup(self) -> Setup:
        return self.levels.first


def task_of(
    game: str,
    level: LevelChoice,
    observation: str,
    callers_keywords: tuple[str, ...],
    /,
    *,
    level_seeds: Iterable[int] | None = None,
    reward: str = "score",
    end_on_catch: bool = False,
    sticky: float = 0.0,
    angles: int | None = None,
    **options: Any,
) -> Task:
    kind = game_named(game)
    for key in sorted(options.keys() - {"rules", *kind.options}):
        offered = [name for name in kind.options if name not in _NOT_OFFERED]
        offered += ["angles", "rules"] if kind.aims else ["rules"]
        known = ", ".join([*_KEYWORDS, *offered, "render_mode", *callers_keywords])
        # In Python's own words, which trainers look for.
        raise TypeError(f"{kind.title} got an unexpected keyword argument {key!r}: it has {known}")
    rewards = ("score", "progress") if kind.learning_defaults else ("score",)
    if reward not in rewards:
        raise ValueError(f"reward must be {' or '.join(rewards)}, not {reward!r}")
    if not (isinstance(sticky, numbers.Real) and 0 <= float(sticky) < 1):
        raise ValueError(f"sticky must be a chance of at least 0 and below 1, not {sticky!r}")
    levels = levels_of(game, level, level_seeds, options)
    _refuse_changing_seats(levels.first)
    return Task(
        levels,
        observation,
        reward == "progress",
        Flag().checked("end_on_catch", end_on_catch, None),
        float(sticky),
        _action_count(kind, angles),
        levels.first.start().seats,
    )


def _refuse_changing_seats(setup: Setup) -> None:
    if setup.options.get("run") or setup.options.get("versus"):
        raise ValueError(
            "an episode has one maze and fixed seats, so in Arcade mode give it a level, "
            "and neither daily nor versus"
        )
    if setup.rivals:
        raise ValueError("every seat here is an agent's, so give players=2 and no rival")


def _action_count(kind: GameKind, angles: int | None) -> int:
    if angles is None:
        return kind.action_count
    if not kind.aims:
        raise ValueError(f"{kind.name} has no angles")
    gaps = kind.action_count - 1
    if gaps % (whole_option("angles", angles, 2, kind.action_count) - 1):
        raise ValueError(f"angles must be one more than a divisor of {gaps}, not {angles}")
    return int(angles)


def step_limit(name: str, steps: Any) -> int:
    """-1 is Gymnasium's way of saying none."""
    if steps is None or (isinstance(steps, SupportsIndex) and steps == -1):
        return NEVER
    return whole_option(name, steps, 1, NEVER)


def checked_seed(seed: Any) -> int | None:
    try:
        return None if seed is None else operator.index(seed)
    except TypeError:
        raise ValueError(f"a seed is a whole number, not {seed!r}") from None


def refuse_reset_options(options: dict[str, Any] | None, *known: str) -> None:
    for key in options or ():
        if key not in known:
            raise ValueError(
                f"reset has no option {key!r}: give levels and rules to the constructor"
            )
