"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium

from dotcade.api import LevelName, set_up
from dotcade.engine.game import NEVER, PLAYING, WON, Game
from dotcade.envs.batch import Batch
from dotcade.envs.senses import (
    RENDER_MODES,
    Array,
    Senses,
    checked_action,
    for_one_seat,
    frames_a_second,
    masks_by_bits,
)
from dotcade.levels.level import Level


class Env(gymnasium.Env[Array, Any]):
    """`gymnasium.make` adds the limit on an episode's steps."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        level: Level | LevelName | None = None,
        observation: str = "state",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.setup = for_one_seat(set_up(game, level, **options))
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": frames_a_second(self.setup)}
        self._observation = observation
        self._actions = self.setup.kind.action_count
        self._masks = masks_by_bits(self._actions)
        self._seeded = False
        self._build()
        self.observation_space = self._senses.space
        self.action_space = gymnasium.spaces.Discrete(self._actions)

    def _build(self) -> None:
        self._senses = Senses(self.setup, self._observation, 1, self.render_mode)
        self._batch = Batch(self.setup, self._senses.sensor, 1, NEVER)
        self._batch.reset(0, 0)
        self._live = self._senses.live[0]
        self.game: Game = self._batch.games[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None and not self._seeded:
            seed = int(self.np_random.integers(2**62))
        self._seeded = True
        self._batch.reset(0, seed)
        self.game = self._batch.games[0]
        return self._look(), self._info()

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        reward = self._batch.step_one(0, checked_action(action, self._actions))
        return self._look(), reward, self.game.outcome != PLAYING, False, self._info()

    def render(self) -> Any:
        return self._senses.render(self.game)

    def close(self) -> None:
        self._senses.close()

    def _look(self) -> Array:
        if self._senses.takes_pictures:
            self._senses.take_pictures([self.game])
        if self.render_mode == "human":
            self.render()
        observation: Array = self._live.copy()
        return observation

    def _info(self) -> dict[str, Any]:
        game = self.game
        return {"action_mask": self._masks[game.legal(0) & 31].copy(), "won": game.outcome == WON}

    def __getstate__(self) -> dict[str, Any]:
        built = ("_senses", "_live", "game")
        return {k: v for k, v in vars(self).items() if k not in built} | {
            "_batch": self._batch.save()
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._build()
        self._batch.load(state["_batch"])
        self.game = self._batch.games[0]
