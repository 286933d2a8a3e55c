"""The learning environments, with random actions, observations and resets included."""

import itertools
import random
from collections.abc import Callable, Iterator

import gymnasium
import numpy as np

from benchmarks.levels import large_maze, scattered_board
from benchmarks.measure import Row, beside_ale, rate
from dotcade import Level
from dotcade.envs.parallel import parallel_env

SIZES = (1, 64, 1024, 16_384)
_MAX_BYTES = 300 * 2**20  # Of one batch's observations.
_MAX_SECONDS = 0.5  # Of one step. Larger and slower batches are left out.
WARM_STEPS = 600  # So that games are well under way, and their ghosts out of step.


def rows() -> Iterator[Row]:
    large = {"Classic": large_maze(), "Survival": large_maze(), "Pegs": scattered_board(1000)}
    for game, big in large.items():
        for size, level in (("default", None), (big.name, big)):
            for observation in ("state", "grid", "rgb"):
                yield from _measure(f"{game}-v0", size, level, observation)
            for observation in ("local", "pixels"):
                yield from _measure(f"{game}-v1", size, level, observation)
    yield from _measure("Classic-v1", "200 random mazes", "random", "local")
    env = parallel_env("classic", players=2, ghost_seats=[0])
    yield beside_ale("Classic, PettingZoo with three seats", rate(_parallel_steps(env)))


def _measure(game: str, size: str, level: object, observation: str) -> Iterator[Row]:
    name, work = f"dotcade.envs:Dotcade/{game}", f"{game}, {size}, {observation}"
    env = gymnasium.make(name, level=level, observation=observation)
    play = _steps(env)
    for _ in range(2000 if level == "random" else 0):  # Until its mazes have been made.
        play()
    single = rate(play, 0.1)
    yield beside_ale(
        f"{work}: single", single, 50 if work == "Classic-v0, default, state" else None
    )
    slow = observation == "rgb" or isinstance(level, Level)
    for count in SIZES:
        if (
            count * np.prod(env.observation_space.shape) * env.observation_space.dtype.itemsize
            > _MAX_BYTES
            or count / single > _MAX_SECONDS
        ):
            continue
        envs = gymnasium.make_vec(name, count, level=level, observation=observation, copy=False)
        is_quick = game.startswith("Classic") and not slow and observation != "pixels"
        step = batch_stepper(envs, WARM_STEPS if is_quick else 1)
        for envs.copy in (False, True)[: 1 + (observation != "rgb")]:
            yield beside_ale(f"{work}: {count:,} games, copy={envs.copy}", rate(step, 0.1, 3))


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


def stepper(step: Callable[[np.ndarray], object], count: int, actions: int, warm: int = WARM_STEPS):
    """What takes one step of a batch with random actions, and says how many rows that was."""
    turn = itertools.cycle(np.random.default_rng(0).integers(actions, size=(1009, count)))

    def play() -> int:
        step(next(turn))
        return count

    for _ in range(warm):
        play()
    return play


def batch_stepper(envs, warm: int = WARM_STEPS):
    envs.reset(seed=0)
    return stepper(envs.step, envs.num_envs, envs.single_action_space.n, warm)


def _parallel_steps(env):
    rng = random.Random(0)

    def play() -> int:
        if not env.agents:
            env.reset(seed=0)
        env.step({agent: rng.getrandbits(2) for agent in env.agents})
        return 1

    return play
