"""Observations of Pegs."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.game import Game
from dotcade.engine.observer import Observer
from dotcade.engine.physics.grid import Grid
from dotcade.games.pegs.game import Pegs

KINDS: Final[tuple[str, ...]] = ("blue", "orange", "spooky", "kaboom", "power", "block")
_HEAD: Final = 4
_PEG_NUMBERS: Final = 9
_SHAPES: Final[tuple[str, ...]] = ("circle", "rectangle", "triangle")
_CELLS_A_SIDE: Final = 50


def _share(part: float, whole: float) -> float:
    return max(0.0, min(1.0, part / whole))


class PegsObserver(Observer):
    """Balls left, orange left, the bucket's place and direction; then nine numbers a peg."""

    def __init__(self, game: Pegs, count: i64) -> None:
        size = _HEAD + _PEG_NUMBERS * game.stage.pegs
        super().__init__([size], 1, "float64")
        self._size = size
        self._numbers = vec[float]([0.0] * (size * count))
        self._revisions: list[object] = [None] * count  # Of the pegs that each slot shows.

    def buffer(self) -> object:
        return self._numbers

    def _show_pegs(self, slot: i64, game: Pegs) -> None:
        stage, at = game.stage, slot * self._size + _HEAD
        self._revisions[slot] = game.board.revision
        names = list(stage.powers)
        for number in range(stage.pegs):
            peg = game.board.peg(number)
            width, height = peg.size
            bits = sum([1 << names.index(name) for name in peg.powers])
            self._numbers[at + 1] = KINDS.index(peg.kind) / (len(KINDS) - 1)
            self._numbers[at + 2] = _share(peg.x, stage.width)
            self._numbers[at + 3] = _share(peg.y, stage.height)
            self._numbers[at + 4] = _share(width, stage.width)
            self._numbers[at + 5] = _share(height, stage.height)
            self._numbers[at + 6] = _SHAPES.index(peg.shape) / 2
            self._numbers[at + 7] = peg.angle % 360 / 360
            self._numbers[at + 8] = bits / ((1 << len(names)) - 1)
            at += _PEG_NUMBERS

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        if game.board.revision is not self._revisions[slot]:
            self._show_pegs(slot, game)
        stage, board, at, time = game.stage, game.board, slot * self._size, float(game.tick)
        self._numbers[at] = _share(float(game.balls_left), 2 * float(stage.balls))
        self._numbers[at + 1] = _share(float(game.orange_left), float(stage.orange))
        self._numbers[at + 2] = self._numbers[at + 3] = 0.0
        if board.bucket_width():
            x = board.bucket_x(time)
            self._numbers[at + 2] = _share(x, stage.width)
            self._numbers[at + 3] = 1.0 if board.bucket_x(time + 0.5) > x else 0.0
        for peg in range(stage.pegs):
            self._numbers[at + _HEAD + _PEG_NUMBERS * peg] = 1.0 if game.world.solid[peg] else 0.0


class PegsGridObserver(Observer):
    """Rows by columns, fifty along the longer side, with a channel for each kind."""

    def __init__(self, game: Pegs, count: i64) -> None:
        stage = game.stage
        side = max(stage.width, stage.height) / _CELLS_A_SIDE
        rows, columns = math.ceil(stage.height / side - 1e-9), math.ceil(stage.width / side - 1e-9)
        super().__init__([rows, columns, len(KINDS)], 1, "uint8")
        self._size: i64 = rows * columns * len(KINDS)
        self._bytes = vec[u8]([0] * (self._size * count))
        self._side, self._rows, self._columns = side, rows, columns
        self._usual_cells = self._cells_covered(stage.grid, stage.pegs)
        # For each slot: the revision of its pegs, their kinds, and the cells that each covers.
        self._revisions: list[object] = [None] * count
        self._kinds: list[bytes] = [b""] * count
        self._cells = [self._usual_cells] * count

    def _cells_covered(self, grid: Grid, pegs: i64) -> list[list[int]]:
        side = self._side
        cells: list[list[int]] = [[] for _ in range(pegs)]
        for cell in range(self._rows * self._columns):
            x, y = (cell % self._columns + 0.5) * side, (cell // self._columns + 0.5) * side
            for peg in grid.near(x - side, y - side, x + side, y + side):
                if peg < pegs and grid.bodies[peg].separation(x, y)[0] <= side * 0.71:
                    cells[peg].append(cell * len(KINDS))
        return cells

    def buffer(self) -> object:
        return self._bytes

    def _take_pegs(self, slot: i64, game: Pegs) -> None:
        board, stage, grid = game.board, game.stage, game.world.grid
        self._revisions[slot] = board.revision
        self._kinds[slot] = bytes([KINDS.index(kind) for kind in board.kinds()])
        moved = grid is not stage.grid
        self._cells[slot] = self._cells_covered(grid, stage.pegs) if moved else self._usual_cells
        for at in range(slot * self._size, (slot + 1) * self._size):
            self._bytes[at] = 0

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        if game.board.revision is not self._revisions[slot]:
            self._take_pegs(slot, game)
        kinds, cells = self._kinds[slot], self._cells[slot]
        for present in (0, 1):  # Gone pegs first, as they may share cells with others.
            for peg in range(game.stage.pegs):
                if game.world.solid[peg] == u8(present):
                    for cell in cells[peg]:
                        self._bytes[slot * self._size + cell + kinds[peg]] = u8(present)
