"""The `local` observation of a maze: planes of the tiles round a seat, and a few flags.

A row of a plane is a word of eight bytes, of which the last is 0.
"""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from dotcade.engine.game import Game
from dotcade.engine.maze.directions import NO_DIRECTION, dx_of, dy_of
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE
from dotcade.engine.maze.graph import magnitude
from dotcade.engine.maze.observers import PatchingObserver
from dotcade.engine.maze.padded import padded, put_item, row_words
from dotcade.engine.maze.relations import FRIEND, relation
from dotcade.engine.observer import bytes_of, seat_in

_REACH: Final = 3  # As the padding's BORDER, which would not compile to a constant here.
_SIDE: Final = 2 * _REACH + 1
_WARNING_REACH: Final = 7

_WALLS: Final = 0
_FOOD: Final = 1
_PELLETS: Final = 2
_DANGER: Final = 3
_PREY: Final = 4
_FRIENDS: Final = 5
_NEXT_TILES: Final = 6  # That danger and prey are heading for.
_BEYOND: Final = 7  # Foes that are out of sight, on the nearest tile of the rim.
_FLAGS_AT: Final = 8 * _SIDE
_WORDS: Final = _FLAGS_AT + 2

_EACH_BYTE: Final = 0x01010101010101


class LocalObserver(PatchingObserver):
    def __init__(self, count: i64) -> None:
        super().__init__([8 * _WORDS], 1, count)
        self._words: Final = vec[i64]([0] * (_WORDS * count))
        self._mazes: Final = vec[vec[i64]]([vec[i64]() for _ in range(count)])  # Padded.
        self._marked: Final = vec[i64]([0] * count)  # A bit for each plane that has an actor.

    def buffer(self) -> object:
        return self._words

    def show_all_tiles(self, slot: i64, game: MazeGame) -> None:
        if game.tick == 0:
            self._mazes[slot] = game.layout.padded()
        else:
            self._mazes[slot] = padded(game.maze, game.items)

    def show_tile(self, slot: i64, game: MazeGame, tile: i64, content: i64) -> None:
        put_item(self._mazes[slot], game.maze, tile, content)

    def update(self, slot: i64, game: Game) -> None:
        self._show(slot, cast("MazeGame", game))

    def _show(self, slot: i64, game: MazeGame) -> None:
        self.patch_tiles(slot, game)
        seat, at, words = seat_in(slot, game), slot * _WORDS, self._words
        number = game.number_in(seat)
        own, is_ghost = game.anyone(number), number >= game.player_count
        x, y = game.maze.xs[own.tile], game.maze.ys[own.tile]
        in_sight = _show_tiles(words, at, self._mazes[slot], row_words(game.maze), x, y)
        _clear_planes(words, at, self._marked[slot])
        self._marked[slot] = _show_actors(words, at, game, number, x, y)
        to_food: i64 = NO_DIRECTION
        if not (is_ghost or in_sight & game.needed * _EACH_BYTE):
            to_food = game.layout.step_to_nearest(own.tile, game.items, game.needed)
        is_frightened = is_ghost and game.ghost(number - game.player_count).threat() == EDIBLE
        words[at + _FLAGS_AT] = bytes_of(1 << own.facing(game.clock)) | bytes_of(1 << to_food) << 32
        words[at + _FLAGS_AT + 1] = bytes_of(
            game.legal(seat) | i64(is_ghost) << 5 | i64(is_frightened) << 6
        )


def _show_tiles(words: vec[i64], at: i64, maze: vec[i64], stride: i64, x: i64, y: i64) -> i64:
    """Returns the items of all the rows, laid over each other."""
    source, shift = y * stride + (x >> 3), 8 * (x & 7)
    spill = (1 << shift) - 1 >> 8  # The bytes that a row needs of the next word.
    in_sight: i64 = 0
    for row in range(i64(_SIDE)):
        tiles = maze[source] >> shift | (maze[source + 1] & spill) << (-shift & 63)
        words[at + row + _WALLS * _SIDE] = tiles >> 3 & _EACH_BYTE
        words[at + row + _FOOD * _SIDE] = (tiles | tiles >> 2) & _EACH_BYTE  # With fruit.
        words[at + row + _PELLETS * _SIDE] = tiles >> 1 & _EACH_BYTE
        in_sight |= tiles
        source += stride
    return in_sight


def _clear_planes(words: vec[i64], at: i64, planes: i64) -> None:
    for plane in range(_DANGER, i64(_BEYOND + 1)):
        if planes >> plane & 1:
            for row in range(i64(_SIDE)):
                words[at + plane * _SIDE + row] = 0


def _show_actors(words: vec[i64], at: i64, game: MazeGame, own: i64, x: i64, y: i64) -> i64:
    """Returns a bit for each plane that it has marked."""
    maze, is_ghost = game.maze, own >= game.player_count
    marked: i64 = 0
    for number in range(game.actor_count()):
        if number == own:
            continue
        tile = game.tile_of(number)
        dx, dy = maze.gap_x(x, maze.xs[tile]), maze.gap_y(y, maze.ys[tile])
        tiles = max(magnitude(dx), magnitude(dy))
        if tiles > _WARNING_REACH and not is_ghost:
            continue
        kind = relation(game, own, number)
        if tiles > _REACH:
            if kind == DANGEROUS or (is_ghost and kind != FRIEND):
                marked |= _mark(words, at, _BEYOND, dx, dy)
        elif kind == FRIEND:
            marked |= _mark(words, at, _FRIENDS, dx, dy)
        elif kind == DANGEROUS or kind == EDIBLE:
            marked |= _mark(words, at, _PREY if kind == EDIBLE else _DANGER, dx, dy)
            direction = game.anyone(number).direction
            if direction != NO_DIRECTION:
                dx, dy = dx + dx_of(direction), dy + dy_of(direction)
            marked |= _mark(words, at, _NEXT_TILES, dx, dy)
    return marked


def _mark(words: vec[i64], at: i64, plane: i64, dx: i64, dy: i64) -> i64:
    """What is out of sight goes on the rim. Returns the plane's bit."""
    words[at + plane * _SIDE + _line_of(dy)] |= 1 << 8 * _line_of(dx)
    return 1 << plane


def _line_of(gap: i64) -> i64:
    return max(i64(0), min(i64(_SIDE - 1), gap + _REACH))
