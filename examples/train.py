"""Trains a policy for Classic on random mazes, and lets it play. It needs stable-baselines3.

python examples/train.py [SECONDS] [SEED]
dotcade play classic --bot examples/train.py:bot
"""

import functools
import sys
import time

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import VecNormalize

from dotcade.envs import observe
from dotcade.envs.sb3 import make_vec_env

SEEN, UNSEEN = range(200), range(1000, 1200)
torch.set_num_threads(1)


def mazes(seeds, seed):
    name = "dotcade.envs:Dotcade/Classic-v1"
    return make_vec_env(name, 128, seed, level="random", level_seeds=seeds, max_episode_steps=1000)


def main(seconds=300, seed=0):
    model = PPO(
        "MlpPolicy",
        VecNormalize(mazes(SEEN, seed), norm_obs=False),
        n_steps=64,
        batch_size=1024,
        n_epochs=2,
        learning_rate=0.003,
        gamma=0.98,
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"activation_fn": torch.nn.ReLU},
        seed=seed,
    )
    tests, spent = [mazes(SEEN, 10**6), mazes(UNSEEN, 10**6)], 0.0
    print("seconds steps seen unseen")
    for lap in range(11):
        while spent < seconds * lap / 10:
            began = time.monotonic()
            model.learn(1, reset_num_timesteps=False)  # One rollout, and its update.
            spent += time.monotonic() - began
        rewards = [evaluate_policy(model, envs, 512, deterministic=False)[0] for envs in tests]
        print(round(spent), model.num_timesteps, *map(round, rewards), flush=True)
    model.save("policy.zip")


@functools.cache
def policy():
    return PPO.load("policy.zip")


def bot(game, seat):
    action, _ = policy().predict(observe(game, seat, "local"))
    return action


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
