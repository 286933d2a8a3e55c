import gymnasium
import numpy as np


def name(game, version=1):
    return f"dotcade.envs:Dotcade/{game.title()}-v{version}"


def single(game, version=1, **options):
    return gymnasium.make(name(game, version), **options).unwrapped


def batch(game, count, version=1, **options):
    return gymnasium.make_vec(name(game, version), count, **options)


def steps(envs, count, seed=0):
    rng, actions = np.random.default_rng(seed), envs.single_action_space.n
    return [envs.step(rng.integers(actions, size=envs.num_envs)) for _ in range(count)]
