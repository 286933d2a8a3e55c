"""The batch beside PufferLib, beside ALE's pictures, and beside itself with seats and workers."""

from collections.abc import Iterator

import gymnasium

from benchmarks import pufferlib
from benchmarks.environments import WARM_STEPS, batch_stepper, stepper
from benchmarks.measure import Row, ale_rate, compared, in_turns, rate

_BESIDE_PUFFERLIB = (("v0", 64, 1.2), ("v0", 1024, 2), ("v0", 16_384, 2), ("v1", 1024, 1))


def rows() -> Iterator[Row]:
    for version, count, target in _BESIDE_PUFFERLIB if pufferlib.SOURCE else ():
        rates = in_turns(
            _steps(f"Classic-{version}", count), stepper(pufferlib.pacman(count), count, 4)
        )
        yield compared(f"Classic-{version}, {count:,} games", "PufferLib", *rates, target)
    if not pufferlib.SOURCE:
        yield Row("Beside PufferLib", "set PUFFERLIB_SOURCE")
    for observation, target in (("pixels", 100), ("rgb", 3)):
        ours, ale = rate(_steps("Classic-v1", 64, 50, observation=observation)), ale_rate("rgb")
        yield compared(f"Classic-v1, {observation}, 64 games", "ALE", ours, ale, ours / ale, target)
    for name in ("Classic-v0", "Classic-v1", "Survival-v1"):
        seated = _steps(name, 2048, 200, ghost_seats=[0])
        rates = in_turns(lambda play=seated: play() / 2, _steps(name, 1024, 200))
        yield compared(f"{name}, 1,024 games with a ghost seat", "with none", *rates, 1 / 3)
    for name, count in (("Survival-v1", 4096), ("Pegs-v1", 1024)):
        rates = in_turns(_steps(name, count, 30, workers=2), _steps(name, count, 30))
        yield compared(f"{name}, {count:,} games, two workers", "one", *rates, 1.7)


def _steps(name: str, count: int, warm: int = WARM_STEPS, **options):
    envs = gymnasium.make_vec(f"dotcade.envs:Dotcade/{name}", count, copy=False, **options)
    return batch_stepper(envs, warm)
