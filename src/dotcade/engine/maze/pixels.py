"""The `pixels` observation of a maze: the tiles round a seat, at four pixels a tile."""

from array import array
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i32, i64

from dotcade import palette
from dotcade.engine.game import Game
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.graph import magnitude
from dotcade.engine.maze.relations import relation
from dotcade.engine.observer import Observer, seat_in
from dotcade.palette import Colour

_REACH: Final = 5
_SIDE: Final = 11
_TILES: Final = _SIDE * _SIDE
_PIXELS: Final = 4  # Along a tile's side.
_ROW_WORDS: Final = 3 * _SIDE  # A tile's row of pixels is three words of four bytes.
_WORDS: Final = _ROW_WORDS * _PIXELS * _SIDE

# The first sprites are numbered as items are. An actor has one for each direction.
_WALL: Final = 3
_FIRST_ACTOR: Final = 5
_SELF: Final = 4  # After the four relations.
_FACES: Final = (
    "#++# #### #### ####",
    "#### +### +### ####",
    "#### #### #### #++#",
    "#### ###+ ###+ ####",
)


def _sprite(rows: str, colour: Colour) -> bytes:
    inks = {"#": colour, "+": palette.WHITE, ".": palette.INK}
    return b"".join([bytes(inks[pixel]) for pixel in rows.replace(" ", "")])


def _sprites() -> vec[i32]:
    tiles = [
        _sprite(".... .... .... ....", palette.INK),
        _sprite(".... .##. .##. ....", palette.CREAM),
        _sprite(".##. #### #### .##.", palette.PINK),
        _sprite("#### #### #### ####", palette.mix(palette.INK, palette.BLUE, 0.6)),
        _sprite(".##. #### #### .##.", palette.ORANGE),
    ]
    colours = (palette.RED, palette.CYAN, palette.GREY, palette.GREEN, palette.YELLOW)
    actors = [_sprite(face, colour) for colour in colours for face in _FACES]
    return vec[i32](array("i", b"".join(tiles + actors)).tolist())


class PixelObserver(Observer):
    def __init__(self, count: i64) -> None:
        super().__init__([_SIDE * _PIXELS, _SIDE * _PIXELS, 3], 255, "uint8")
        self._words: Final = vec[i32]([0] * (_WORDS * count))
        self._shown: Final = vec[i32]([-1] * (_TILES * count))  # Each tile's sprite.
        self._wanted: Final = vec[i32]([0] * _TILES)
        self._columns: Final = vec[i64]([0] * _SIDE)

    def buffer(self) -> object:
        return self._words

    def update(self, slot: i64, game: Game) -> None:
        self._show(slot, cast("MazeGame", game))

    def _show(self, slot: i64, game: MazeGame) -> None:
        own = game.number_in(seat_in(slot, game))
        self._choose_tiles(game, game.tile_of(own))
        self._choose_actors(game, own)
        wanted, shown, first = self._wanted, self._shown, slot * _TILES
        cell: i64 = 0
        for row in range(i64(_SIDE)):
            at = slot * _WORDS + row * _PIXELS * _ROW_WORDS
            for _ in range(i64(_SIDE)):
                if shown[first + cell] != wanted[cell]:
                    shown[first + cell] = wanted[cell]
                    _stamp(self._words, at, i64(wanted[cell]))
                cell += 1
                at += 3

    def _choose_tiles(self, game: MazeGame, centre: i64) -> None:
        maze, items, wanted, columns = game.maze, game.items, self._wanted, self._columns
        floor, left, top = maze.floor, maze.xs[centre] - _REACH, maze.ys[centre] - _REACH
        for column in range(i64(_SIDE)):
            columns[column] = maze.tile_at(left + column, 0)
        cell: i64 = 0
        for y in range(top, top + _SIDE):
            start = maze.tile_at(0, y)
            for x in columns:
                sprite: i64 = _WALL
                if start >= 0 and x >= 0:
                    sprite = i64(items[start + x]) + _WALL * (1 - i64(floor[start + x]))
                wanted[cell] = i32(sprite)
                cell += 1

    def _choose_actors(self, game: MazeGame, own: i64) -> None:
        maze, actor = game.maze, game.anyone(own)
        x, y = maze.xs[actor.tile], maze.ys[actor.tile]
        for number in range(game.actor_count()):
            other = game.anyone(number)
            dx, dy = maze.gap_x(x, maze.xs[other.tile]), maze.gap_y(y, maze.ys[other.tile])
            if number != own and max(magnitude(dx), magnitude(dy)) <= _REACH:
                self._place(dx, dy, relation(game, own, number), other.facing(game.clock))
        self._place(0, 0, _SELF, actor.facing(game.clock))

    def _place(self, dx: i64, dy: i64, kind: i64, facing: i64) -> None:
        self._wanted[(dy + _REACH) * _SIDE + dx + _REACH] = i32(_FIRST_ACTOR + 4 * kind + facing)


_SPRITES: Final = _sprites()


def _stamp(words: vec[i32], at: i64, sprite: i64) -> None:
    sprites, source = _SPRITES, sprite * 3 * _PIXELS
    for _ in range(i64(_PIXELS)):
        words[at] = sprites[source]
        words[at + 1] = sprites[source + 1]
        words[at + 2] = sprites[source + 2]
        at += _ROW_WORDS
        source += 3
