"""Many games as one Gymnasium vector environment."""

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

from dotcade.api import LevelName, set_up
from dotcade.engine.game import NEVER, Game
from dotcade.envs.games import Games
from dotcade.envs.observations import RENDER_MODES, Array, frames_a_second
from dotcade.games.options import whole_option
from dotcade.levels.level import Level

_MAX_GAMES = 2**20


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
        self.setup = set_up(game, level, **options)
        self.num_envs = whole_option("num_envs", num_envs, 1, _MAX_GAMES)
        self.render_mode = render_mode
        self.copy = copy
        self.metadata = {
            "autoreset_mode": AutoresetMode.NEXT_STEP,
            "render_modes": RENDER_MODES,
            "render_fps": frames_a_second(self.setup),
        }
        limit = operator.index(max_episode_steps or -1)  # Which is Gymnasium's way of saying none.
        self._games = Games(
            self.setup, self.num_envs, observation, render_mode, NEVER if limit < 0 else limit
        )
        self._actions = self.setup.kind.action_count
        self._all: Array = np.ones(num_envs, bool)
        self._seeded = np.zeros(num_envs, bool)
        self._ready = False
        self.single_observation_space = self._games.observations.space
        self.single_action_space = gymnasium.spaces.Discrete(self._actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @property
    def games(self) -> list[Game]:
        return list(self._games.batch.games)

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
            self._games.batch.reset(slot, None if own is None else int(own))
        self._seeded |= picked.astype(bool)
        self._ready = True
        return self._look(), self._info()

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        chosen = np.asarray(actions)
        if not self._ready:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        fits = chosen.shape == self._all.shape and chosen.dtype.kind in "iu"
        if not fits or not self._games.batch.step(
            np.ascontiguousarray(chosen, np.int64), self._actions
        ):
            raise ValueError(f"give {self.num_envs} whole numbers from 0 to {self._actions - 1}")
        rewards, terminated, truncated = (
            self._games.rewards,
            self._games.terminated,
            self._games.truncated,
        )
        return self._look(), rewards.copy(), terminated.copy(), truncated.copy(), self._info()

    def render(self) -> tuple[Any, ...] | None:
        """Every game's picture or, for people, a window on the first."""
        if self.render_mode == "rgb_array":
            return tuple(self._games.observations.render(game) for game in self.games)
        self._games.observations.render(self._games.batch.games[0])
        return None

    def close_extras(self, **kwargs: Any) -> None:
        if "_games" in vars(self):
            self._games.observations.close()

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
        if self._games.needs_drawing:
            self._games.draw()
        return self._games.observations.live.copy() if self.copy else self._games.observations.live

    def _info(self) -> dict[str, Any]:
        if self._actions > 5:
            masks = np.ones((self.num_envs, self._actions), np.int8)
        else:
            masks = self._games.legal.astype("<i8").view(np.int8).reshape(-1, 8)[:, : self._actions]
        won = self._games.won.copy()
        return {
            "action_mask": masks,
            "_action_mask": self._all.copy(),
            "won": won,
            "_won": self._all.copy(),
        }
