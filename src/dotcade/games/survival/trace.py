"""What the ghosts' algorithms write down as they run, while the X-ray is on."""

from dotcade.engine.maze.astar import SearchRecord


class Decision:
    """How one ghost chose its latest move."""

    def __init__(self, tile: int, player: int) -> None:
        self.tile = tile
        self.player = player
        self.method = ""
        self.direction = 0
        self.candidates: list[tuple[int, float]] = []  # Each way, with its score.
        self.search: SearchRecord | None = None
        self.table_goal = -1
        self.partner = -1  # The tile of the ghost that a pinch mirrored.


class Trace:
    def __init__(self) -> None:
        self.decisions: dict[int, Decision] = {}  # By the ghost's index.
        self.hull: list[tuple[int, int]] = []  # As last judged.
