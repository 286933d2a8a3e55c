"""The `state` observation of Pegs."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from dotcade.engine.game import Game
from dotcade.engine.observer import Observer, seat_in
from dotcade.engine.physics.grid import Grid
from dotcade.games.pegs.arcade import METER, ArcadePegs
from dotcade.games.pegs.components import Powers
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.scorecard import NO_PEG

KINDS: Final[tuple[str, ...]] = ("blue", "orange", "spooky", "kaboom", "power", "block")
_HEAD: Final = 4
_PEG_NUMBERS: Final = 9
_ARCADE_NUMBERS: Final = 5
_SHAPES: Final = {"circle": 0.0, "arc": 0.25, "rectangle": 0.5, "triangle": 1.0}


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
            self._show_arcade((slot + 1) * self._size - _ARCADE_NUMBERS, game, seat_in(slot, game))

    def _show_arcade(self, at: i64, game: ArcadePegs, seat: i64) -> None:
        stage, card = game.stage, game.card
        x, y = (0.0, 0.0) if card.bonus_peg == NO_PEG else game.board.place(card.bonus_peg)
        self._numbers[at] = float(game.meter) / float(METER[-1])
        self._numbers[at + 1] = _share(x, stage.width)
        self._numbers[at + 2] = _share(y, stage.height)
        self._numbers[at + 3] = float(game.turn != seat)
        self._numbers[at + 4] = _share(float(card.waiting_balls), 2 * float(stage.balls))
