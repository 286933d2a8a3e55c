"""Observations of a maze game. They are arrays of bytes, written eight at a time."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from dotcade.engine.game import Game
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.ghost import MazeGhost
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET
from dotcade.engine.maze.world import EVERY_TILE
from dotcade.engine.observer import Observer

_WALL: Final = 8
_LOW_THREE_BITS: Final = 0x0707070707070707  # Of each byte.
# The grid's channels: wall, food, power pellet, fruit, player, then a ghost's, by its `threat`.
_PLAYER_CHANNEL: Final = 4
_GHOST_CHANNELS: Final = 5
_TILE_CHANNELS: Final = 0xFFFFFFFF


def byte(number: i64) -> i64:
    return max(0, min(255, number))


class _MazeObserver(Observer):
    def __init__(self, shape: list[int], high: float, size: i64, count: i64) -> None:
        super().__init__(shape, high, "uint8")
        self.size = size  # In words of eight bytes, the lowest first.
        self.words = vec[i64]([0] * (size * count))
        self._item_changes = vec[i64]([0] * count)

    def buffer(self) -> object:
        return self.words

    def start(self, slot: i64, game: Game) -> None:
        assert isinstance(game, MazeGame)
        self._show_all_tiles(slot, game)
        self.show_actors(slot, game)

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, MazeGame)
        changes = game.item_changes - self._item_changes[slot]
        if changes == 1 and game.last_changed != EVERY_TILE:
            self.show_tile(slot, game.last_changed, i64(game.items[game.last_changed]))
            self._item_changes[slot] = game.item_changes
        elif changes:
            self._show_all_tiles(slot, game)
        self.show_actors(slot, game)

    def _show_all_tiles(self, slot: i64, game: MazeGame) -> None:
        self._item_changes[slot] = game.item_changes
        floor = game.maze.floor
        for tile in range(game.maze.size):
            self.show_tile(slot, tile, i64(game.items[tile]) + _WALL * i64(floor[tile] == 0))

    def show_tile(self, slot: i64, tile: i64, content: i64) -> None:
        raise NotImplementedError

    def show_actors(self, slot: i64, game: MazeGame) -> None:
        raise NotImplementedError


class StateObserver(_MazeObserver):
    """A word for each actor, players first; `extra` words of the game's own; and a byte a tile."""

    def __init__(self, game: MazeGame, count: i64, extra: i64) -> None:
        tiles_at = len(game.players) + len(game.ghosts) + extra
        size = tiles_at + (game.maze.size + 7) // 8
        super().__init__([8 * size], 255, size, count)
        self._tiles_at = tiles_at

    def show_tile(self, slot: i64, tile: i64, content: i64) -> None:
        at, shift = slot * self.size + self._tiles_at + (tile >> 3), 8 * (tile & 7)
        self.words[at] = self.words[at] & ~(15 << shift) | content << shift


def actor_bytes(actor: Actor, mode: i64, timer: i64) -> i64:
    """The bytes after an actor's x and y: its directions in and out, mode, timer and request."""
    directions = actor.heading << 16 | actor.direction << 24 | actor.requested << 48
    return directions & _LOW_THREE_BITS | mode << 32 | byte(timer) << 40


class GridObserver(_MazeObserver):
    """Rows by columns by eight channels, so a word a tile."""

    def __init__(self, game: MazeGame, count: i64) -> None:
        maze = game.maze
        super().__init__([maze.height, maze.width, 8], 1, maze.size, count)
        self._actors: i64 = len(game.players) + len(game.ghosts)
        self._shown = vec[i64]([0] * (self._actors * count))  # Each actor's tile, to rub it out.

    def show_tile(self, slot: i64, tile: i64, content: i64) -> None:
        items = (
            i64(content == FOOD) << 8 | i64(content == PELLET) << 16 | i64(content == FRUIT) << 24
        )
        self.words[slot * self.size + tile] = i64(content == _WALL) | items

    def show_actors(self, slot: i64, game: MazeGame) -> None:
        first, start = slot * self._actors, slot * self.size
        for number in range(first, first + self._actors):
            self.words[start + self._shown[number]] &= _TILE_CHANNELS
        for number in range(self._actors):
            actor = game.anyone(number)
            channel: i64 = _PLAYER_CHANNEL
            if isinstance(actor, MazeGhost):
                channel = _GHOST_CHANNELS + actor.threat()
            self._shown[first + number] = actor.tile
            self.words[start + actor.tile] |= 1 << 8 * channel
