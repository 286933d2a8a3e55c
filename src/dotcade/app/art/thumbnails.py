"""Small pictures of levels."""

from contextlib import suppress
from functools import lru_cache

from pygame import Surface, transform

from dotcade.catalog import GAMES
from dotcade.frontends.catalog import front_end_of, scene_for
from dotcade.games.setup import Setup
from dotcade.levels.key import LevelKey
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.render.frame import Frame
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
    game = setup.start()
    scene = scene_for(setup, game)
    picture = opaque(scene.hud.board_size(*room, whole=True))
    scene.draw_board(picture, picture.get_rect(), Frame(game, whole=True))
    return picture


def _unfinished(level: Level, room: tuple[int, int]) -> Surface:
    designer = front_end_of(level.game).designer
    return opaque(room) if designer is None else designer().picture(level, room)
