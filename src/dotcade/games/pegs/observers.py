"""Observations of Pegs."""

import math
from typing import Final, cast

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from dotcade.engine.game import Game
from dotcade.engine.observer import Observer
from dotcade.engine.physics.colliders import Circle, Collider
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.motion import Pose, at_rest, placed
from dotcade.games.pegs.arcade import METER, ArcadePegs
from dotcade.games.pegs.components import Powers
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.scorecard import NO_PEG

KINDS: Final[tuple[str, ...]] = ("blue", "orange", "spooky", "kaboom", "power", "block")
_HEAD: Final = 4
_PEG_NUMBERS: Final = 9
_ARCADE_NUMBERS: Final = 5
_SHAPES: Final = {"circle": 0.0, "arc": 0.25, "rectangle": 0.5, "triangle": 1.0}
_AT_REST: Final[Pose] = (1.0, 0.0, 0.0, 0.0)
_CELLS_A_SIDE: Final = 50
_CELL_REACH: Final = 0.71  # From its middle to its corners, as a share of its side.


def _share(part: float, whole: float) -> float:
    return max(0.0, min(1.0, part / whole))


class PegsObserver(Observer):
    """Balls left, orange left, the bucket's place and direction; then nine numbers a peg.

    Arcade mode ends with the meter, the bonus peg's place, the turn and the other seat's balls.
    """

    def __init__(self, game: Pegs, count: i64) -> None:
        size = _HEAD + _PEG_NUMBERS * game.stage.pegs
        if isinstance(game, ArcadePegs):
            size += _ARCADE_NUMBERS
        super().__init__([size], 1, "float64")
        self._size = size
        self._numbers = vec[float]([0.0] * (size * count))
        self._revisions: list[object] = [None] * count  # Of the pegs that each slot shows.
        self._grids: list[Grid | None] = [None] * count  # And of their bodies.

    def buffer(self) -> object:
        return self._numbers

    def _show_pegs(self, slot: i64, game: Pegs) -> None:
        board, at = game.board, slot * self._size + _HEAD
        self._revisions[slot] = board.revision
        names = list(game.stage.powers)
        for number in range(game.stage.pegs):
            powers = cast("Powers | None", board.components(number).get(Powers))
            bits = 0 if powers is None else sum([1 << names.index(n) for n in powers.names])
            self._numbers[at + 1] = KINDS.index(board.kind(number)) / (len(KINDS) - 1)
            self._numbers[at + 8] = bits / ((1 << len(names)) - 1)
            at += _PEG_NUMBERS
        if game.world.grid is not self._grids[slot]:
            self._show_bodies(slot, game)

    def _show_bodies(self, slot: i64, game: Pegs) -> None:
        stage, at = game.stage, slot * self._size + _HEAD
        self._grids[slot] = game.world.grid
        for number in range(stage.pegs):
            peg, body = game.board.peg(number), game.world.grid.bodies[number]
            width, height = peg.size
            self._numbers[at + 2] = _share(body.x, stage.width)
            self._numbers[at + 3] = _share(body.y, stage.height)
            self._numbers[at + 4] = _share(width, stage.width)
            self._numbers[at + 5] = _share(height, stage.height)
            self._numbers[at + 6] = _SHAPES[peg.shape]
            self._numbers[at + 7] = peg.angle % 360 / 360
            at += _PEG_NUMBERS

    def _show_places(self, slot: i64, game: Pegs) -> None:
        stage, at, time = game.stage, slot * self._size + _HEAD, float(game.tick)
        bodies = game.world.grid.bodies
        for number in range(stage.pegs):
            body = bodies[number]
            if body.motion is not None:
                x, y = body.place_at(time)
                self._numbers[at + 2] = _share(x, stage.width)
                self._numbers[at + 3] = _share(y, stage.height)
                self._numbers[at + 7] = (body.angle + body.motion.degrees(time)) % 360 / 360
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
        if stage.grid.moves:
            self._show_places(slot, game)
        if isinstance(game, ArcadePegs):
            self._show_arcade((slot + 1) * self._size - _ARCADE_NUMBERS, game)

    def _show_arcade(self, at: i64, game: ArcadePegs) -> None:
        stage, card = game.stage, game.card
        x, y = (0.0, 0.0) if card.bonus_peg == NO_PEG else game.board.place(card.bonus_peg)
        self._numbers[at] = float(game.meter) / float(METER[-1])
        self._numbers[at + 1] = _share(x, stage.width)
        self._numbers[at + 2] = _share(y, stage.height)
        self._numbers[at + 3] = float(game.turn)
        self._numbers[at + 4] = _share(float(card.waiting_balls), 2 * float(stage.balls))


class PegsGridObserver(Observer):
    """Rows by columns, fifty along the longer side, with a channel for each kind.

    Arcade mode has one more, for the bonus peg.
    """

    def __init__(self, game: Pegs, count: i64) -> None:
        stage = game.stage
        side = max(stage.width, stage.height) / _CELLS_A_SIDE
        rows, columns = math.ceil(stage.height / side - 1e-9), math.ceil(stage.width / side - 1e-9)
        channels = len(KINDS) + isinstance(game, ArcadePegs)
        super().__init__([rows, columns, channels], 1, "uint8")
        self._size: i64 = rows * columns * channels
        self._bytes = vec[u8]([0] * (self._size * count))
        self._side, self._rows, self._columns, self._channels = side, rows, columns, channels
        self._usual_cells = self._cells_covered(stage.grid, stage.pegs)
        # For each slot: the revision of its pegs, their kinds, and the cells that each covers.
        self._revisions: list[object] = [None] * count
        self._kinds: list[bytes] = [b""] * count
        self._cells = [self._usual_cells] * count
        self._shown = [vec[i64]() for _ in range(count)]  # The bytes that are set.

    def _cells_covered(self, grid: Grid, pegs: i64) -> list[vec[i64]]:
        return [self._cells_of(grid.bodies[peg], 0.0) for peg in range(pegs)]

    def _cells_of(self, body: Collider, time: float) -> vec[i64]:
        side, cells = self._side, vec[i64]()
        pose = _AT_REST if body.motion is None else body.motion.pose(time)
        x, y = placed(pose, body.x, body.y)
        wide = max(body.x - body.left, body.right - body.x)
        high = max(body.y - body.top, body.bottom - body.y)
        if body.motion is not None and body.motion.turn_rate and not isinstance(body, Circle):
            wide = high = math.sqrt(wide * wide + high * high)
        first, last = self._lines(x, wide, self._columns)
        top, bottom = self._lines(y, high, self._rows)
        for row in range(top, bottom + 1):
            for column in range(first, last + 1):
                x, y = at_rest(pose, (float(column) + 0.5) * side, (float(row) + 0.5) * side)
                if body.separation(x, y)[0] <= side * _CELL_REACH:
                    cells = append(cells, (row * self._columns + column) * self._channels)
        return cells

    def _lines(self, middle: float, reach: float, count: i64) -> tuple[i64, i64]:
        """The first and last row or column that so far from a place may cover."""
        middle, reach = middle / self._side - 0.5, reach / self._side + _CELL_REACH
        return max(0, math.floor(middle - reach)), min(count - 1, math.floor(middle + reach))

    def buffer(self) -> object:
        return self._bytes

    def _take_pegs(self, slot: i64, game: Pegs) -> None:
        board, stage, grid = game.board, game.stage, game.world.grid
        self._revisions[slot] = board.revision
        self._kinds[slot] = bytes([KINDS.index(kind) for kind in board.kinds()])
        moved = grid is not stage.grid
        self._cells[slot] = self._cells_covered(grid, stage.pegs) if moved else self._usual_cells

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        if game.board.revision is not self._revisions[slot]:
            self._take_pegs(slot, game)
        for at in self._shown[slot]:
            self._bytes[at] = 0
        bonus: i64 = game.card.bonus_peg if isinstance(game, ArcadePegs) else NO_PEG
        bodies, kinds, still = game.world.grid.bodies, self._kinds[slot], self._cells[slot]
        shown, start = vec[i64](), slot * self._size
        for peg in range(game.stage.pegs):
            if game.world.solid[peg]:
                body = bodies[peg]
                moves = body.motion is not None
                for cell in self._cells_of(body, float(game.tick)) if moves else still[peg]:
                    shown = append(shown, start + cell + kinds[peg])
                    if peg == bonus:
                        shown = append(shown, start + cell + len(KINDS))
        for at in shown:
            self._bytes[at] = 1
        self._shown[slot] = shown
