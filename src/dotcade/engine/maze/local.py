"""The `local` observation of a maze: planes of the tiles round a seat, and a few flags.

A row of a plane is a word of eight bytes. Before it is written, a plane is a word of bits.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from dotcade.engine.game import Game
from dotcade.engine.maze.directions import NO_DIRECTION, dx_of, dy_of
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE
from dotcade.engine.maze.graph import Maze, magnitude
from dotcade.engine.maze.layout import Layout
from dotcade.engine.maze.relations import FRIEND, relation
from dotcade.engine.observer import Observer, bytes_of, seat_in

_REACH: Final = 3
_SIDE: Final = 7
_WARNING_REACH: Final = 7

_WALLS: Final = 0
_FOOD: Final = 1
_PELLETS: Final = 2
_DANGER: Final = 3
_PREY: Final = 4
_FRIENDS: Final = 5
_NEXT_TILES: Final = 6  # That danger and prey are heading for.
_BEYOND: Final = 7  # Foes that are out of sight, on the nearest tile of the rim.
_PLANES: Final = 8
_FLAGS_AT: Final = _PLANES * _SIDE
_WORDS: Final = _FLAGS_AT + 2

_EACH_BYTE: Final = 0x01010101010101


class LocalObserver(Observer):
    def __init__(self, count: i64) -> None:
        super().__init__([8 * _WORDS], 1, "uint8")
        self._words = vec[i64]([0] * (_WORDS * count))
        self._shown = vec[i64]([0] * (_PLANES * count))  # The bits of the actors' planes.

    def buffer(self) -> object:
        return self._words

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, MazeGame)
        seat = seat_in(slot, game)
        number = game.number_in(seat)
        own = game.anyone(number)
        is_ghost = number >= game.player_count
        in_sight = self._show_tiles(slot * _WORDS, game, own.tile)
        self._show_actors(slot, game, number)
        to_food: i64 = NO_DIRECTION
        if not (is_ghost or in_sight & game.needed * _EACH_BYTE):
            to_food = game.layout.step_to_nearest(own.tile, game.items, game.needed)
        is_frightened = is_ghost and game.ghost(number - game.player_count).threat() == EDIBLE
        at = slot * _WORDS + _FLAGS_AT
        self._words[at] = bytes_of(1 << own.facing(game.clock)) | bytes_of(1 << to_food) << 32
        self._words[at + 1] = bytes_of(
            game.legal(seat) | i64(is_ghost) << 5 | i64(is_frightened) << 6
        )

    def _show_tiles(self, at: i64, game: MazeGame, tile: i64) -> i64:
        """Returns the items of all the rows, laid over each other."""
        maze, items, words = game.maze, game.items, self._words
        walls, width = _walls_around(game.layout, tile), maze.width
        # Every edge is wrapped here. What should not be seen beyond one is behind `walls`.
        a, y = _back(maze.xs[tile], width), _back(maze.ys[tile], maze.height)
        b = _next(a, width)
        c = _next(b, width)
        d = _next(c, width)
        e = _next(d, width)
        f = _next(e, width)
        g = _next(f, width)
        start = y * width
        in_sight: i64 = 0
        for row in range(at, at + _SIDE):
            wall = bytes_of(walls)
            seen = (
                i64(items[start + a])
                | i64(items[start + b]) << 8
                | i64(items[start + c]) << 16
                | i64(items[start + d]) << 24
                | i64(items[start + e]) << 32
                | i64(items[start + f]) << 40
                | i64(items[start + g]) << 48
            ) & ~(wall * 7)
            words[row + _WALLS * _SIDE] = wall
            words[row + _FOOD * _SIDE] = (seen | seen >> 2) & _EACH_BYTE  # With fruit.
            words[row + _PELLETS * _SIDE] = seen >> 1 & _EACH_BYTE
            in_sight |= seen
            walls >>= 8
            start += width
            if start == len(items):
                start = 0
        return in_sight

    def _show_actors(self, slot: i64, game: MazeGame, own: i64) -> None:
        maze, tile = game.maze, game.anyone(own).tile
        x, y = maze.xs[tile], maze.ys[tile]
        is_ghost = own >= game.player_count
        danger: i64 = 0
        prey: i64 = 0
        friends: i64 = 0
        next_tiles: i64 = 0
        beyond: i64 = 0
        for number in range(game.actor_count()):
            if number == own:
                continue
            other = game.anyone(number)
            dx, dy = maze.gap_x(x, maze.xs[other.tile]), maze.gap_y(y, maze.ys[other.tile])
            tiles = max(magnitude(dx), magnitude(dy))
            if tiles > _WARNING_REACH and not is_ghost:
                continue
            kind = relation(game, own, number)
            if tiles > _REACH:
                if kind == DANGEROUS or (is_ghost and kind != FRIEND):
                    beyond |= _bit(_on_rim(dx), _on_rim(dy))
            elif kind == FRIEND:
                friends |= _bit(dx, dy)
            elif kind == DANGEROUS or kind == EDIBLE:
                danger |= _bit(dx, dy) * i64(kind == DANGEROUS)
                prey |= _bit(dx, dy) * i64(kind == EDIBLE)
                if other.direction != NO_DIRECTION:
                    dx, dy = dx + dx_of(other.direction), dy + dy_of(other.direction)
                next_tiles |= _bit(_on_rim(dx), _on_rim(dy))
        self._show_plane(slot, _DANGER, danger)
        self._show_plane(slot, _PREY, prey)
        self._show_plane(slot, _FRIENDS, friends)
        self._show_plane(slot, _NEXT_TILES, next_tiles)
        self._show_plane(slot, _BEYOND, beyond)

    def _show_plane(self, slot: i64, plane: i64, bits: i64) -> None:
        if bits != self._shown[slot * _PLANES + plane]:
            self._shown[slot * _PLANES + plane] = bits
            at, words = slot * _WORDS + plane * _SIDE, self._words
            for row in range(at, at + _SIDE):
                words[row] = bytes_of(bits)
                bits >>= 8


def _bit(dx: i64, dy: i64) -> i64:
    return 1 << 8 * (dy + _REACH) + dx + _REACH


def _on_rim(gap: i64) -> i64:
    if gap > _REACH:
        return _REACH
    if gap < -_REACH:
        return -_REACH
    return gap


def _back(line: i64, count: i64) -> i64:
    """The first row or column in sight."""
    line -= _REACH
    while line < 0:
        line += count
    return line


def _next(line: i64, count: i64) -> i64:
    return (line + 1) * i64(line + 1 < count)


def _walls_around(layout: Layout, tile: i64) -> i64:
    if len(layout.walls_around) == 0:
        layout.walls_around = vec[i64]([-1] * layout.maze.size)
    walls = layout.walls_around[tile]
    if walls < 0:
        walls = layout.walls_around[tile] = _find_walls(layout.maze, tile)
    return walls


def _find_walls(maze: Maze, centre: i64) -> i64:
    walls: i64 = 0
    for dy in range(i64(-_REACH), _REACH + 1):
        for dx in range(i64(-_REACH), _REACH + 1):
            tile = maze.tile_at(maze.xs[centre] + dx, maze.ys[centre] + dy)
            if tile < 0 or not maze.floor[tile]:
                walls |= _bit(dx, dy)
    return walls
