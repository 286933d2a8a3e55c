"""The observations of a whole maze: `state` and `grid`."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.game import Game
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET, WALL
from dotcade.engine.maze.world import EVERY_TILE
from dotcade.engine.observer import Observer, put_nibble, seat_in

_LOW_THREE_BITS: Final = 0x0707070707070707  # Of each byte.
_OWN_ACTOR: Final = 1 << 56
# The grid's channels: wall, food, power pellet, fruit, player, then a ghost's, by its `threat`.
_PLAYER_CHANNEL: Final = 4
_GHOST_CHANNELS: Final = 5
_OWN_CHANNEL: Final = 8  # Only where there are several seats.


def byte(number: i64) -> i64:
    return max(0, min(255, number))


class PatchingObserver(Observer):
    """Keeps a picture of the tiles, and writes only those whose items change."""

    def __init__(self, shape: list[int], high: float, count: i64) -> None:
        super().__init__(shape, high, "uint8")
        self._item_changes: Final = vec[i64]([0] * count)

    def start(self, slot: i64, game: Game) -> None:
        maze_game = cast("MazeGame", game)
        self._item_changes[slot] = maze_game.item_changes
        self.show_all_tiles(slot, maze_game)
        self.update(slot, game)

    def patch_tiles(self, slot: i64, game: MazeGame) -> None:
        changes = game.item_changes - self._item_changes[slot]
        if changes == 0:
            return
        self._item_changes[slot] = game.item_changes
        last = game.last_changed
        earlier = game.changed_before if changes == 2 else last
        if changes > 2 or last == EVERY_TILE or earlier == EVERY_TILE:
            self.show_all_tiles(slot, game)
            return
        self.show_tile(slot, game, last, i64(game.items[last]))
        if earlier != last:
            self.show_tile(slot, game, earlier, i64(game.items[earlier]))

    def show_all_tiles(self, slot: i64, game: MazeGame) -> None:
        floor = game.maze.floor
        for tile in range(game.maze.size):
            self.show_tile(slot, game, tile, i64(game.items[tile]) + WALL * i64(floor[tile] == 0))

    def show_tile(self, slot: i64, game: MazeGame, tile: i64, content: i64) -> None:
        raise NotImplementedError


def _form_of(game: MazeGame) -> list[int]:
    return [game.maze.width, game.maze.height, game.actor_count()]


class StateObserver(PatchingObserver):
    """A word for each actor, players first; `extra` words of the game's own; and a byte a tile.

    A game's `update` writes the words, between `patch_tiles` and `mark_own_actor`.
    """

    def __init__(self, game: MazeGame, count: i64, extra: i64) -> None:
        tiles_at = game.actor_count() + extra
        size = tiles_at + (game.maze.size + 7) // 8
        super().__init__([8 * size], 255, count)
        self.form = _form_of(game)
        self.size = size  # In words of eight bytes, the lowest first.
        self.words: Final = vec[i64]([0] * (size * count))
        self._tiles_at = tiles_at

    def buffer(self) -> object:
        return self.words

    def show_tile(self, slot: i64, game: MazeGame, tile: i64, content: i64) -> None:
        put_nibble(self.words, slot * self.size + self._tiles_at, tile, content)

    def mark_own_actor(self, slot: i64, game: MazeGame) -> None:
        if game.seats > 1:
            self.words[slot * self.size + game.number_in(seat_in(slot, game))] |= _OWN_ACTOR


def actor_bytes(actor: Actor, mode: i64, timer: i64) -> i64:
    """The bytes after an actor's x and y: its directions in and out, mode, timer and request."""
    directions = actor.heading << 16 | actor.direction << 24 | actor.requested << 48
    return directions & _LOW_THREE_BITS | mode << 32 | byte(timer) << 40


class GridObserver(PatchingObserver):
    """Rows by columns by channels."""

    def __init__(self, game: MazeGame, count: i64) -> None:
        maze, channels = game.maze, _OWN_CHANNEL + i64(game.seats > 1)
        super().__init__([maze.height, maze.width, channels], 1, count)
        self.form = _form_of(game)
        self._channels = channels
        self._size = maze.size * channels
        self._bytes: Final = vec[u8](bytes(int(self._size * count)))
        # The byte that was set for each actor and then for the seat's own, to rub it out.
        self._marks = game.actor_count() + 1
        self._shown: Final = vec[i64]([_PLAYER_CHANNEL] * (self._marks * count))

    def buffer(self) -> object:
        return self._bytes

    def show_tile(self, slot: i64, game: MazeGame, tile: i64, content: i64) -> None:
        at = slot * self._size + tile * self._channels
        self._bytes[at] = u8(content == WALL)
        self._bytes[at + 1] = u8(content == FOOD)
        self._bytes[at + 2] = u8(content == PELLET)
        self._bytes[at + 3] = u8(content == FRUIT)

    def update(self, slot: i64, game: Game) -> None:
        self._show(slot, cast("MazeGame", game))

    def _show(self, slot: i64, game: MazeGame) -> None:
        self.patch_tiles(slot, game)
        first, start, players = slot * self._marks, slot * self._size, game.player_count
        for mark in range(first, first + self._marks):
            self._bytes[start + self._shown[mark]] = 0
        for number in range(game.actor_count()):
            channel: i64 = _PLAYER_CHANNEL
            if number >= players:
                channel = _GHOST_CHANNELS + game.ghost(number - players).threat()
            self._mark(slot, number, game.tile_of(number), channel)
        if game.seats > 1:
            own = game.number_in(seat_in(slot, game))
            self._mark(slot, self._marks - 1, game.tile_of(own), _OWN_CHANNEL)

    def _mark(self, slot: i64, mark: i64, tile: i64, channel: i64) -> None:
        at = self._shown[slot * self._marks + mark] = tile * self._channels + channel
        self._bytes[slot * self._size + at] = 1
