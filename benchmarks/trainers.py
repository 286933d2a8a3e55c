"""Each trainer's own checks of the environments, and the cost of SB3's interface."""

import warnings
from collections.abc import Callable, Iterator

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from pettingzoo.test import parallel_api_test, parallel_seed_test
from pettingzoo.test.state_test import state_test
from pettingzoo.utils import parallel_to_aec
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from torchrl.envs import GymEnv, GymWrapper, PettingZooWrapper, check_env_specs

from benchmarks.environments import batch_stepper, stepper
from benchmarks.measure import Row, compared, in_turns
from dotcade.envs import parallel_env
from dotcade.envs.sb3 import make_vec_env

_SEATS = {"Classic": {"ghost_seats": [0]}, "Survival": {"ghost_seats": [0]}, "Pegs": {"players": 2}}


def rows() -> Iterator[Row]:
    for check in (_sb3, _maskable_ppo, _torchrl, _pettingzoo):
        for game, seats in _SEATS.items():
            yield _outcome(check, f"dotcade.envs:Dotcade/{game}-v1", seats)
    for version in ("v0", "v1"):
        for count in (8, 64, 1024):
            name = f"dotcade.envs:Dotcade/Classic-{version}"
            envs = make_vec_env(name, count, 0)
            envs.reset()
            native = batch_stepper(gymnasium.make_vec(name, count))
            rates = in_turns(stepper(envs.step, count, 4), native)
            yield compared(f"Classic-{version}, {count:,} through SB3", "native", *rates, 1 / 4)


def _outcome(check: Callable[[str, dict], None], name: str, seats: dict) -> Row:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        check(name, seats)
    words = {str(each.message)[:70] for each in caught if each.category is UserWarning}
    return Row(f"{check.__doc__}: {name.partition('/')[2]}", "passed", "; ".join(words), met=True)


def _sb3(name: str, seats: dict) -> None:
    """SB3's check_env, and a CnnPolicy"""
    for observation in ("local", "pixels"):
        check_env(gymnasium.make(name, observation=observation))
    envs = make_vec_env(name, 4, 0, observation="pixels", **seats)
    PPO("CnnPolicy", envs, n_steps=32).learn(128)


def _maskable_ppo(name: str, seats: dict) -> None:
    """MaskablePPO"""
    for env in (gymnasium.make(name), make_vec_env(name, 4, 0, max_episode_steps=50, **seats)):
        model = MaskablePPO("MlpPolicy", env, n_steps=64).learn(256)
    assert np.isfinite(evaluate_policy(model, env, 4)[0])


def _torchrl(name: str, seats: dict) -> None:
    """TorchRL's check_env_specs"""
    check_env_specs(GymEnv(name))
    for mode in (AutoresetMode.DISABLED, AutoresetMode.SAME_STEP):
        env = GymWrapper(gymnasium.make_vec(name, 4, autoreset_mode=mode, max_episode_steps=9))
        check_env_specs(env)
        assert env.rollout(30, break_when_any_done=False)["next", "done"].any()
    check_env_specs(PettingZooWrapper(parallel_env(name, **seats), return_state=True))


def _pettingzoo(name: str, seats: dict) -> None:
    """PettingZoo's API, seed and state tests"""
    parallel_api_test(parallel_env(name, **seats))
    parallel_seed_test(lambda: parallel_env(name, **seats))
    state_test(parallel_to_aec(parallel_env(name, **seats)), parallel_env(name, **seats))
