"""What the ghosts' algorithms write down as they run, while the X-ray is on."""

from dotcade.engine.geometry.points import Tile
from dotcade.engine.marks import Mark
from dotcade.engine.maze.astar import SearchRecord


class Decision:
    """How one ghost chose its latest move."""

    def __init__(self, tile: int) -> None:
        self.tile = tile
        self.direction = 0
        self.note = ""  # Shown beside the ghost, unless it is in a special mode.
        self.candidates: list[tuple[int, float]] = []  # Each direction, with its score.
        self.search: SearchRecord | None = None
        self.table_goal = -1
        self.marks: list[Mark] = []


class Trace:
    def __init__(self) -> None:
        self.decisions: dict[int, Decision] = {}  # By the ghost's index.
        self.hull: list[Tile] = []  # As last judged.
