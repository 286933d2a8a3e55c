"""Many games stepped at once, in one compiled loop. A single environment is a batch of one."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.game import PLAYING, Game
from dotcade.engine.observer import Observer
from dotcade.engine.random import Random
from dotcade.engine.setup import GameSetup

_SEEDS: Final = 1 << 31
# Multiplying a set of five actions by the first, and masking by the second, gives each a byte.
_SPREAD: Final = 0x10204081
_LOW_BITS: Final = 0x101010101


class Batch:
    """A game that has ended is replaced on the step after, which is Gymnasium's usual way."""

    def __init__(self, setup: GameSetup, observer: Observer, count: i64, max_steps: i64) -> None:
        self._setup = setup
        self._observer = observer
        self._max_steps = max_steps
        self.games = vec[Game]([setup.start(0)] * count)
        self._seeds = vec[Random]([Random(slot) for slot in range(count)])
        self._steps = vec[i64]([0] * count)
        self.rewards = vec[float]([0.0] * count)
        self.terminated = vec[u8]([0] * count)
        self.truncated = vec[u8]([0] * count)
        self.won = vec[u8]([0] * count)
        self.legal = vec[i64]([0] * count)  # A byte for each of the first five actions.

    def game(self, slot: i64) -> Game:
        return self.games[slot]

    def reset(self, slot: i64, seed: int | None) -> None:
        """With no seed, the game's is the next in a sequence that the last seed began."""
        if seed is None:
            game = self._setup.start(self._seeds[slot].below(_SEEDS))
        else:
            game = self._setup.start(seed)
            self._seeds[slot].reseed(seed)
        self._seat(slot, game, 0)

    def step(self, actions: Any, kinds: i64) -> bool:
        """`actions` is a buffer of int64. It does nothing unless all are below `kinds`."""
        chosen = vec[i64](actions)
        for action in chosen:
            if not 0 <= action < kinds:
                return False
        for slot in range(len(self.games)):
            if self.terminated[slot] | self.truncated[slot]:
                self.reset(slot, None)
            else:
                self.step_one(slot, chosen[slot])
        return True

    def step_one(self, slot: i64, action: i64) -> float:
        game = self.games[slot]
        before = game.points[0]
        if game.outcome == PLAYING:
            game.act(action)
        self._observer.update(slot, game)
        self._steps[slot] += 1
        self._note(slot, game)
        reward = self.rewards[slot] = float(game.points[0] - before)
        return reward

    def save(self) -> list[tuple[Game, int, int]]:
        slots = range(len(self.games))
        return [(self.games[s], int(self._seeds[s].state), int(self._steps[s])) for s in slots]

    def load(self, saved: list[Any]) -> None:
        for slot, (game, seeds, steps) in enumerate(saved):
            self._seeds[slot].state = seeds
            self._seat(slot, game.copy(), steps)

    def _seat(self, slot: i64, game: Game, steps: i64) -> None:
        game.silent = True
        self.games[slot] = game
        self._steps[slot] = steps
        self.rewards[slot] = 0.0
        self.terminated[slot] = self.truncated[slot] = self.won[slot] = 0
        self._observer.start(slot, game)
        self._note(slot, game)

    def _note(self, slot: i64, game: Game) -> None:
        if game.outcome != PLAYING or self._steps[slot] >= self._max_steps:
            self.terminated[slot] = u8(game.outcome != PLAYING)
            self.truncated[slot] = u8(self._steps[slot] >= self._max_steps)
            self.won[slot] = u8(game.players_won)
        self.legal[slot] = (game.legal(0) & 31) * _SPREAD & _LOW_BITS
