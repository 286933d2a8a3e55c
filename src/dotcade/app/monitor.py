"""A plain window in which to watch a learning environment."""

from weakref import WeakSet

import pygame

from dotcade.app.display import open_display
from dotcade.app.screenshots import Screenshots
from dotcade.engine.game import Game

# Movement is taken too, or it would fill the queue and leave no room for the others.
_EVENTS = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.MOUSEMOTION)
_monitors: WeakSet[Monitor] = WeakSet()  # They share one queue of events.


class Monitor:
    """Once a person has closed it, it stays closed, and the environment runs on at full speed."""

    def __init__(self, size: tuple[int, int], frames_a_second: int) -> None:
        self._size = size
        self._window: pygame.Window | None = self._open()
        self._clock = pygame.Clock()
        self._rate = frames_a_second
        _monitors.add(self)

    def show(self, screenshots: Screenshots, game: Game) -> None:
        if self._window is None:
            return
        try:
            self._window.get_surface()
        except pygame.error:  # Another environment has called `pygame.quit`.
            self._window = self._open()
        _close_those_asked_to()
        if self._window is not None:
            self._window.get_surface().blit(screenshots.picture(game))
            self._window.flip()
            self._clock.tick(self._rate)

    def close(self) -> None:
        if self._window is not None:
            self._window.destroy()
            self._window = None

    def _open(self) -> pygame.Window:
        open_display()
        return pygame.Window("Dotcade", self._size)


def _close_those_asked_to() -> None:
    for event in pygame.event.get(_EVENTS):
        for monitor in _monitors:
            own = event.type == pygame.WINDOWCLOSE and event.window is monitor._window
            if own or event.type == pygame.QUIT:
                monitor.close()
