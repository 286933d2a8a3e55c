"""A batch with its observations, as NumPy's arrays. Every kind of environment holds one."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from dotcade.engine.game import Game
from dotcade.envs.actions import masks_of
from dotcade.envs.batch import Batch
from dotcade.envs.episodes import Episode
from dotcade.envs.observations import Array, Observations
from dotcade.envs.screen import Screen
from dotcade.envs.task import Task


class Recipe(NamedTuple):
    task: Task
    games: int
    render_mode: str | None
    max_steps: int
    record: bool


class Results(NamedTuple):
    """Each has a row for each seat of each game, and every step changes it."""

    observations: Array
    rewards: Array
    terminated: Array
    truncated: Array
    won: Array
    has_choice: Array
    legal: Array  # Eight bytes a row, of which each says whether that action is.


class Games:
    """The results are live views of the batch's own, so a pickled copy makes them again."""

    def __init__(self, recipe: Recipe) -> None:
        task = recipe.task
        self._recipe = recipe
        self.screen = Screen(task.setup, recipe.render_mode)
        self.observations = Observations(task.levels.setups, task.observation, recipe.games)
        batch = self.batch = Batch(
            task, self.observations.observer, recipe.games, recipe.max_steps, recipe.record
        )
        self.results = Results(
            self.observations.live,
            _view(batch.rewards, np.float64),
            _view(batch.terminated, bool),
            _view(batch.truncated, bool),
            _view(batch.won, bool),
            _view(batch.has_choice, bool),
            _view(batch.legal, np.int8).reshape(-1, 8),
        )
        self.first: Array = self.results.observations[0]
        self.first_mask: Array = masks_of(self.results.legal[:1], task.actions)[0]
        self.needs_drawing = self.observations.takes_pictures or recipe.render_mode == "human"

    def reset(self, seeds: Iterable[tuple[int, int | None]]) -> None:
        """Each is a game's number, with its seed."""
        for number, seed in seeds:
            self.batch.reset(number, seed)
        if self.needs_drawing:
            self.draw()

    def step(self, actions: Array) -> bool:
        """It does nothing unless all the actions are good."""
        stepped = self.batch.step(actions)
        if self.needs_drawing:
            self.draw()
        return stepped

    def draw(self) -> None:
        """Bring pictures up to date. Other observations always are."""
        self.observations.take_pictures(self.batch.games)
        if self._recipe.render_mode == "human":
            self.screen.render(self.batch.game(0))

    def all(self) -> list[Game]:
        return list(self.batch.games)

    def episode(self, number: int) -> Episode | None:
        return self.batch.episode(number)

    def close(self) -> None:
        self.screen.close()

    def save(self) -> list[Any]:
        return self.batch.save()

    def __reduce__(self) -> tuple[Any, ...]:
        return Games, (self._recipe,), self.save()

    def __setstate__(self, saved: list[Any]) -> None:
        self.batch.load(saved)
        self.observations.take_pictures(self.batch.games)


def _view(buffer: Any, dtype: type) -> Array:
    return np.frombuffer(buffer, dtype)
