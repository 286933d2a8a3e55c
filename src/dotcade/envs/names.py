"""The environments' names, and the keywords that each stands for."""

import warnings
from typing import Any

import gymnasium

from dotcade.catalog import GAMES


def register_games() -> None:
    """Call it again for a game that is added after this package was imported."""
    # Gymnasium takes v0 for outdated once there is a v1, but it is another task.
    warnings.filterwarnings("ignore", ".*The environment Dotcade/.* is out of date")
    for name, keywords in _environments().items():
        if f"Dotcade/{name}" not in gymnasium.registry:
            gymnasium.register(
                f"Dotcade/{name}",
                entry_point="dotcade.envs.single:Env",
                vector_entry_point="dotcade.envs.vector:VectorEnv",
                max_episode_steps=GAMES[keywords["game"]].episode_steps,
                kwargs=keywords,
            )


def defaults_of(name: str) -> dict[str, Any]:
    """For an environment's name, with or without what goes before it, or else a game's."""
    known = {each.lower(): keywords for each, keywords in _environments().items()}
    return known.get(name.rpartition("/")[2].lower(), {"game": name})


def _environments() -> dict[str, dict[str, Any]]:
    found = {}
    for kind in GAMES.values():
        found[f"{kind.title}-v0"] = {"game": kind.name}
        if kind.learning_defaults:
            found[f"{kind.title}-v1"] = {"game": kind.name, **kind.learning_defaults}
    return found
