"""The adapter's own logic, on a stand-in for SB3. `make learning` runs it with the real one."""

import importlib
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from tests.envs.making import name, single


class VecEnv:
    def __init__(self, num_envs, observation_space, action_space):
        self.num_envs, self._options = num_envs, []

    def seed(self, seed):
        self._seeds = [seed]

    def _reset_seeds(self):
        self.seed(None)

    def _get_indices(self, indices):
        return range(self.num_envs)


@pytest.fixture
def sb3(monkeypatch):
    common = "stable_baselines3.common"
    monkeypatch.setitem(sys.modules, f"{common}.monitor", SimpleNamespace(Monitor=None))
    monkeypatch.setitem(sys.modules, f"{common}.vec_env", SimpleNamespace(VecEnv=VecEnv))
    yield importlib.import_module("dotcade.envs.sb3")
    del sys.modules["dotcade.envs.sb3"]


def test_each_row_is_a_single_environment_that_is_reset_as_it_ends(sb3):
    envs = sb3.make_vec_env(name("classic"), 3, seed=10, env_kwargs={"max_episode_steps": 40})
    env, rng = single("classic"), np.random.default_rng(0)
    assert np.array_equal(envs.reset()[2], env.reset(seed=12)[0])
    rewards, cut_short = [], set()
    for _ in range(400):
        envs.step_async(actions := rng.integers(4, size=3))
        views, paid, dones, infos = envs.step_wait()
        view, reward, terminated, _, _ = env.step(actions[2])
        rewards.append(reward)
        assert (paid[2], dones[2]) == (reward, terminated or len(rewards) == 40)
        if dones[2]:
            info = infos[2]
            assert np.array_equal(info["terminal_observation"], view)
            assert (info["episode"]["r"], info["episode"]["l"]) == (sum(rewards), len(rewards))
            assert info["TimeLimit.truncated"] == (not terminated)
            cut_short.add(not terminated)
            view, rewards = env.reset()[0], []
        assert np.array_equal(views[2], view)
        assert np.array_equal(envs.env_method("action_masks")[2], env.action_masks())
    assert cut_short == {False, True}
