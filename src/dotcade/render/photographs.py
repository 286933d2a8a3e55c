"""Pictures that depend on a game's state alone, for learning environments."""

import pygame
from pygame import Surface

from dotcade.engine.game import Game
from dotcade.games.setup import Setup
from dotcade.palette import INK
from dotcade.render.scene import Scene
from dotcade.render.shapes import opaque


class Photographer:
    def __init__(self, setup: Setup, room: tuple[int, int], board_only: bool) -> None:
        self._scene = Scene(setup, setup.start())
        self._scene.painter.whole = self._board_only = board_only
        self.size = self._scene.painter.fitted(*room) if board_only else room
        self._surface = opaque(self.size)

    def picture(self, game: Game) -> Surface:
        self._scene.painter.game = game
        self._scene.jump()
        if self._board_only:
            self._surface.fill(INK)
            self._scene.painter.draw(self._surface, self._surface.get_rect(), 0)
        else:
            self._scene.draw(self._surface)
        return self._surface

    def rgb(self, game: Game) -> bytes:
        return pygame.image.tobytes(self.picture(game), "RGB")
