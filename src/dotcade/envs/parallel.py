"""A game as a PettingZoo parallel environment, with an agent in each seat."""

import secrets
from typing import Any

from gymnasium import spaces
from pettingzoo import ParallelEnv

from dotcade.api import LevelName, set_up
from dotcade.engine.game import NEVER, Command
from dotcade.engine.random import Random
from dotcade.envs.observations import (
    RENDER_MODES,
    Array,
    Observations,
    checked_action,
    frames_a_second,
    masks_by_bits,
)
from dotcade.levels.level import Level

Infos = dict[str, dict[str, Any]]


class Parallel(ParallelEnv[str, Array, Any]):
    """Agents are `player_0`, `player_1` and `ghost_N`. A ghost gains what the players lose."""

    def __init__(
        self,
        name: str,
        level: Level | LevelName | None = None,
        observation: str = "state",
        render_mode: str | None = None,
        max_cycles: int | None = None,
        **options: Any,
    ) -> None:
        self.setup = set_up(name, level, **options)
        if self.setup.rivals:
            raise ValueError("every seat here is an agent's, so give players=2 and no rival")
        self.game = self.setup.start()
        kind, self._ghost_seats = self.setup.kind, self.setup.ghost_seats
        fps = frames_a_second(self.setup)
        self.metadata = {
            "name": f"dotcade_{kind.name}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": fps,
        }
        self.render_mode = render_mode
        self.max_cycles = NEVER if max_cycles == -1 else max_cycles or kind.episode_steps or NEVER
        players = [f"player_{seat}" for seat in range(len(self.game.scores))]
        self.possible_agents = players + [f"ghost_{index}" for index in self._ghost_seats]
        self.agents: list[str] = []
        self._observation = observation
        self._observations = Observations(self.setup, observation, 1, render_mode)
        self._counts = {
            agent: kind.action_count if agent in players else self.game.command_range(seat)[1] + 1
            for seat, agent in enumerate(self.possible_agents)
        }
        self._masks = {agent: masks_by_bits(count) for agent, count in self._counts.items()}
        self.action_spaces = {
            agent: spaces.Discrete(count) for agent, count in self._counts.items()
        }
        self.observation_spaces = dict.fromkeys(self.possible_agents, self._observations.space)
        self._last_seed = secrets.randbits(62)
        self._steps = 0

    def observation_space(self, agent: str) -> spaces.Space[Array]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Array], Infos]:
        self._last_seed = Random(self._last_seed).state if seed is None else int(seed)
        self.game = self.setup.start(self._last_seed)
        self.game.silent = True
        self.agents, self._steps = list(self.possible_agents), 0
        self._observations.observer.start(0, self.game)
        return self._look(), self._infos()

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Array], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is left out of `actions` gives no command."""
        if not self.agents:
            raise ValueError("no game is in play: call reset()")
        for agent in actions.keys() - self._counts.keys():
            raise ValueError(f"there is no agent {agent!r}: there are {', '.join(self.agents)}")
        game, before, ticks = self.game, self.game.scores, self.setup.kind.step_ticks
        commands: list[Command] = [
            checked_action(actions[a], self._counts[a]) if a in actions else None
            for a in self.agents
        ]
        if self._ghost_seats:
            game.step_to_choice(commands, ticks)
        elif ticks:
            game.step(commands, ticks)
        elif (action := commands[max(range(game.seats), key=game.is_choosing)]) is not None:
            game.act(action.__index__())
        self._observations.observer.update(0, game)
        self._steps += 1
        gains = [float(now - then) for now, then in zip(game.scores, before, strict=True)]
        rewards = dict(
            zip(self.agents, gains + [-sum(gains)] * len(self._ghost_seats), strict=True)
        )
        over, timed_out = game.status != "playing", self._steps >= self.max_cycles
        ends = dict.fromkeys(self.agents, over), dict.fromkeys(self.agents, timed_out)
        if over or timed_out:
            self.agents = []
        return self._look(), rewards, *ends, self._infos()

    def state(self) -> Array:
        state: Array = self._observations.live[0].copy()
        return state

    def render(self) -> Array | None:
        return self._observations.render(self.game)

    def close(self) -> None:
        self._observations.close()

    def _look(self) -> dict[str, Array]:
        self._observations.take_pictures([self.game])
        if self.render_mode == "human":
            self.render()
        return {agent: self.state() for agent in self.possible_agents}

    def _infos(self) -> Infos:
        game, winners = self.game, self.game.winners
        return {
            agent: {
                "action_mask": self._masks[agent][game.legal(seat) & 31].copy(),
                "has_choice": game.is_choosing(seat),
                "won": seat in winners,
            }
            for seat, agent in enumerate(self.possible_agents)
        }

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_observations"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.game = self.game.copy()
        self._observations = Observations(self.setup, self._observation, 1, self.render_mode)
        self._observations.observer.start(0, self.game)


def parallel_env(name: str, **options: Any) -> Parallel:
    """Takes `level`, `observation`, `render_mode`, `max_cycles` and the options of `new_game`."""
    return Parallel(name, **options)
