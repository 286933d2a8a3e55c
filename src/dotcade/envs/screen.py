"""Drawing an environment's games as the arcade does."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dotcade.engine.game import TICKS_PER_SECOND, Game
from dotcade.games.setup import Setup

if TYPE_CHECKING:
    from dotcade.app.monitor import Monitor
    from dotcade.app.screenshots import Screenshots

RENDER_MODES = ["human", "rgb_array"]
_RENDER_SIZE = (800, 600)
_KEPT = 32  # Levels whose scenes are kept.


def frames_a_second(setup: Setup) -> int:
    return round(TICKS_PER_SECOND / setup.kind.step_ticks) if setup.kind.step_ticks else 1


class Camera:
    """Takes pictures of games on any levels. Until then it does not import pygame."""

    def __init__(self, room: tuple[int, int], board_only: bool, games: int = 1) -> None:
        self._room = room
        self._board_only = board_only
        self.of: Callable[[Any], Screenshots] = lru_cache(max(_KEPT, games))(self._screenshots)

    def picture(self, game: Game, into: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        screenshots = self.of(game.setup)
        if into is None:
            into = np.empty((*screenshots.size[::-1], 3), np.uint8)
        screenshots.draw_into(into, game)
        return into

    def _screenshots(self, setup: Any) -> Screenshots:
        from dotcade.app import screenshots

        return screenshots.Screenshots(setup, self._room, self._board_only)


class Screen:
    """What `render` shows."""

    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be None, human or rgb_array, not {render_mode!r}")
        self._render_mode = render_mode
        self._frames_a_second = frames_a_second(setup)
        self._camera = Camera(_RENDER_SIZE, board_only=False)
        self._monitor: Monitor | None = None

    def render(self, game: Game) -> NDArray[np.uint8] | None:
        if self._render_mode == "rgb_array":
            return self._camera.picture(game)
        if self._render_mode == "human":
            if self._monitor is None:
                from dotcade.app import monitor

                self._monitor = monitor.Monitor(_RENDER_SIZE, self._frames_a_second)
            self._monitor.show(self._camera.of(game.setup), game)
        return None

    def close(self) -> None:
        if self._monitor is not None:
            self._monitor.close()
            self._monitor = None
