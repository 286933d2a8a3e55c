"""The path searches that a strategy can use."""

from mypy_extensions import i64

from dotcade.engine.maze.astar import AStar, SearchRecord
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.table import DistanceTable
from dotcade.games.survival.trace import Decision


class Navigator:
    """Each gives the first step of a shortest path, or NO_DIRECTION if there is none."""

    def __init__(self, maze: Maze, table: DistanceTable) -> None:
        self.table = table
        self.decision: Decision | None = None  # Where to write down what is done, if anywhere.
        self._astar = AStar(maze)

    def search(self, tile: i64, goal: i64) -> i64:
        """By A*."""
        record = None
        if self.decision is not None:
            record = self.decision.search = SearchRecord()
        return self._astar.first_step(tile, goal, record)

    def look_up(self, tile: i64, goal: i64) -> i64:
        """In the all-pairs table."""
        if self.decision is not None:
            self.decision.table_goal = goal
        return self.table.first_step(tile, goal)
