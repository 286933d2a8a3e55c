"""A batch that is spread over processes, as compiled code holds the interpreter's lock."""

import time
import weakref
from collections.abc import Iterable, Sequence
from itertools import pairwise
from multiprocessing.connection import Connection
from multiprocessing.sharedctypes import RawArray
from typing import Any

import numpy as np

from dotcade.engine.game import Game
from dotcade.envs.episodes import Episode
from dotcade.envs.games import Games, Recipe, Results
from dotcade.envs.observations import Array
from dotcade.matches.workers import Worker

_AWAKE_SECONDS = 0.003
_DIED = (
    "a worker's process has ended. A script that uses workers must make its environments under "
    '`if __name__ == "__main__":`'
)

type Memory = list[tuple[Any, np.dtype[Any], tuple[int, ...]]]  # Of the results, then the actions.


class SpreadGames:
    """As `Games`. This process plays the first share of them, and a worker each of the rest."""

    def __init__(self, recipe: Recipe, workers: int) -> None:
        self._recipe = recipe
        self._bounds = list(pairwise(recipe.games * n // workers for n in range(workers + 1)))
        games = Games(recipe._replace(games=self._bounds[0][1]))
        rows = recipe.games * recipe.task.seats
        memory: Memory = [
            (RawArray("b", rows * each[:1].nbytes), each.dtype, (rows, *each.shape[1:]))
            for each in (*games.results, np.zeros(1, np.int64))
        ]
        self._own = _Share(games, memory, 0)
        *results, self._actions = _arrays(memory)
        for each in results:
            each.flags.writeable = False
        self.results = Results(*results)
        self.screen, self.observations = games.screen, games.observations
        self._workers = [
            Worker(_serve, recipe._replace(games=end - first, render_mode=None), memory, first)
            for first, end in self._bounds[1:]
        ]
        self._stop = weakref.finalize(self, _stop_all, self._workers)
        self._waiting: list[Worker] = []  # Those who owe an answer.

    def reset(self, seeds: Iterable[tuple[int, int | None]]) -> None:
        seeds = list(seeds)
        self._ask(
            "reset",
            [
                ([(number - first, seed) for number, seed in seeds if first <= number < end],)
                for first, end in self._bounds
            ],
        )

    def step(self, actions: Array) -> bool:
        if actions.min() < 0 or actions.max() >= self._recipe.task.actions:
            return False
        self._actions[:] = actions
        self._ask("step")
        return True

    def all(self) -> list[Game]:
        """Those of the workers are copies."""
        return [game for share in self._ask("all") for game in share]

    def episode(self, number: int) -> Episode | None:
        asked = [
            (number - first if first <= number < end else None,) for first, end in self._bounds
        ]
        return next(filter(None, self._ask("episode", asked)), None)

    def close(self) -> None:
        self._stop()
        self.screen.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return SpreadGames, (self._recipe, len(self._bounds)), self._ask("save")

    def __setstate__(self, saved: list[Any]) -> None:
        self._ask("load", [(share,) for share in saved])

    def _ask(self, method: str, arguments: Sequence[tuple[Any, ...]] = ()) -> list[Any]:
        """Each share's answer, given its own arguments."""
        if not self._stop.alive:
            raise RuntimeError("the environment is closed")
        own, *others = arguments or [()] * len(self._bounds)
        try:
            self._collect()  # What was left unread at a Ctrl+C.
            for worker, given in zip(self._workers, others, strict=True):
                worker.pipe.send((method, given))
                self._waiting.append(worker)
            answers = [getattr(self._own, method)(*own), *self._collect()]
        except (EOFError, ConnectionError) as cause:
            raise RuntimeError(_DIED) from cause
        for answer in answers:
            if isinstance(answer, Exception):
                raise answer
        return answers

    def _collect(self) -> list[Any]:
        answers = []
        while self._waiting:
            answers.append(_received(self._waiting[0].pipe))
            del self._waiting[0]
        return answers


class _Share:
    """Some of the games, which copy their results to the memory that all share."""

    def __init__(self, games: Games, memory: Memory, first_row: int) -> None:
        rows = slice(first_row, first_row + len(games.results.rewards))
        self._games = games
        *self._results, self._actions = (each[rows] for each in _arrays(memory))
        self.all, self.save = games.all, games.save

    def reset(self, seeds: list[tuple[int, int | None]]) -> None:
        if seeds:
            self._games.reset(seeds)
            self._publish()

    def step(self) -> None:
        self._games.step(self._actions)
        self._publish()

    def episode(self, number: int | None) -> Episode | None:
        return None if number is None else self._games.episode(number)

    def load(self, saved: list[Any]) -> None:
        self._games.__setstate__(saved)
        self._publish()

    def _publish(self) -> None:
        for shared, own in zip(self._results, self._games.results, strict=True):
            shared[:] = own


def _arrays(memory: Memory) -> list[Array]:
    return [np.frombuffer(raw, dtype).reshape(shape) for raw, dtype, shape in memory]


def _serve(pipe: Connection, recipe: Recipe, memory: Memory, first: int) -> None:
    share = _Share(Games(recipe), memory, first * recipe.task.seats)
    while True:
        method, arguments = _received(pipe)
        try:
            answer = getattr(share, method)(*arguments)
        except Exception as cause:
            answer = cause
        pipe.send(answer)


def _received(pipe: Connection) -> Any:
    """It stays awake for a moment, as a core that sleeps is slow to wake."""
    until = time.perf_counter() + _AWAKE_SECONDS
    while not pipe.poll() and time.perf_counter() < until:
        pass
    return pipe.recv()


def _stop_all(workers: list[Worker]) -> None:
    for worker in workers:
        worker.stop()
