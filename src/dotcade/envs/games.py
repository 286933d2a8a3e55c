"""A batch with its observations, which the single and vector environments both hold."""

from typing import Any

import numpy as np

from dotcade.engine.game import NEVER
from dotcade.envs.batch import Batch
from dotcade.envs.observations import Array, Observations
from dotcade.games.setup import Setup


class Games:
    """The arrays are live views of the batch's own, so a pickled copy makes them again."""

    def __init__(
        self,
        setup: Setup,
        count: int,
        observation: str,
        render_mode: str | None,
        max_steps: int = NEVER,
    ) -> None:
        if setup.start().seats > 1:
            raise ValueError("this game has several seats: use dotcade.envs.parallel_env")
        self._recipe = (setup, count, observation, render_mode, max_steps)
        self.observations = Observations(setup, observation, count, render_mode)
        self.batch = Batch(setup, self.observations.observer, count, max_steps)
        self.first: Array = self.observations.live[0]
        self.rewards = _view(self.batch.rewards, np.float64)
        self.terminated = _view(self.batch.terminated, bool)
        self.truncated = _view(self.batch.truncated, bool)
        self.won = _view(self.batch.won, bool)
        self.legal = _view(self.batch.legal, np.int64)
        self._is_watched = render_mode == "human"
        self.needs_drawing = self.observations.takes_pictures or self._is_watched

    def draw(self) -> None:
        """Bring pictures up to date. Other observations always are."""
        self.observations.take_pictures(self.batch.games)
        if self._is_watched:
            self.observations.render(self.batch.games[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return Games, self._recipe, self.batch.save()

    def __setstate__(self, saved: list[Any]) -> None:
        self.batch.load(saved)


def _view(buffer: Any, dtype: type) -> Array:
    return np.frombuffer(buffer, dtype)
