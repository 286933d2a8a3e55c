"""Learns Classic from the batched environment, with NumPy alone, by Q-learning on a small table.

python examples/learn.py [STEPS]
"""

import sys

import gymnasium
import numpy as np

GAMES, EPISODE, DISCOUNT = 256, 300, 0.85
WIDTH, HEIGHT, ACTORS = 28, 31, 5  # Of the default maze.
DIRECTIONS = np.array([(0, -1), (-1, 0), (0, 1), (1, 0)])
EACH = np.arange(GAMES)


def situations(observations):
    """For each game and move, one number for what lies that way: a wall, food, ghosts."""
    actors = observations[:, : 8 * ACTORS].reshape(GAMES, ACTORS, 8).astype(int)
    tiles, here, ghosts = observations[:, 8 * ACTORS :], actors[:, 0, :2], actors[:, 1:]
    line = (
        here[:, None, None] + DIRECTIONS[:, None] * np.arange(1, 6)[:, None]
    )  # Five tiles each way.
    seen = tiles[EACH[:, None, None], line[..., 1] % HEIGHT * WIDTH + line[..., 0] % WIDTH]
    in_sight = np.cumsum(seen == 8, axis=2) == 0
    food = in_sight & (seen > 0)
    food_at = np.where(food.any(axis=2), food.argmax(axis=2), 5)
    steps = np.abs(line[:, :, :1] - ghosts[:, None, :, :2]).sum(axis=3)
    danger = np.where(ghosts[:, None, :, 4] < 2, steps, 5).min(axis=2).clip(0, 5)
    turn = (np.arange(4) - actors[:, :1, 2]) % 4
    return ((food_at * 6 + danger) * 4 + turn) * 2 + in_sight[:, :, 0]


def play(envs, values, steps, exploring, rate, rng):
    """The mean score of an episode, learning at `rate` on the way."""
    now, total = situations(envs.reset(seed=int(rng.integers(10**6)))[0]), 0.0
    for _ in range(steps):
        moves = values[now].argmax(axis=1)
        moves = np.where(rng.random(GAMES) < exploring, rng.integers(0, 4, GAMES), moves)
        observations, rewards, *_ = envs.step(moves)
        taken, now = now[EACH, moves], situations(observations)
        surprise = rewards + DISCOUNT * values[now].max(axis=1) - values[taken]
        visits = np.bincount(taken, minlength=len(values))
        values += rate * np.bincount(taken, surprise, len(values)) / (visits + 4)
        total += rewards.mean()
    return total * EPISODE / steps


def main(steps):
    envs = gymnasium.make_vec("dotcade.envs:Dotcade/Classic-v0", GAMES, max_episode_steps=EPISODE)
    values, rng = np.zeros(6 * 6 * 4 * 2), np.random.default_rng(0)
    print(f"random play: {play(envs, values, EPISODE, 1.0, 0.0, rng):.0f}")
    play(envs, values, steps, 0.2, 0.1, rng)
    print(f"learned play: {play(envs, values, EPISODE, 0.02, 0.0, rng):.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 6000)
