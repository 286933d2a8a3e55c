"""Gymnasium and PettingZoo environments. Importing this registers them."""

try:
    import gymnasium
except ModuleNotFoundError as cause:
    raise ModuleNotFoundError(
        "the environments need Dotcade's `rl` extra to be installed"
    ) from cause

from dotcade.catalog import GAMES
from dotcade.envs.parallel import parallel_env

__all__ = ["parallel_env", "register_games"]


def register_games() -> None:
    """Call it again for a game that is added after this package was imported."""
    for kind in GAMES.values():
        name = f"Dotcade/{kind.title}-v0"
        if name not in gymnasium.registry:
            gymnasium.register(
                name,
                entry_point="dotcade.envs.single:Env",
                vector_entry_point="dotcade.envs.vector:VectorEnv",
                max_episode_steps=kind.episode_steps,
                kwargs={"game": kind.name},
            )


register_games()
