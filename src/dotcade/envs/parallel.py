"""A game as a PettingZoo parallel environment, with an agent in each seat."""

import secrets
from collections.abc import Mapping
from typing import Any

from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from pettingzoo import ParallelEnv

from dotcade.engine.game import Game
from dotcade.envs.actions import checked_action, masks_of
from dotcade.envs.batch import NO_ACTION
from dotcade.envs.episodes import AnyPath, save_episode
from dotcade.envs.games import Games, Recipe
from dotcade.envs.levels import LevelChoice
from dotcade.envs.names import defaults_of
from dotcade.envs.observations import Array
from dotcade.envs.screen import RENDER_MODES, frames_a_second
from dotcade.envs.task import checked_seed, refuse_reset_options, step_limit, task_of

Infos = dict[str, dict[str, Any]]
_PARTIAL_VIEWS = ("local", "pixels")


class Parallel(ParallelEnv[str, Array, Any]):
    """Agents are `player_0`, `player_1` and `ghost_N`."""

    def __init__(
        self,
        game: str,
        level: LevelChoice = None,
        observation: str = "state",
        render_mode: str | None = None,
        max_cycles: int | None = None,
        **options: Any,
    ) -> None:
        task = task_of(game, level, observation, ("max_cycles",), **options)
        self.setup, kind = task.setup, task.setup.kind
        self.metadata = {
            "name": f"dotcade_{kind.name}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": frames_a_second(self.setup),
        }
        self.render_mode = render_mode
        self.max_cycles = step_limit(
            "max_cycles", kind.episode_steps if max_cycles is None else max_cycles
        )
        self._games = Games(Recipe(task, 1, render_mode, self.max_cycles, record=True))
        players = [f"player_{seat}" for seat in range(len(self.game.scores))]
        self.possible_agents = players + [f"ghost_{index}" for index in self.setup.ghost_seats]
        self.agents: list[str] = []
        self._counts = {
            agent: task.actions if agent in players else self.game.command_range(seat)[1] + 1
            for seat, agent in enumerate(self.possible_agents)
        }
        self.action_spaces = {
            agent: spaces.Discrete(count) for agent, count in self._counts.items()
        }
        space = self._games.observations.space
        self.observation_spaces = dict.fromkeys(self.possible_agents, space)
        self._state_rows = slice(None) if observation in _PARTIAL_VIEWS else 0
        self.state_space = batch_space(space, task.seats) if self._state_rows else space
        self._seeded = False

    @property
    def game(self) -> Game:
        return self._games.batch.game(0)

    def observation_space(self, agent: str) -> spaces.Space[Array]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Array], Infos]:
        refuse_reset_options(options, "options")  # PettingZoo's own test passes that one.
        if seed is None and not self._seeded:
            seed = secrets.randbits(62)
        self._games.reset([(0, checked_seed(seed))])
        self._seeded = True
        self.agents = list(self.possible_agents)
        return self._look(), self._infos()

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Array], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is left out of `actions` gives no command."""
        games, agents = self._games, self.agents
        if not agents:
            raise ValueError("no game is in play: call reset()")
        if not isinstance(actions, Mapping):
            raise ValueError(f"give a dict of actions by agent, such as {{{agents[0]!r}: 0}}")
        for agent in actions.keys() - self._counts.keys():
            raise ValueError(f"there is no agent {agent!r}: there are {', '.join(agents)}")
        _, over, _ = games.batch.step_first(
            [
                checked_action(actions[agent], count) if agent in actions else NO_ACTION
                for agent, count in self._counts.items()
            ]
        )
        if games.needs_drawing:
            games.draw()
        rewards = dict(zip(agents, games.results.rewards.tolist(), strict=True))
        timed_out = games.results.truncated.item(0)
        ends = dict.fromkeys(agents, over), dict.fromkeys(agents, timed_out)
        if over or timed_out:
            self.agents = []
        return self._look(), rewards, *ends, self._infos()

    def state(self) -> Array:
        """The whole game as the first agent sees it or, where each sees a part, all their views."""
        state: Array = self._games.results.observations[self._state_rows].copy()
        return state

    def save_replay(self, path: AnyPath) -> None:
        """Of the episode that was last stepped."""
        save_episode(self._games.episode(0), path)

    def render(self) -> Array | None:
        return self._games.screen.render(self.game)

    def close(self) -> None:
        self._games.close()

    def _look(self) -> dict[str, Array]:
        live = self._games.results.observations
        return {agent: live[seat].copy() for seat, agent in enumerate(self.possible_agents)}

    def _infos(self) -> Infos:
        results = self._games.results
        masks = masks_of(results.legal.copy(), self._counts["player_0"])
        has_choice, won = results.has_choice.tolist(), results.won.tolist()
        return {
            agent: {
                "action_mask": masks[seat, :count],
                "has_choice": has_choice[seat],
                "won": won[seat],
            }
            for seat, (agent, count) in enumerate(self._counts.items())
        }


def parallel_env(name: str, **options: Any) -> Parallel:
    """`name` is a game's or, for other defaults, an environment's, such as "Classic-v1"."""
    return Parallel(**{**defaults_of(name), **options})
