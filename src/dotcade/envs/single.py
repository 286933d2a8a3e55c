"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium

from dotcade.api import LevelName, set_up
from dotcade.engine.game import PLAYING, Game
from dotcade.envs.games import Games
from dotcade.envs.observations import (
    RENDER_MODES,
    Array,
    checked_action,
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
        self.setup = set_up(game, level, **options)
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": frames_a_second(self.setup)}
        self._games = Games(self.setup, 1, observation, render_mode)
        self._actions = self.setup.kind.action_count
        self._masks = masks_by_bits(self._actions)
        self._seeded = False
        self.observation_space = self._games.observations.space
        self.action_space = gymnasium.spaces.Discrete(self._actions)

    @property
    def game(self) -> Game:
        return self._games.batch.game(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None and not self._seeded:
            seed = int(self.np_random.integers(2**62))
        self._seeded = True
        self._games.batch.reset(0, seed)
        return self._look(), self._info(self.game)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self._seeded:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        reward = self._games.batch.step_one(0, checked_action(action, self._actions))
        game = self.game
        return self._look(), reward, game.outcome != PLAYING, False, self._info(game)

    def render(self) -> Any:
        return self._games.observations.render(self.game)

    def close(self) -> None:
        self._games.observations.close()

    def _look(self) -> Array:
        if self._games.needs_drawing:
            self._games.draw()
        return self._games.first.copy()

    def _info(self, game: Game) -> dict[str, Any]:
        return {"action_mask": self._masks[game.legal(0) & 31].copy(), "won": game.players_won}
