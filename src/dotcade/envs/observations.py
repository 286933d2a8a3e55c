"""Observations as NumPy's arrays, for an environment or for a bot."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from dotcade.engine.game import Game
from dotcade.engine.observer import Observer
from dotcade.envs.screen import Camera
from dotcade.games.kind import GameKind
from dotcade.games.setup import Setup

Array = NDArray[Any]
_RGB_ROOM = (256, 256)


class Observations:
    """`live` has one for each seat of each game. It is read-only, and always changing."""

    def __init__(self, setups: Sequence[Setup], observation: str, games: int) -> None:
        kind, game = setups[0].kind, setups[0].start()
        _check_name(kind, observation)
        self._seats = game.seats
        self.takes_pictures = observation == "rgb"
        self._camera = Camera(_RGB_ROOM, True, games)
        self._refuse_other_shapes(setups, observation)
        if self.takes_pictures:
            self.observer: Observer = _Blind([], 255, "uint8")
            shape = self._camera.of(setups[0]).size[::-1]
            self.live: Array = np.zeros((games * game.seats, *shape, 3), np.uint8)
        else:
            self.observer = kind.observer(game, observation, games * game.seats)
            self.live = _array_of(self.observer)
        self.space = spaces.Box(0, self.observer.high, self.live.shape[1:], self.live.dtype.type)

    def take_pictures(self, games: Iterable[Game]) -> None:
        if self.takes_pictures:
            for number, game in enumerate(games):
                first = number * self._seats
                picture = self._camera.picture(game, self.live[first])
                self.live[first + 1 : first + self._seats] = picture

    def _refuse_other_shapes(self, setups: Sequence[Setup], observation: str) -> None:
        def form(setup: Setup) -> object:
            if self.takes_pictures:
                return self._camera.of(setup).size
            return setup.kind.observer(setup.start(), observation, 1).form

        usual = form(setups[0]) if len(setups) > 1 else None
        for setup in setups[1:]:
            if form(setup) != usual:
                raise ValueError(
                    f"{setups[0].level.name} and {setup.level.name} differ in the shape of their "
                    f"{observation} observations: use local or pixels, which fit every level"
                )


class _Blind(Observer):
    """For a batch whose pictures are taken outside it."""

    def update(self, slot: int, game: Game) -> None:
        pass


def observe(game: Game, seat: SupportsIndex = 0, observation: str = "local") -> Array:
    """What an environment would show a seat now, so that a policy can be a bot."""
    if not isinstance(game, Game):
        raise TypeError(f"observe takes a game, such as env.unwrapped.game, not {game!r}")
    assert isinstance(game.setup, Setup)
    kind, slot = game.setup.kind, game.checked_seat(seat)
    _check_name(kind, observation)
    if observation == "rgb":
        return _bots_camera().picture(game)
    observer = kind.observer(game, observation, slot + 1)
    observer.start(slot, game)
    return np.array(_array_of(observer)[slot])


@cache
def _bots_camera() -> Camera:
    return Camera(_RGB_ROOM, True)


def _check_name(kind: GameKind, observation: str) -> None:
    names = (*kind.observations, "rgb")
    if observation not in names:
        raise ValueError(f"observation must be one of {', '.join(names)}, not {observation!r}")


def _array_of(observer: Observer) -> Array:
    buffer: Any = observer.buffer()
    return np.frombuffer(buffer, observer.dtype).reshape(-1, *observer.shape)
