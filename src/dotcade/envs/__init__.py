"""Gymnasium and PettingZoo environments. Importing this registers them."""

try:
    import gymnasium
except ModuleNotFoundError as cause:
    raise ModuleNotFoundError(
        "the environments need Dotcade's `rl` extra to be installed"
    ) from cause

from dotcade.catalog import GAMES
from dotcade.envs.parallel import parallel_env

__all__ = ["parallel_env"]

for _kind in GAMES.values():
    gymnasium.register(
        f"Dotcade/{_kind.title}-v0",
        entry_point="dotcade.envs.single:Env",
        vector_entry_point="dotcade.envs.vector:VectorEnv",
        max_episode_steps=_kind.episode_steps,
        kwargs={"game": _kind.name},
    )
