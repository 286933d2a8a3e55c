"""Many games as one Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

from dotcade.api import LevelName, set_up
from dotcade.engine.game import NEVER, Game
from dotcade.envs.batch import Batch
from dotcade.envs.senses import Array, Senses, for_one_seat, frames_a_second
from dotcade.games.setup import whole_option
from dotcade.levels.level import Level

_MOST_GAMES = 2**20


class VectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    """With `copy=False`, observations are a read-only view that every step changes."""

    def __init__(
        self,
        num_envs: int,
        game: str,
        level: Level | LevelName | None = None,
        observation: str = "state",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        copy: bool = True,
        **options: Any,
    ) -> None:
        self.setup = for_one_seat(set_up(game, level, **options))
        self.num_envs = whole_option("num_envs", num_envs, 1, _MOST_GAMES)
        self.render_mode = render_mode
        self.copy = copy
        self.metadata = {
            "autoreset_mode": AutoresetMode.NEXT_STEP,
            "render_modes": ["human", "rgb_array"],
            "render_fps": frames_a_second(self.setup),
        }
        self._observation = observation
        # Gymnasium's -1 means no limit.
        self._most_steps = NEVER if max_episode_steps in (None, -1) else max_episode_steps
        self._actions = self.setup.kind.action_count
        self._seeded = np.zeros(num_envs, bool)
        self._ready = False
        self._build()
        self.single_observation_space = self._senses.space
        self.single_action_space = gymnasium.spaces.Discrete(self._actions)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self._senses.space, num_envs)

    def _build(self) -> None:
        self._senses = Senses(self.setup, self._observation, self.num_envs, self.render_mode)
        batch = self._batch = Batch(
            self.setup, self._senses.sensor, self.num_envs, self._most_steps or NEVER
        )
        parts: list[tuple[Any, type]] = [
            (batch.rewards, np.float64),
            (batch.terminated, bool),
            (batch.truncated, bool),
            (batch.won, bool),
            (batch.legal, np.int64),
        ]
        self._views: list[Array] = [np.frombuffer(buffer, dtype) for buffer, dtype in parts]
        self._all: Array = np.ones(self.num_envs, bool)

    @property
    def games(self) -> list[Game]:
        return list(self._batch.games)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """A single seed gives game n that seed plus n. `options["reset_mask"]` picks the games."""
        seeds = self._seeds_from(seed)
        picked = np.asarray((options or {}).get("reset_mask", self._all))
        if picked.shape != self._all.shape or not (self._ready or picked.all()):
            raise ValueError("reset_mask needs a flag for each game, and the first reset is of all")
        for slot in np.flatnonzero(picked).tolist():
            own = seeds[slot]
            if own is None and not self._seeded[slot]:
                own = self.np_random.integers(2**62)
            self._batch.reset(slot, None if own is None else int(own))
        self._seeded |= picked.astype(bool)
        self._ready = True
        return self._look(), self._info()

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        chosen = np.asarray(actions)
        if not self._ready:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        fits = chosen.shape == self._all.shape and chosen.dtype.kind in "iu"
        if not fits or not self._batch.step(np.ascontiguousarray(chosen, np.int64), self._actions):
            raise ValueError(f"give {self.num_envs} whole numbers from 0 to {self._actions - 1}")
        rewards, terminated, truncated = self._views[:3]
        return self._look(), rewards.copy(), terminated.copy(), truncated.copy(), self._info()

    def render(self) -> tuple[Any, ...] | None:
        """Every game's picture or, for people, a window on the first."""
        if self.render_mode == "rgb_array":
            return tuple(self._senses.render(game) for game in self.games)
        self._senses.render(self._batch.games[0])
        return None

    def close_extras(self, **kwargs: Any) -> None:
        if "_senses" in vars(self):
            self._senses.close()

    def _seeds_from(self, seed: int | Sequence[int | None] | None) -> list[Any]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            return list(range(seed, seed + self.num_envs))
        if len(seed) != self.num_envs:
            raise ValueError(f"give one seed, or {self.num_envs}")
        return list(seed)

    def _look(self) -> Array:
        if self._senses.takes_pictures:
            self._senses.take_pictures(self.games)
        if self.render_mode == "human":
            self.render()
        return self._senses.live.copy() if self.copy else self._senses.live

    def _info(self) -> dict[str, Any]:
        if self._actions > 5:
            masks = np.ones((self.num_envs, self._actions), np.int8)
        else:
            masks = self._views[4].astype("<i8").view(np.int8).reshape(-1, 8)[:, : self._actions]
        won = self._views[3].copy()
        return {
            "action_mask": masks,
            "_action_mask": self._all.copy(),
            "won": won,
            "_won": self._all.copy(),
        }

    def __getstate__(self) -> dict[str, Any]:
        built = ("_senses", "_views")
        return {k: v for k, v in vars(self).items() if k not in built} | {
            "_batch": self._batch.save()
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._build()
        self._batch.load(state["_batch"])
