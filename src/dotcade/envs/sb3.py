"""The batch as a vector environment of Stable-Baselines3, which must be installed."""

import time
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv

from dotcade.envs.observations import Array
from dotcade.envs.task import refuse_reset_options


def make_vec_env(name: str, n_envs: int = 1, seed: int | None = None, **options: Any) -> SB3VecEnv:
    """Like SB3's own. The batch's keywords may be given as they are, or in `env_kwargs`."""
    options = {**options.pop("env_kwargs", {}), **options}
    if "num_envs" in options or "autoreset_mode" in options or not options.get("copy", True):
        raise ValueError("give n_envs for num_envs, and leave autoreset_mode and copy as SB3 needs")
    batch = gymnasium.make_vec(name, n_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
    envs = SB3VecEnv(batch)
    envs.seed(seed)
    return envs


class SB3VecEnv(VecEnv):  # type: ignore[misc]
    """It reports each episode as SB3's `Monitor` does, and a win as `is_success`."""

    def __init__(self, batch: Any) -> None:
        self.batch = batch
        super().__init__(batch.num_envs, batch.single_observation_space, batch.single_action_space)
        self._returns = np.zeros(batch.num_envs)
        self._began = np.zeros(batch.num_envs, int)  # The step on which each episode did.
        self._steps = 0
        self._start_time = time.time()

    def reset(self) -> Array:
        for options in self._options:
            refuse_reset_options(options)
        observations: Array = self.batch.reset(seed=self._seeds[0])[0]
        self._reset_seeds()
        self._returns[:], self._began[:] = 0, self._steps
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.batch.step(self._actions)
        self._returns += rewards
        self._steps += 1
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        dones = terminated | truncated
        if "final_obs" in info:
            seconds = round(time.time() - self._start_time, 6)
            for row in dones.nonzero()[0].tolist():
                won, length = info["final_info"]["won"].item(row), self._steps - self._began[row]
                infos[row] = {
                    "terminal_observation": info["final_obs"][row],
                    "TimeLimit.truncated": not terminated[row],
                    "episode": {"r": self._returns.item(row), "l": int(length), "t": seconds},
                    "is_success": won,
                    "won": won,
                }
                self._returns[row], self._began[row] = 0, self._steps
        return observations, rewards.astype(np.float32), dones, infos

    def close(self) -> None:
        self.batch.close()

    def get_images(self) -> list[Array | None]:
        return list(self.batch.render() or [None] * self.num_envs)

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        """The rows share one environment, so each has the batch's."""
        return [getattr(self.batch, attr_name)] * len(self._get_indices(indices))

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.batch, attr_name, value)

    def env_method(
        self, method_name: str, *arguments: Any, indices: Any = None, **keywords: Any
    ) -> list[Any]:
        """It is called once. Each row gets its own part of an array, or else the whole answer."""
        answer = getattr(self.batch, method_name)(*arguments, **keywords)
        by_row = isinstance(answer, np.ndarray)
        return [answer[row] if by_row else answer for row in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [wrapper_class is Monitor] * len(self._get_indices(indices))
