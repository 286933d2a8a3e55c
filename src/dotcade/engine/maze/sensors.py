"""Observations of a maze game."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.game import Game
from dotcade.engine.maze.actor import Actor
from dotcade.engine.maze.game import MazeGame, MazeGhost
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET
from dotcade.engine.sensor import Sensor

ACTOR_BYTES: Final = 6
_WALL: Final = 8
# The grid's channels: wall, food, power pellet, fruit, player, then a ghost's, by its `threat`.
_CHANNELS: Final = 8
_PLAYER_CHANNEL: Final = 4
_GHOST_CHANNELS: Final = 5


def byte(number: i64) -> u8:
    """Larger numbers, and those below 0, are shown as 255 and 0."""
    if number > 255:
        return 255
    if number < 0:
        return 0
    return u8(number)


class _MazeSensor(Sensor):
    def __init__(self, shape: list[int], high: float, size: i64, count: i64) -> None:
        super().__init__(shape, high, "uint8")
        self.size = size
        self.bytes = vec[u8]([0] * (size * count))
        self._item_changes = vec[i64]([0] * count)

    def buffer(self) -> object:
        return self.bytes

    def start(self, slot: i64, game: Game) -> None:
        assert isinstance(game, MazeGame)
        self._show_all_tiles(slot, game)
        self.show_actors(slot, game)

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, MazeGame)
        changes = game.item_changes - self._item_changes[slot]
        if changes == 1:
            self.show_tile(slot, game.last_taken, 0)
            self._item_changes[slot] = game.item_changes
        elif changes:
            self._show_all_tiles(slot, game)
        self.show_actors(slot, game)

    def _show_all_tiles(self, slot: i64, game: MazeGame) -> None:
        self._item_changes[slot] = game.item_changes
        for tile in range(game.maze.size):
            self.show_tile(slot, tile, game.items[tile] if game.maze.floor[tile] else u8(_WALL))

    def show_tile(self, slot: i64, tile: i64, content: u8) -> None:
        raise NotImplementedError

    def show_actors(self, slot: i64, game: MazeGame) -> None:
        raise NotImplementedError


class StateSensor(_MazeSensor):
    """Each actor's bytes, players first; then `extra` of the game's own; then a byte a tile."""

    def __init__(self, game: MazeGame, count: i64, extra: i64) -> None:
        tiles_at = (len(game.players) + len(game.ghosts)) * ACTOR_BYTES + extra
        size = tiles_at + game.maze.size
        super().__init__([size], 255, size, count)
        self._tiles_at = tiles_at

    def show_tile(self, slot: i64, tile: i64, content: u8) -> None:
        self.bytes[slot * self.size + self._tiles_at + tile] = content

    def put(self, at: i64, actor: Actor, maze: Maze, now: i64, mode: i64, timer: i64) -> i64:
        """One actor's bytes. Returns where the next one's go."""
        self.bytes[at] = u8(maze.xs[actor.tile])
        self.bytes[at + 1] = u8(maze.ys[actor.tile])
        self.bytes[at + 2] = u8(actor.facing(now))
        self.bytes[at + 3] = u8(mode)
        self.bytes[at + 4] = byte(timer)
        self.bytes[at + 5] = byte(actor.due - now)
        return at + ACTOR_BYTES


class GridSensor(_MazeSensor):
    """Rows by columns by channels."""

    def __init__(self, game: MazeGame, count: i64) -> None:
        maze = game.maze
        super().__init__([maze.height, maze.width, _CHANNELS], 1, maze.size * _CHANNELS, count)
        self._actors: i64 = len(game.players) + len(game.ghosts)
        # Where each actor is shown, so that it can be rubbed out.
        self._shown = vec[i64]([-1] * (self._actors * count))

    def show_tile(self, slot: i64, tile: i64, content: u8) -> None:
        at = slot * self.size + tile * _CHANNELS
        self.bytes[at] = u8(content == _WALL)
        self.bytes[at + 1] = u8(content == FOOD)
        self.bytes[at + 2] = u8(content == PELLET)
        self.bytes[at + 3] = u8(content == FRUIT)

    def show_actors(self, slot: i64, game: MazeGame) -> None:
        first = slot * self._actors
        for number in range(first, first + self._actors):
            if self._shown[number] >= 0:
                self.bytes[self._shown[number]] = 0
        for number in range(self._actors):
            actor = game.anyone(number)
            channel: i64 = _PLAYER_CHANNEL
            if isinstance(actor, MazeGhost):
                channel = _GHOST_CHANNELS + actor.threat()
            at = self._shown[first + number] = slot * self.size + actor.tile * _CHANNELS + channel
            self.bytes[at] = 1
