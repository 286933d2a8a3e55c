"""What the three kinds of environment share: observations, spaces and rendering."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from dotcade.engine.game import TICKS_PER_SECOND, Game
from dotcade.games.setup import Setup

if TYPE_CHECKING:
    from dotcade.app.monitor import Monitor
    from dotcade.app.screenshots import Screenshots

Array = NDArray[Any]
OBSERVATIONS = ("state", "grid", "rgb")
RENDER_MODES = ["human", "rgb_array"]
_RGB_ROOM = (256, 256)
_RENDER_SIZE = (800, 600)


def frames_a_second(setup: Setup) -> int:
    return round(TICKS_PER_SECOND / setup.kind.step_ticks) if setup.kind.step_ticks else 1


class Observations:
    """`live` has an observation for each of `count` games. It is read-only, and always changing."""

    def __init__(self, setup: Setup, observation: str, count: int, render_mode: str | None) -> None:
        if observation not in OBSERVATIONS:
            raise ValueError(
                f"observation must be one of {', '.join(OBSERVATIONS)}, not {observation!r}"
            )
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be None, human or rgb_array, not {render_mode!r}")
        self._setup = setup
        self._render_mode = render_mode
        self._renderer: Screenshots | None = None
        self._monitor: Monitor | None = None
        self._camera: Screenshots | None = None
        self.observer = setup.kind.observer(
            setup.start(), "grid" if observation == "grid" else "state", count
        )
        if observation == "rgb":
            from dotcade.app import screenshots as screenshots

            self._camera = screenshots.Screenshots(setup, _RGB_ROOM, board_only=True)
            self.live: Array = np.zeros((count, *self._camera.size[::-1], 3), np.uint8)
            high = 255.0
        else:
            buffer: Any = self.observer.buffer()
            self.live = np.frombuffer(buffer, self.observer.dtype).reshape(
                count, *self.observer.shape
            )
            high = self.observer.high
        self.takes_pictures = observation == "rgb"
        self.space = spaces.Box(0, high, self.live.shape[1:], self.live.dtype.type)

    def take_pictures(self, games: Iterable[Game]) -> None:
        if self._camera is not None:
            for slot, game in enumerate(games):
                self.live[slot] = _array(self._camera, game)

    def render(self, game: Game) -> Array | None:
        if self._render_mode is None:
            return None
        if self._renderer is None:
            from dotcade.app import screenshots as screenshots

            self._renderer = screenshots.Screenshots(self._setup, _RENDER_SIZE, board_only=False)
        if self._render_mode == "rgb_array":
            return _array(self._renderer, game).copy()
        if self._monitor is None:
            from dotcade.app import monitor

            self._monitor = monitor.Monitor(_RENDER_SIZE, frames_a_second(self._setup))
        self._monitor.show(self._renderer, game)
        return None

    def close(self) -> None:
        if self._monitor is not None:
            self._monitor.close()
            self._monitor = None


def _array(screenshots: Screenshots, game: Game) -> Array:
    return np.frombuffer(screenshots.rgb(game), np.uint8).reshape(*screenshots.size[::-1], 3)


def masks_by_bits(actions: int) -> list[Array]:
    """For each set of legal commands, Gymnasium's mask. Beyond five actions, all are legal."""
    if actions > 5:
        return [np.ones(actions, np.int8)] * 32
    return [
        np.array([bits >> action & 1 for action in range(actions)], np.int8) for bits in range(32)
    ]


def checked_action(action: Any, actions: int) -> int:
    try:
        if 0 <= (number := action.__index__()) < actions:
            return int(number)
    except AttributeError, TypeError:
        pass
    raise ValueError(f"an action is a whole number from 0 to {actions - 1}, not {action!r}")
