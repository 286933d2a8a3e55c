"""Pictures that depend on a game's state alone, for learning environments."""

from collections.abc import Buffer

import pygame
from pygame import Surface

from dotcade.engine.game import Game
from dotcade.frontends.catalog import scene_for
from dotcade.games.setup import Setup
from dotcade.palette import INK
from dotcade.render.frame import Frame
from dotcade.render.shapes import opaque


class Screenshots:
    def __init__(self, setup: Setup, room: tuple[int, int], board_only: bool) -> None:
        self._scene = scene_for(setup, setup.start())
        self._board_only = board_only
        self.size = self._scene.hud.board_size(*room, whole=True) if board_only else room
        self._surface = opaque(self.size)

    def picture(self, game: Game) -> Surface:
        frame = Frame(game, whole=self._board_only)
        self._scene.jump(frame)
        if self._board_only:
            self._surface.fill(INK)
            self._scene.draw_board(self._surface, self._surface.get_rect(), frame)
        else:
            self._scene.draw(self._surface, frame)
        return self._surface

    def draw_into(self, rgb: Buffer, game: Game) -> None:
        """Three bytes a pixel. A blit is three times as quick as `tobytes`."""
        pygame.image.frombuffer(rgb, self.size, "RGB").blit(self.picture(game))
