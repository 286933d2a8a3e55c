"""Gymnasium and PettingZoo environments. Importing this registers them."""

try:
    import gymnasium  # noqa: F401
except ModuleNotFoundError as cause:
    raise ModuleNotFoundError(
        "the environments need Dotcade's `rl` extra to be installed"
    ) from cause

from dotcade.envs.names import register_games
from dotcade.envs.observations import observe
from dotcade.envs.parallel import parallel_env

__all__ = ["observe", "parallel_env", "register_games"]

register_games()
