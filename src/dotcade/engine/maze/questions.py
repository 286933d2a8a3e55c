"""What a bot can ask of a maze game, far more cheaply than by `describe()`."""

from collections.abc import Iterable
from typing import Final, NamedTuple, SupportsIndex

from mypy_extensions import i64

from dotcade.engine.game import whole
from dotcade.engine.geometry.points import Tile
from dotcade.engine.maze.directions import RIGHT, UP, has
from dotcade.engine.maze.ghost import DANGEROUS
from dotcade.engine.maze.items import FOOD, FRUIT, PELLET
from dotcade.engine.maze.world import MazeWorld
from dotcade.engine.move import Move

# Compiled code checks its arguments' types, and would refuse a list or NumPy's integers.
type AnyTile = Iterable[SupportsIndex]

_MOVES: Final[tuple[Move, ...]] = tuple(Move)


class GhostView(NamedTuple):
    tile: Tile
    heading: Move
    mode: str
    dangerous: bool


class Questions:
    """A game's `ask`. Tiles are `(x, y)`."""

    def __init__(self, game: MazeWorld) -> None:
        self._game = game

    def size(self) -> tuple[int, int]:
        """The maze's width and height."""
        return self._game.maze.width, self._game.maze.height

    def walls(self) -> list[Tile]:
        """The tiles that stop a player."""
        maze = self._game.maze
        return [maze.place(tile) for tile in range(maze.size) if not maze.floor[tile]]

    def neighbours(self, tile: AnyTile) -> list[Tile]:
        """The tiles that a player could step to from this one, in the order of `Move`."""
        maze, index = self._game.maze, self._index(tile)
        exits = maze.exits[index]
        return [maze.place(maze.beside(index, way)) for way in range(i64(4)) if has(exits, way)]

    def position(self, seat: SupportsIndex = 0) -> Tile:
        return self._game.maze.place(self._game.actor(self._game.checked_seat(seat)).tile)

    def heading(self, seat: SupportsIndex = 0) -> Move:
        return _MOVES[self._game.actor(self._game.checked_seat(seat)).facing(self._game.clock)]

    def legal_moves(self, seat: SupportsIndex = 0) -> list[Move]:
        """The directions that the seat may take from its tile, and lightning if it is ready."""
        legal = self._game.legal(self._game.checked_seat(seat))
        return [move for direction, move in enumerate(_MOVES) if has(legal, direction)]

    def players(self) -> list[Tile]:
        return [self._game.place_of(player) for player in self._game.players]

    def ghosts(self) -> list[GhostView]:
        game = self._game
        views = []
        for index in range(len(game.ghosts)):
            ghost = game.ghost(index)
            tile, heading = game.maze.place(ghost.tile), _MOVES[ghost.facing(game.clock)]
            views.append(
                GhostView(tile, heading, game.mode_name(ghost.mode), ghost.threat() == DANGEROUS)
            )
        return views

    def food(self) -> list[Tile]:
        return self._holding(FOOD)

    def pellets(self) -> list[Tile]:
        return self._holding(PELLET)

    def fruit(self) -> list[Tile]:
        return self._holding(FRUIT)

    def beside(self, tile: AnyTile, move: SupportsIndex) -> Tile:
        """The next tile in that direction, across an edge too. It may be a wall."""
        direction = whole(move)
        if not UP <= direction <= RIGHT:
            raise ValueError(f"{move!r} is not a direction")
        return self._game.maze.place(self._game.maze.beside(self._index(tile), direction))

    def distance(self, tile: AnyTile, goal: AnyTile) -> int | None:
        """The steps that a player would need, or None if there is no path."""
        steps = self._game.layout.table().distance(self._index(tile), self._index(goal))
        return None if steps < 0 else int(steps)

    def toward(self, tile: AnyTile, goal: AnyTile) -> Move | None:
        """The first move of a shortest path, or None if there is none to make."""
        table, start, end = self._game.layout.table(), self._index(tile), self._index(goal)
        return _MOVES[table.first_step(start, end)] if table.distance(start, end) > 0 else None

    def nearest_food(self, tile: AnyTile) -> Tile | None:
        """The nearest item that must be eaten to win, by maze distance."""
        found = self._game.layout.nearest(self._index(tile), self._game.items, self._game.needed)
        return None if found < 0 else self._game.maze.place(found)

    def _holding(self, item: i64) -> list[Tile]:
        maze, items = self._game.maze, self._game.items
        return [maze.place(tile) for tile in range(maze.size) if i64(items[tile]) == item]

    def _index(self, tile: AnyTile) -> i64:
        maze, (column, row) = self._game.maze, tile
        x, y = whole(column), whole(row)
        if not (0 <= x < int(maze.width) and 0 <= y < int(maze.height)):
            raise ValueError(f"{(x, y)} is outside the maze")
        return maze.tile(x, y)
