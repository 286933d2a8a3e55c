"""The levels that an environment's episodes are drawn from."""

import operator
import os
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from dotcade.api import LevelName, random_level, set_up
from dotcade.games.setup import Setup
from dotcade.levels.level import Level

type LevelChoice = Level | LevelName | Iterable[Level | LevelName] | None

RANDOM = "random"
_USUAL_SEEDS = range(200)
_MAX_LEVELS = 2**31
_KEPT = 1024  # Random mazes, which take a few milliseconds each to make again.


class Levels:
    """Those of a list are all set up at once, and random ones when they are first drawn."""

    def __init__(self, setups: list[Setup], seeds: Sequence[int] = ()) -> None:
        self.setups = setups  # With `seeds`, only the first's.
        self.first = setups[0]
        self.count = len(seeds) or len(setups)
        self._seeds = seeds
        self.setup = lru_cache(_KEPT)(self._generated) if seeds else setups.__getitem__

    def _generated(self, number: int) -> Setup:
        name = self.first.kind.name
        return set_up(name, random_level(name, self._seeds[number]), **self.first.asked)

    def __reduce__(self) -> tuple[Any, ...]:
        return Levels, (self.setups, self._seeds)


def levels_of(
    game: str, level: LevelChoice, seeds: Iterable[int] | None, options: dict[str, Any]
) -> Levels:
    if isinstance(level, str) and level.lower() == RANDOM:
        seeds = _checked_seeds(_USUAL_SEEDS if seeds is None else seeds)
        return Levels([set_up(game, random_level(game, seeds[0]), **options)], seeds)
    if seeds is not None:
        raise ValueError(f'level_seeds is for level="{RANDOM}"')
    listed = list(level) if isinstance(level, Iterable) and not isinstance(level, str) else [level]
    if not listed:
        raise ValueError("the list of levels is empty")
    for each in listed:
        if not isinstance(each, Level | str | os.PathLike | None):
            raise ValueError(f"a level is a name, a path or a loaded level, not {each!r}")
    return Levels([set_up(game, each, **options) for each in listed])


def _checked_seeds(seeds: Iterable[int]) -> Sequence[int]:
    try:
        listed = seeds if isinstance(seeds, range) else [operator.index(seed) for seed in seeds]
    except TypeError:
        listed = []
    if not listed or listed[_MAX_LEVELS:]:
        raise ValueError(
            f"level_seeds must be from 1 to 2**31 whole numbers, such as range(200), not {seeds!r}"
        )
    return listed
