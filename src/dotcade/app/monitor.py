"""A plain window in which to watch a learning environment."""

import pygame

from dotcade.app.display import open_display
from dotcade.engine.game import Game
from dotcade.render.photographs import Photographer


class Monitor:
    def __init__(self, size: tuple[int, int], frames_a_second: int) -> None:
        open_display()
        self._window = pygame.Window("Dotcade", size)
        self._clock = pygame.Clock()
        self._rate = frames_a_second

    def show(self, photographer: Photographer, game: Game) -> None:
        pygame.event.pump()
        self._window.get_surface().blit(photographer.picture(game))
        self._window.flip()
        self._clock.tick(self._rate)

    def close(self) -> None:
        self._window.destroy()
