"""The `local` observation of a maze: planes of the tiles round a seat, and a few flags.

A row of a plane is a word of eight bytes. Before it is written, a plane is a word of bits.
"""

from typing import Final, cast

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from dotcade.engine.game import Game
from dotcade.engine.maze.directions import NO_DIRECTION, dx_of, dy_of
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import DANGEROUS, EDIBLE
from dotcade.engine.maze.graph import Maze, magnitude
from dotcade.engine.maze.items import PELLET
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

_WHOLE_PLANE: Final = 0x7F7F7F7F7F7F7F


class LocalObserver(Observer):
    def __init__(self, count: i64) -> None:
        super().__init__([8 * _WORDS], 1, "uint8")
        self._words: Final = vec[i64]([0] * (_WORDS * count))
        self._shown: Final = vec[i64]([0] * (_PLANES * count))  # As bits.
        self._moments: Final = vec[i64]([0] * count)  # The tile and items that each slot shows.

    def buffer(self) -> object:
        return self._words

    def start(self, slot: i64, game: Game) -> None:
        self._moments[slot] = -1
        self.update(slot, game)

    def update(self, slot: i64, game: Game) -> None:
        self._show(slot, cast("MazeGame", game))

    def _show(self, slot: i64, game: MazeGame) -> None:
        seat = seat_in(slot, game)
        number = game.number_in(seat)
        own = game.anyone(number)
        is_ghost = number >= game.player_count
        moment = game.item_changes * game.maze.size + own.tile
        if moment != self._moments[slot]:
            self._moments[slot] = moment
            self._show_tiles(slot, game, own.tile, is_ghost)
        self._show_actors(slot, game, number)
        is_frightened = is_ghost and game.ghost(number - game.player_count).threat() == EDIBLE
        at, words = slot * _WORDS + _FLAGS_AT, self._words
        words[at] = bytes_of(1 << own.facing(game.clock)) | words[at] >> 32 << 32
        words[at + 1] = bytes_of(game.legal(seat) | i64(is_ghost) << 5 | i64(is_frightened) << 6)

    def _show_tiles(self, slot: i64, game: MazeGame, tile: i64, is_ghost: bool) -> None:
        items, sight = game.items, _sight_from(game.layout, tile)
        floor: i64 = 0
        filled: i64 = 0
        pellets: i64 = 0
        kinds: i64 = 0
        for entry in sight:
            item, place = i64(items[i64(entry) >> 6]), i64(entry) & 63
            floor |= 1 << place
            filled |= i64(item != 0) << place
            kinds |= item
        if kinds & PELLET:  # Which is seldom, so the loop above is spared it.
            for entry in sight:
                pellets |= i64(items[i64(entry) >> 6] == PELLET) << (i64(entry) & 63)
        self._show_plane(slot, _WALLS, _WHOLE_PLANE & ~floor)
        self._show_plane(slot, _FOOD, filled & ~pellets)  # With fruit.
        self._show_plane(slot, _PELLETS, pellets)
        to_food: i64 = NO_DIRECTION
        if not (is_ghost or kinds & game.needed):
            to_food = game.layout.step_to_nearest(tile, items, game.needed)
        self._words[slot * _WORDS + _FLAGS_AT] = bytes_of(1 << to_food) << 32

    def _show_actors(self, slot: i64, game: MazeGame, own: i64) -> None:
        maze, tile = game.maze, game.tile_of(own)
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
            tile = game.tile_of(number)
            dx, dy = maze.gap_x(x, maze.xs[tile]), maze.gap_y(y, maze.ys[tile])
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
                direction = game.anyone(number).direction
                if direction != NO_DIRECTION:
                    dx, dy = dx + dx_of(direction), dy + dy_of(direction)
                next_tiles |= _bit(_on_rim(dx), _on_rim(dy))
        self._show_plane(slot, _DANGER, danger)
        self._show_plane(slot, _PREY, prey)
        self._show_plane(slot, _FRIENDS, friends)
        self._show_plane(slot, _NEXT_TILES, next_tiles)
        self._show_plane(slot, _BEYOND, beyond)

    def _show_plane(self, slot: i64, plane: i64, bits: i64) -> None:
        if bits != self._shown[slot * _PLANES + plane]:
            self._write_plane(slot, plane, bits)

    def _write_plane(self, slot: i64, plane: i64, bits: i64) -> None:
        self._shown[slot * _PLANES + plane] = bits
        at, words = slot * _WORDS + plane * _SIDE, self._words
        for row in range(i64(_SIDE)):
            words[at + row] = bytes_of(bits >> 8 * row)


def _bit(dx: i64, dy: i64) -> i64:
    return 1 << _place(dx, dy)


def _place(dx: i64, dy: i64) -> i64:
    return 8 * (dy + _REACH) + dx + _REACH


def _on_rim(gap: i64) -> i64:
    if gap > _REACH:
        return _REACH
    if gap < -_REACH:
        return -_REACH
    return gap


def _sight_from(layout: Layout, tile: i64) -> vec[i32]:
    if len(layout.sights) == 0:
        layout.sights = vec[vec[i32]]([vec[i32]() for _ in range(layout.maze.size)])
    sight = layout.sights[tile]
    if len(sight) == 0:
        sight = layout.sights[tile] = _floor_around(layout.maze, tile)
    return sight


def _floor_around(maze: Maze, centre: i64) -> vec[i32]:
    """Each tile's number, with its place in a plane in the six bits below that."""
    found = vec[i32]()
    for dy in range(i64(-_REACH), _REACH + 1):
        for dx in range(i64(-_REACH), _REACH + 1):
            tile = maze.tile_at(maze.xs[centre] + dx, maze.ys[centre] + dy)
            if tile >= 0 and maze.floor[tile]:
                found = append(found, i32(tile << 6 | _place(dx, dy)))
    return found
