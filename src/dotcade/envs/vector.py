"""Many games as one Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

from dotcade.engine.game import Game
from dotcade.envs.actions import masks_of
from dotcade.envs.episodes import AnyPath, save_episode
from dotcade.envs.games import Games, Recipe
from dotcade.envs.levels import LevelChoice
from dotcade.envs.live import Live
from dotcade.envs.observations import Array
from dotcade.envs.screen import RENDER_MODES, frames_a_second
from dotcade.envs.task import checked_seed, refuse_reset_options, step_limit, task_of
from dotcade.envs.workers import SpreadGames
from dotcade.games.options import Flag, whole_option

_MAX_ROWS = 2**20
_MAX_WORKERS = 256
_KEYWORDS = ("max_episode_steps", "copy", "autoreset_mode", "workers", "record")
_SAME_STEP, _DISABLED = AutoresetMode.SAME_STEP, AutoresetMode.DISABLED


class VectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    """`num_envs` counts seats, so a game of several has as many rows, side by side.

    With `copy=False`, observations are a read-only view that every step changes.
    """

    def __init__(
        self,
        num_envs: int,
        game: str,
        level: LevelChoice = None,
        observation: str = "state",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        workers: int = 1,
        record: bool = False,
        **options: Any,
    ) -> None:
        task = task_of(game, level, observation, _KEYWORDS, **options)
        self.setup, self.seats = task.setup, task.seats
        self.num_envs = whole_option("num_envs", num_envs, 1, _MAX_ROWS)
        self._count, spare = divmod(self.num_envs, self.seats)
        if spare:
            raise ValueError(
                f"num_envs counts seats, and a game has {self.seats}: give a multiple of that"
            )
        self.render_mode = render_mode
        self.copy = Flag().checked("copy", copy, None)
        self.autoreset_mode = _mode_of(autoreset_mode)
        self.metadata = {
            "autoreset_mode": self.autoreset_mode,
            "render_modes": RENDER_MODES,
            "render_fps": frames_a_second(self.setup),
        }
        limit = step_limit("max_episode_steps", max_episode_steps)
        self._record = Flag().checked("record", record, None)
        recipe = Recipe(task, self._count, render_mode, limit, self._record)
        workers = min(whole_option("workers", workers, 1, _MAX_WORKERS), self._count)
        self._games = Games(recipe) if workers == 1 else SpreadGames(recipe, workers)
        self._actions = task.actions
        self._all: Array = np.ones(num_envs, bool)
        self._ready = False
        self.single_observation_space = self._games.observations.space
        self.single_action_space = gymnasium.spaces.Discrete(self._actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @property
    def games(self) -> list[Game]:
        return self._games.all()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """A single seed gives game n that seed plus n. `options["reset_mask"]` picks the rows."""
        refuse_reset_options(options, "reset_mask")
        picked = self._checked_mask((options or {}).get("reset_mask", self._all))
        seeds = self._seeds_from(seed)
        if not self._ready:
            seeds = [int(self.np_random.integers(2**62)) if own is None else own for own in seeds]
        self._games.reset([(number, seeds[number]) for number in self._games_in(picked)])
        self._ready = True
        return self._look(), self._info(picked)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        chosen, games, mode = np.asarray(actions), self._games, self.autoreset_mode
        if not self._ready:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        results = games.results
        if mode is _DISABLED and (results.terminated | results.truncated).any():
            raise gymnasium.error.ResetNeeded("a game has ended: reset it, with a reset_mask")
        fits = chosen.shape == self._all.shape and chosen.dtype.kind in "iu"
        if not fits or not games.step(np.ascontiguousarray(chosen, np.int64)):
            given = f"{chosen.dtype} of shape {chosen.shape}"
            given = f"from {chosen.min()} to {chosen.max()}" if fits else given
            raise ValueError(
                f"give {self.num_envs} whole numbers from 0 to {self._actions - 1}, not {given}"
            )
        rewards = results.rewards.copy()
        terminated, truncated = results.terminated.copy(), results.truncated.copy()
        if mode is _SAME_STEP and (ended := terminated | truncated).any():
            info = self._reset_ended(ended)
        else:
            info = self._info(self._all)
        return self._look(), rewards, terminated, truncated, info

    def action_masks(self) -> Array:
        """For MaskablePPO."""
        return masks_of(self._games.results.legal, self._actions).astype(bool)

    def save_replay(self, path: AnyPath, game: int = 0) -> None:
        """Of the episode that was last stepped in a game."""
        if not self._record:
            raise ValueError("a batch keeps its episodes only with record=True")
        save_episode(self._games.episode(whole_option("game", game, 0, self._count - 1)), path)

    def render(self) -> tuple[Any, ...] | None:
        """Every row's picture or, for people, a window on the first game."""
        screen = self._games.screen
        if self.render_mode == "rgb_array":
            return tuple(each for game in self.games for each in [screen.render(game)] * self.seats)
        if self.render_mode == "human":
            screen.render(self.games[0])
        return None

    def close_extras(self, **kwargs: Any) -> None:
        if "_games" in vars(self):
            self._games.close()

    def _checked_mask(self, mask: Any) -> Array:
        picked = np.asarray(mask, bool)
        if picked.shape != self._all.shape or not (self._ready or picked.all()):
            raise ValueError("reset_mask needs a flag for each row, and the first reset is of all")
        if (picked != picked[:: self.seats].repeat(self.seats)).any():
            raise ValueError("reset_mask must pick all of a game's seats, or none")
        return picked

    def _games_in(self, rows: Array) -> list[int]:
        numbers: list[int] = rows[:: self.seats].nonzero()[0].tolist()
        return numbers

    def _seeds_from(self, seed: Any) -> Sequence[int | None]:
        if np.ndim(seed) > 0:
            if len(seed) != self._count:
                raise ValueError(f"give one seed, or one for each of the {self._count} games")
            return [checked_seed(own) for own in seed]
        if (first := checked_seed(seed)) is None:
            return [None] * self._count
        super().reset(seed=first)
        return range(first, first + self._count)

    def _reset_ended(self, ended: Array) -> dict[str, Any]:
        """The info for a step in which games end and begin again."""
        observations, last = self._games.results.observations, np.empty(self.num_envs, object)
        for row in ended.nonzero()[0].tolist():
            last[row] = observations[row].copy()
        final_info = self._info(ended)
        final_info["action_mask"][~ended] = 0
        self._games.reset([(number, None) for number in self._games_in(ended)])
        return {
            "final_obs": last,
            "_final_obs": ended,
            "final_info": final_info,
            "_final_info": ended.copy(),
            **self._info(self._all),
        }

    def _look(self) -> Array:
        live = self._games.results.observations
        return live.copy() if self.copy else live.view(Live)

    def _info(self, rows: Array) -> dict[str, Any]:
        """Every row has its true values. `rows` are those that Gymnasium is to count as new."""
        results = self._games.results
        info = {
            "action_mask": masks_of(results.legal.copy(), self._actions),
            "_action_mask": rows.copy(),
            "won": results.won.copy(),
            "_won": rows.copy(),
        }
        if self.seats > 1:
            info |= {"has_choice": results.has_choice.copy(), "_has_choice": rows.copy()}
        return info


def _mode_of(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        names = ", ".join(each.value for each in AutoresetMode)
        raise ValueError(f"autoreset_mode must be one of {names}, not {mode!r}") from None
