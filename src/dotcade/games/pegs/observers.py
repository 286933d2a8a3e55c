"""Observations of Pegs."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.game import Game
from dotcade.engine.observer import Observer
from dotcade.games.pegs.components import Look, Powers
from dotcade.games.pegs.game import Pegs

KINDS: Final[tuple[str, ...]] = ("blue", "orange", "spooky", "kaboom", "power", "block")
_HEAD: Final = 4
_PEG_NUMBERS: Final = 9
_SHAPES: Final[tuple[str, ...]] = ("circle", "rectangle", "triangle")
_CELLS_ACROSS: Final = 50


def _share(part: float, whole: float) -> float:
    return max(0.0, min(1.0, part / whole))


class PegsObserver(Observer):
    """Balls left, orange left, the bucket's place and direction; then nine numbers a peg."""

    def __init__(self, game: Pegs, count: i64) -> None:
        size = _HEAD + _PEG_NUMBERS * game.stage.pegs
        super().__init__([size], 1, "float64")
        self._size = size
        self._numbers = vec[float]([0.0] * (size * count))

    def buffer(self) -> object:
        return self._numbers

    def start(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        stage, at = game.stage, slot * self._size + _HEAD
        for peg, entity in enumerate(game.entities):
            look, written, powers = entity[Look], stage.level.pegs[peg], entity.get(Powers)
            width, height = written.size
            bits = (
                sum([1 << stage.power_names.index(name) for name in powers.names]) if powers else 0
            )
            self._numbers[at + 1] = KINDS.index(look.kind) / (len(KINDS) - 1)
            self._numbers[at + 2] = _share(look.x, stage.width)
            self._numbers[at + 3] = _share(look.y, stage.height)
            self._numbers[at + 4] = _share(width, stage.width)
            self._numbers[at + 5] = _share(height, stage.height)
            self._numbers[at + 6] = _SHAPES.index(written.shape) / 2
            self._numbers[at + 7] = written.angle % 360 / 360
            self._numbers[at + 8] = bits / ((1 << len(stage.power_names)) - 1)
            at += _PEG_NUMBERS
        self.update(slot, game)

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        stage, at, time = game.stage, slot * self._size, float(game.tick)
        self._numbers[at] = _share(float(game.balls_left), 2 * float(stage.balls))
        self._numbers[at + 1] = float(game.orange_left) / float(stage.orange)
        if stage.bucket_width:
            self._numbers[at + 2] = stage.bucket_x(time) / stage.width
            self._numbers[at + 3] = (
                1.0 if stage.bucket_x(time + 0.5) > stage.bucket_x(time) else 0.0
            )
        for peg in range(stage.pegs):
            self._numbers[at + _HEAD + _PEG_NUMBERS * peg] = 1.0 if game.world.solid[peg] else 0.0


class PegsGridObserver(Observer):
    """Rows by columns, fifty along the longer side, with a channel for each kind."""

    def __init__(self, game: Pegs, count: i64) -> None:
        stage = game.stage
        side = max(stage.width, stage.height) / _CELLS_ACROSS
        rows, columns = math.ceil(stage.height / side - 1e-9), math.ceil(stage.width / side - 1e-9)
        super().__init__([rows, columns, len(KINDS)], 1, "uint8")
        self._size: i64 = rows * columns * len(KINDS)
        self._bytes = vec[u8]([0] * (self._size * count))
        self._cells: list[list[int]] = [
            [] for _ in range(stage.pegs)
        ]  # Those that each peg covers.
        for cell in range(rows * columns):
            x, y = (cell % columns + 0.5) * side, (cell // columns + 0.5) * side
            for peg in stage.grid.near(x - side, y - side, x + side, y + side):
                if peg < stage.pegs and stage.grid.bodies[peg].separation(x, y)[0] <= side * 0.71:
                    self._cells[peg].append(cell * len(KINDS))
        self._kinds: list[bytes] = [b""] * count

    def buffer(self) -> object:
        return self._bytes

    def start(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        self._kinds[slot] = bytes([KINDS.index(entity[Look].kind) for entity in game.entities])
        for at in range(slot * self._size, (slot + 1) * self._size):
            self._bytes[at] = 0
        self.update(slot, game)

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        kinds = self._kinds[slot]
        for present in (0, 1):  # Gone pegs first, as they may share cells with others.
            for peg in range(game.stage.pegs):
                if game.world.solid[peg] == u8(present):
                    for cell in self._cells[peg]:
                        self._bytes[slot * self._size + cell + kinds[peg]] = u8(present)
