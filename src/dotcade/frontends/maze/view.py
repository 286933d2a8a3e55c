"""Which part of a maze is in view, where it is larger than its room."""

from pygame import Rect

from dotcade.engine.geometry.points import Point

_CATCH_UP = 9.0  # Of the gap, a second. It shows as a glide when the player wraps round.


class MazeView:
    def __init__(self) -> None:
        self._eye: Point | None = None  # In tiles.
        self._time = 0.0

    def jump(self) -> None:
        self._eye = None

    def place(self, maze: Rect, area: Rect, tile: int, player: Point, time: float) -> Rect:
        """Where a maze of this size goes. `time` is in seconds."""
        x, y = self._eye or player
        share = min(1.0, (time - self._time) * _CATCH_UP)
        x, y = x + (player[0] - x) * share, y + (player[1] - y) * share
        self._eye, self._time = (x, y), time
        maze = maze.move_to(center=area.center)
        if maze.width > area.width:
            maze.x = min(area.x, max(area.right - maze.width, round(area.centerx - x * tile)))
        if maze.height > area.height:
            maze.y = min(area.y, max(area.bottom - maze.height, round(area.centery - y * tile)))
        return maze
