"""The observations of Pegs that are pictures: `grid` and `pixels`."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from dotcade import palette
from dotcade.engine.game import Game
from dotcade.engine.observer import Observer, seat_in
from dotcade.games.pegs.arcade import ArcadePegs
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.observers import KINDS
from dotcade.games.pegs.raster import Raster
from dotcade.games.pegs.scorecard import NO_PEG
from dotcade.games.pegs.stage import Stage

_GRID_CELLS: Final = 50
_PIXELS: Final = 64
_BONUS: Final = 6  # After the kinds.
_BUCKET: Final = 7
_BALLS: Final = 8
_WAITING_BALLS: Final = 5  # As a block.
_COLOURS: Final = b"".join(
    [
        bytes(colour)
        for colour in (
            *(palette.BLUE, palette.ORANGE, palette.WHITE, palette.RED, palette.GREEN),
            *(palette.GREY, palette.PURPLE, palette.TEAL, palette.YELLOW),
        )
    ]
)


class _PictureObserver(Observer):
    """Rows by columns by channels. Each update rubs out what the last one drew."""

    def __init__(self, raster: Raster, channels: i64, high: float, count: i64) -> None:
        super().__init__([raster.rows, raster.columns, channels], high, "uint8")
        self.channels = channels
        self._size = raster.rows * raster.columns * channels
        self.values = vec[u8](bytes(int(self._size * count)))
        self._rasters: dict[Stage, Raster] = {}
        # For each slot: the revision of its pegs, their kinds, and the cells that each covers.
        self._revisions: list[object] = [None] * count
        self._kinds: list[bytes] = [b""] * count
        self._cells: list[list[vec[i64]]] = [[]] * count
        self._drawn = [vec[i64]() for _ in range(count)]  # The first byte of each cell.

    def buffer(self) -> object:
        return self.values

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        raster = self._rasters.get(game.stage)
        if raster is None:
            raster = self._rasters[game.stage] = self.raster_for(game.stage)
        if game.board.revision is not self._revisions[slot]:
            self._revisions[slot] = game.board.revision
            self._kinds[slot] = bytes([KINDS.index(kind) for kind in game.board.kinds()])
            self._cells[slot] = raster.cells_at_rest(game.world.grid)
        values, channels = self.values, self.channels
        for first in self._drawn[slot]:
            for at in range(first, first + channels):
                values[at] = 0
        self._drawn[slot] = self.draw(slot * self._size, slot, game, raster)

    def draw(self, start: i64, slot: i64, game: Pegs, raster: Raster) -> vec[i64]:
        bonus: i64 = game.card.bonus_peg if isinstance(game, ArcadePegs) else NO_PEG
        bodies, kinds, still = game.world.grid.bodies, self._kinds[slot], self._cells[slot]
        drawn = vec[i64]()
        for peg in range(game.stage.pegs):
            if game.world.solid[peg]:
                body = bodies[peg]
                moves = body.motion is not None
                for cell in raster.cells_of(body, float(game.tick)) if moves else still[peg]:
                    at = start + cell * self.channels
                    drawn = append(drawn, at)
                    self.paint(at, kinds[peg])
                    if peg == bonus:
                        self.paint(at, _BONUS)
        return drawn

    def raster_for(self, stage: Stage) -> Raster:
        raise NotImplementedError

    def paint(self, at: i64, kind: i64) -> None:
        raise NotImplementedError


class PegsGridObserver(_PictureObserver):
    """A channel for each kind. Arcade mode has one more, for the bonus peg."""

    def __init__(self, game: Pegs, count: i64) -> None:
        channels = len(KINDS) + isinstance(game, ArcadePegs)
        super().__init__(Raster(game.stage, _GRID_CELLS, False), channels, 1, count)

    def raster_for(self, stage: Stage) -> Raster:
        return Raster(stage, _GRID_CELLS, False)

    def paint(self, at: i64, kind: i64) -> None:
        self.values[at + kind] = 1


class PegsPixelObserver(_PictureObserver):
    """The top row has a pixel for each of the seat's balls, and the bottom row has the bucket."""

    def __init__(self, game: Pegs, count: i64) -> None:
        super().__init__(Raster(game.stage, _PIXELS, True), 3, 255, count)

    def raster_for(self, stage: Stage) -> Raster:
        return Raster(stage, _PIXELS, True)

    def draw(self, start: i64, slot: i64, game: Pegs, raster: Raster) -> vec[i64]:
        drawn = _PictureObserver.draw(self, start, slot, game, raster)
        seat = seat_in(slot, game)
        look = _BALLS if seat == game.turn else _WAITING_BALLS
        marks = [(ball, look) for ball in range(min(_PIXELS, int(game.balls_of(seat))))]
        if width := game.board.bucket_width():
            first, last = raster.lines(game.board.bucket_x(float(game.tick)), width / 2, _PIXELS)
            marks += [((_PIXELS - 1) * _PIXELS + int(x), _BUCKET) for x in range(first, last + 1)]
        for cell, kind in marks:
            drawn = append(drawn, start + 3 * cell)
            self.paint(start + 3 * cell, kind)
        return drawn

    def paint(self, at: i64, kind: i64) -> None:
        for channel in range(i64(3)):
            self.values[at + channel] = u8(_COLOURS[3 * kind + channel])
