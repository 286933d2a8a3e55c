"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium

from dotcade.engine.game import NEVER, Game
from dotcade.envs.actions import checked_action
from dotcade.envs.episodes import AnyPath, save_episode
from dotcade.envs.games import Games, Recipe
from dotcade.envs.levels import LevelChoice
from dotcade.envs.observations import Array
from dotcade.envs.screen import RENDER_MODES, frames_a_second
from dotcade.envs.task import refuse_reset_options, task_of


class Env(gymnasium.Env[Array, Any]):
    """`gymnasium.make` adds the limit on an episode's steps."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        level: LevelChoice = None,
        observation: str = "state",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        task = task_of(game, level, observation, ("max_episode_steps",), **options)
        if task.seats > 1:
            raise ValueError(
                "this game has several seats: use gymnasium.make_vec or dotcade.envs.parallel_env"
            )
        self.setup = task.setup
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": frames_a_second(self.setup)}
        self._games = Games(Recipe(task, 1, render_mode, NEVER, record=True))
        self._actions = task.actions
        self._seeded = False
        self.observation_space = self._games.observations.space
        self.action_space = gymnasium.spaces.Discrete(self._actions)

    @property
    def game(self) -> Game:
        return self._games.batch.game(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        refuse_reset_options(options)
        super().reset(seed=seed)
        if seed is None and not self._seeded:
            seed = int(self.np_random.integers(2**62))
        self._seeded = True
        self._games.reset([(0, seed)])
        return self._games.first.copy(), {
            "action_mask": self._games.first_mask.copy(),
            "won": False,
        }

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self._seeded:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        games = self._games
        reward, terminated, won = games.batch.step_first([checked_action(action, self._actions)])
        if games.needs_drawing:
            games.draw()
        info = {"action_mask": games.first_mask.copy(), "won": won}
        return games.first.copy(), reward, terminated, False, info

    def action_masks(self) -> Array:
        """For MaskablePPO."""
        return self._games.first_mask.astype(bool)

    def save_replay(self, path: AnyPath) -> None:
        """Of the episode that was last stepped."""
        save_episode(self._games.episode(0), path)

    def render(self) -> Any:
        return self._games.screen.render(self.game)

    def close(self) -> None:
        self._games.close()
