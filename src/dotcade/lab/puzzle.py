"""A maze with a start and a goal, and how a search sees it."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from dotcade.catalog import GAMES
from dotcade.engine.geometry.points import Tile
from dotcade.engine.maze.directions import has
from dotcade.engine.maze.flood import Flood
from dotcade.engine.maze.graph import Maze
from dotcade.engine.move import Move
from dotcade.games.maze_checks import maze_of
from dotcade.games.mazes import MazeKind
from dotcade.levels.level import Level
from dotcade.levels.maze import FLOOR, FOOD, WALL, MazeLevel, Start
from dotcade.levels.problems import LevelError
from dotcade.migrations import LEVEL

DIRECTIONS = (Move.UP, Move.LEFT, Move.DOWN, Move.RIGHT)


class Puzzle(NamedTuple):
    name: str
    rows: tuple[str, ...]  # Of walls and floor alone.
    start: Tile
    goal: Tile

    @property
    def maze(self) -> Maze:
        return maze_of(self.rows, WALL, False)

    def is_wall(self, tile: Tile) -> bool:
        return self.rows[tile[1]][tile[0]] == WALL

    def with_tile(self, tile: Tile, character: str) -> Puzzle:
        (x, y), rows = tile, list(self.rows)
        rows[y] = rows[y][:x] + character + rows[y][x + 1 :]
        return self._replace(rows=tuple(rows))

    def as_level(self) -> MazeLevel:
        """Its only food is the goal."""
        rows, players = self.with_tile(self.goal, FOOD).rows, (Start(*self.start),)
        return MazeLevel(
            format=LEVEL.version, game="classic", name=self.name, rows=rows, players=players
        )


def puzzle_of(
    level: Level, start: Tile | None = None, goal: Tile | None = None, far: bool = False
) -> Puzzle:
    """Unless given, from the player's start to the nearest food or, if `far`, the farthest."""
    kind = GAMES[level.game]
    if not isinstance(level, MazeLevel) or not isinstance(kind, MazeKind):
        raise LevelError(f"it is a {kind.title} {kind.level_word}, and a search needs a maze")
    rows = tuple("".join(WALL if c in kind.solid else FLOOR for c in row) for row in level.rows)
    if start is None and not level.players:
        raise LevelError("the maze has no player, so the search needs a start")
    start = start or (level.players[0].x, level.players[0].y)
    _refuse_unless_floor(rows, start, "start")
    goal = goal or _food(level, maze_of(rows, WALL, False), start, far)
    _refuse_unless_floor(rows, goal, "goal")
    return Puzzle(level.name, rows, start, goal)


def _refuse_unless_floor(rows: tuple[str, ...], tile: Tile, what: str) -> None:
    (x, y), width, height = tile, len(rows[0]), len(rows)
    if not (0 <= x < width and 0 <= y < height):
        raise ValueError(
            f"the {what} {tile} is outside the maze, which runs from (0, 0) at the top left "
            f"to {(width - 1, height - 1)}"
        )
    if rows[y][x] == WALL:
        raise ValueError(f"the {what} {tile} is a wall. (0, 0) is the top left")


def _food(level: MazeLevel, maze: Maze, start: Tile, far: bool) -> Tile:
    tiles = "".join(level.rows)
    if FOOD not in tiles:
        raise LevelError("the maze has no food, so the search needs a goal")
    flood, reached = Flood(maze), []
    flood.restart(maze.tile(*start))
    while (tile := flood.take()) >= 0:
        if tiles[tile] == FOOD:
            reached.append(tile)
    return maze.place(reached[-1 if far else 0] if reached else tiles.index(FOOD))


class SearchProblem:
    """What a search is given. Tiles are `(x, y)`, from `(0, 0)` at the top left."""

    def __init__(self, puzzle: Puzzle, on_expand: Callable[[int], None]) -> None:
        self.start = puzzle.start
        self.goal = puzzle.goal
        self._maze = maze_of(puzzle.rows, WALL, True)
        self._on_expand = on_expand

    def successors(self, tile: Tile) -> list[tuple[Tile, Move]]:
        """Each neighbour, with the move that leads to it. Every call counts as an expansion."""
        maze, index = self._maze, self._index(tile)
        if not maze.floor[index]:
            raise ValueError(f"{tile!r} is a wall, so it has no successors")
        self._on_expand(index)
        exits = maze.exits[index]
        return [(maze.place(maze.beside(index, way)), way) for way in DIRECTIONS if has(exits, way)]

    def estimate(self, tile: Tile) -> int:
        """The Manhattan distance to the goal, by the short way round where the maze wraps."""
        return self._maze.manhattan(self._index(tile), *self.goal)

    def _index(self, tile: Tile) -> int:
        try:
            x, y = map(operator.index, tile)
        except TypeError, ValueError:
            raise ValueError(f"a tile is (x, y), not {tile!r}") from None
        if not (0 <= x < int(self._maze.width) and 0 <= y < int(self._maze.height)):
            raise ValueError(f"{tile!r} is outside the maze")
        return self._maze.tile(x, y)
