"""Small pictures of levels."""

from contextlib import suppress
from functools import lru_cache

from pygame import Rect, Surface, transform

from dotcade.catalog import GAMES
from dotcade.games.setup import Setup
from dotcade.levels.board import BoardLevel
from dotcade.levels.key import LevelKey
from dotcade.levels.level import Level
from dotcade.levels.maze import MazeLevel
from dotcade.levels.problems import LevelError
from dotcade.render.board.layer import draw_backdrop, draw_peg
from dotcade.render.effects import Placement
from dotcade.render.maze.still import draw_items
from dotcade.render.maze.walls import draw_walls
from dotcade.render.painter import painter_for, theme_of
from dotcade.render.shapes import opaque

_MIN_SIDE = 520  # It is first drawn at least this large, so that fine lines survive.


@lru_cache(maxsize=24)
def thumbnail(subject: Setup | LevelKey, width: int, height: int) -> Surface:
    """The start of a game or, for a level that cannot be played yet, what there is of it."""
    room = max(2 * width, _MIN_SIDE), max(2 * height, _MIN_SIDE)
    if isinstance(subject, LevelKey):
        with suppress(LevelError):
            subject = Setup(GAMES[subject.level.game], subject.level, {})
    picture = (
        _start(subject, room) if isinstance(subject, Setup) else _unfinished(subject.level, room)
    )
    size = picture.get_rect().fit((0, 0, width, height)).size
    return transform.smoothscale(picture, (max(1, size[0]), max(1, size[1])))


def _start(setup: Setup, room: tuple[int, int]) -> Surface:
    painter = painter_for(setup, setup.start())
    painter.whole = True
    picture = opaque(painter.fitted(*room))
    painter.draw(picture, picture.get_rect(), 0)
    return picture


def _unfinished(level: Level, room: tuple[int, int]) -> Surface:
    if isinstance(level, MazeLevel):
        tile = max(2, min(48, room[0] // level.width, room[1] // level.height))
        picture = draw_walls(level.rows, tile, theme_of(level))
        draw_items(picture, level.rows, tile, level.game)
        return picture
    assert isinstance(level, BoardLevel)
    scale = min(room[0] / level.width, room[1] / level.height)
    board = Rect(8, 8, round(level.width * scale), round(level.height * scale))
    picture = opaque(board.inflate(16, 16).size)
    draw_backdrop(picture, board, theme_of(level))
    for peg in level.pegs:
        draw_peg(picture, (peg, peg.kind, False), Placement(8, 8, scale))
    return picture
