"""Whether Stable-Baselines3's PPO learns the v1 environments with nothing tuned, on one core."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from benchmarks.measure import Row

SEEDS = (0, 1, 2)
_STEPS, _SECONDS = 250_000, 300
_ROLLOUT = 8 * 2048
_EPISODES = 1000
_EXAMPLE = Path(__file__).parents[1] / "examples" / "train.py"


def rows() -> Iterator[Row]:
    with ProcessPoolExecutor(os.process_cpu_count()) as pool:
        runs = [pool.submit(trained, g, s) for g in ("Classic", "Survival", "Pegs") for s in SEEDS]
        runs += [pool.submit(example, seed) for seed in SEEDS]
        yield from (run.result() for run in runs)


def trained(game: str, seed: int) -> Row:
    torch.set_num_threads(1)
    name = f"dotcade.envs:Dotcade/{game}-v1"
    model, began = PPO("MlpPolicy", make_vec_env(name, 8), seed=seed), time.monotonic()
    if game == "Pegs":
        longest = 0.0
        while (spent := time.monotonic() - began) + longest < _SECONDS:
            model.learn(_ROLLOUT, reset_num_timesteps=False)
            longest = max(longest, time.monotonic() - began - spent)
    else:
        model.learn(_STEPS // _ROLLOUT * _ROLLOUT)
    work = (
        f"{game}-v1, seed {seed}: {model.num_timesteps:,} steps, {time.monotonic() - began:.0f} s"
    )
    rng, actions = np.random.default_rng(seed), model.action_space.n
    uniform = _played(name, lambda seen: rng.integers(actions, size=len(seen)))
    ours = _played(name, lambda seen: model.predict(seen)[0])
    wanted, which = (2, 1) if game == "Pegs" else (6, 0)
    ratio = ours[which] / uniform[which]
    words = "{:.1f} cleared, {:.1%} won"
    return Row(
        work,
        words.format(*ours),
        "uniform " + words.format(*uniform),
        f"{ratio:.1f} ×",
        f"{wanted} ×",
        ratio >= wanted,
    )


def _played(name: str, policy: Callable[[np.ndarray], np.ndarray]) -> tuple[float, float]:
    """The mean of what was cleared, and the share of wins, in each game's first episode."""
    envs = gymnasium.make_vec(name, _EPISODES)
    seen, _ = envs.reset(seed=10**6)
    games, playing, wins = envs.games, np.ones(_EPISODES, bool), 0
    while playing.any():
        seen, _, terminated, truncated, info = envs.step(policy(seen))
        wins += (info["won"] & playing).sum()
        playing &= ~(terminated | truncated)
    needed = games[0].stage.orange if "Pegs" in name else games[0].layout.needed
    return needed * np.mean([game.progress() for game in games]), wins / _EPISODES


def example(seed: int) -> Row:
    with tempfile.TemporaryDirectory() as folder:

        def printed(*command: object) -> list[str]:
            whole = [sys.executable, *map(str, command)]
            return subprocess.check_output(whole, cwd=folder, text=True).splitlines()

        curve = printed(_EXAMPLE, _SECONDS, seed)
        bot = printed("-m", "dotcade", "run", "classic", "--bot", f"{_EXAMPLE}:bot", "--games", 20)
    print(f"train.py, seed {seed}:", *curve, sep="\n", file=sys.stderr)
    _, steps, seen, unseen = map(int, curve[-1].split())
    return Row(
        f"train.py, seed {seed}: {steps:,} steps. As a bot: {bot[-1]}",
        f"{unseen} on unseen mazes",
        f"{seen} on its own",
        f"{unseen / seen:.2f} ×",
        "0.85 ×",
        unseen >= 0.85 * seen,
    )
