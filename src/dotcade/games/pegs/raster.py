"""Which cells of a coarse picture each peg covers."""

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from dotcade.engine.physics.colliders import Circle, Collider
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.motion import Pose, at_rest, placed
from dotcade.games.pegs.stage import Stage

_AT_REST: Final[Pose] = (1.0, 0.0, 0.0, 0.0)
_CELL_REACH: Final = 0.71  # From its middle to its corners, as a share of its side.


class Raster:
    """Cells are square, and numbered row by row. A longer side of the board has `count`."""

    def __init__(self, stage: Stage, count: i64, is_square: bool) -> None:
        side = self.side = max(stage.width, stage.height) / float(count)
        self.rows: i64 = count if is_square else math.ceil(stage.height / side - 1e-9)
        self.columns: i64 = count if is_square else math.ceil(stage.width / side - 1e-9)
        self._stage = stage
        self._usual: list[vec[i64]] | None = None

    def cells_at_rest(self, grid: Grid) -> list[vec[i64]]:
        """For each peg."""
        if grid is self._stage.grid and self._usual is not None:
            return self._usual
        cells = [self.cells_of(grid.bodies[peg], 0.0) for peg in range(self._stage.pegs)]
        if grid is self._stage.grid:
            self._usual = cells
        return cells

    def cells_of(self, body: Collider, time: float) -> vec[i64]:
        side, cells = self.side, vec[i64]()
        pose = _AT_REST if body.motion is None else body.motion.pose(time)
        x, y = placed(pose, body.x, body.y)
        wide = max(body.x - body.left, body.right - body.x)
        high = max(body.y - body.top, body.bottom - body.y)
        if body.motion is not None and body.motion.turn_rate and not isinstance(body, Circle):
            wide = high = math.sqrt(wide * wide + high * high)
        first, last = self.lines(x, wide, self.columns)
        top, bottom = self.lines(y, high, self.rows)
        for row in range(top, bottom + 1):
            for column in range(first, last + 1):
                x, y = at_rest(pose, (float(column) + 0.5) * side, (float(row) + 0.5) * side)
                if body.separation(x, y)[0] <= side * _CELL_REACH:
                    cells = append(cells, row * self.columns + column)
        return cells

    def lines(self, middle: float, reach: float, count: i64) -> tuple[i64, i64]:
        """The first and last row or column that so far from a place may cover."""
        middle, reach = middle / self.side - 0.5, reach / self.side + _CELL_REACH
        return max(0, math.floor(middle - reach)), min(count - 1, math.floor(middle + reach))
