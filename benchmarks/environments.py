"""The learning environments, with random actions, observations and resets included."""

import itertools
import random
from collections.abc import Iterator

import gymnasium
import numpy as np

from benchmarks.levels import large_maze, scattered_board
from benchmarks.measure import Row, beside_ale, rate
from dotcade.envs.parallel import parallel_env

SIZES = (1, 64, 1024, 16_384)
_MAX_BYTES = 300 * 2**20  # Of one batch's observations.
_MAX_SECONDS = 0.5  # Of one step. Larger and slower batches are left out.
_HEADLINE = ("Classic", "default", "state", 1024, False)
_WARM_STEPS = 600  # So that games are well under way, and their ghosts out of step.


def rows() -> Iterator[Row]:
    large = {"Classic": large_maze(), "Survival": large_maze(), "Pegs": scattered_board(1000)}
    for game, big in large.items():
        for size, level in (("default", None), (big.name, big)):
            for observation in ("state", "grid", "rgb"):
                yield from _measure(game, size, level, observation)
    env = parallel_env("classic", players=2, ghost_seats=[0])
    yield beside_ale("Classic, PettingZoo with three seats", rate(_parallel_steps(env)))


def _measure(game: str, size: str, level: object, observation: str) -> Iterator[Row]:
    name, work = f"dotcade.envs:Dotcade/{game}-v0", f"{game}, {size}, {observation}"
    env = gymnasium.make(name, level=level, observation=observation)
    first = (game, size, observation) == _HEADLINE[:3]
    single = rate(_steps(env), 0.1)
    yield beside_ale(f"{work}: single", single, 50 if first else None)
    slow = observation == "rgb" or level is not None
    for count in SIZES:
        if (
            count * np.prod(env.observation_space.shape) * env.observation_space.dtype.itemsize
            > _MAX_BYTES
            or count / single > _MAX_SECONDS
        ):
            continue
        envs = gymnasium.make_vec(name, count, level=level, observation=observation)
        step = _batch_steps(envs, _WARM_STEPS if game == "Classic" and not slow else 1)
        for envs.copy in (False, True)[: 1 + (observation != "rgb")]:
            headline = (game, size, observation, count, envs.copy) == _HEADLINE
            ours = rate(step, 1.0 if headline else 0.1, 5 if headline else 3)
            yield beside_ale(
                f"{work}: {count:,} games, copy={envs.copy}", ours, 2300 if headline else None
            )


def _steps(env):
    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(env.action_space.n, size=20_011).tolist()
    turn = itertools.cycle(actions)

    def play() -> int:
        for action in itertools.islice(turn, 20):
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return 20

    return play


def _batch_steps(envs, warm: int):
    envs.reset(seed=0)
    shape = (1009, envs.num_envs)
    turn = itertools.cycle(
        np.random.default_rng(0).integers(envs.single_action_space.n, size=shape)
    )

    def play() -> int:
        envs.step(next(turn))
        return envs.num_envs

    envs.copy = False
    for _ in range(warm):
        play()
    return play


def _parallel_steps(env):
    rng = random.Random(0)

    def play() -> int:
        if not env.agents:
            env.reset(seed=0)
        env.step({agent: rng.getrandbits(2) for agent in env.agents})
        return 1

    return play
