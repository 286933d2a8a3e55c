"""The `local` observation of Pegs: the view from the cannon, as far as the first peg."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from dotcade.engine.game import TICKS_PER_SECOND, Game
from dotcade.engine.observer import Observer, seat_in
from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.world import World
from dotcade.games.pegs.game import Pegs
from dotcade.games.pegs.loop import WIDEST

AIMS: Final = 61  # Three degrees apart.
_ROWS: Final = 4
_FLAGS: Final = 8
_SIZE: Final = _ROWS * AIMS + _FLAGS
_LONGEST_LOOK: Final = 5 * TICKS_PER_SECOND
_NEAR: Final = 100.0


class AimObserver(Observer):
    """Rows with a byte for each aim, and then flags for the balls, the oranges and the turn."""

    def __init__(self, count: i64) -> None:
        super().__init__([_SIZE], 1, "uint8")
        self._values = vec[u8](bytes(int(_SIZE * count)))
        self._hits = vec[i64]([NO_BODY] * (AIMS * count))  # The first peg of each aim.
        # What those were found with. While that holds, only a peg that has gone changes one.
        self._grids: list[object] = [None] * count
        self._forces: list[object] = [None] * count

    def buffer(self) -> object:
        return self._values

    def start(self, slot: i64, game: Game) -> None:
        self._grids[slot] = None
        self.update(slot, game)

    def update(self, slot: i64, game: Game) -> None:
        assert isinstance(game, Pegs)
        self._find_hits(slot, game)
        values, board = self._values, game.board
        xs, ys = vec[float](), vec[float]()
        for peg in board.needed():
            x, y = board.place(peg)
            xs, ys = append(xs, x), append(ys, y)
        for aim in range(i64(AIMS)):
            hit, at = self._hits[slot * AIMS + aim], slot * _SIZE + aim
            is_orange = hit != NO_BODY and board.is_needed(hit)
            near: i64 = 0
            if hit != NO_BODY:
                x, y = board.place(hit)
                near = _count_near(xs, ys, x, y) - i64(is_orange)
            values[at] = u8(is_orange)
            values[at + AIMS] = u8(hit != NO_BODY)
            values[at + 2 * AIMS] = u8(near >= 1)
            values[at + 3 * AIMS] = u8(near >= 3)
        self._show_flags(slot * _SIZE + _ROWS * AIMS, game, seat_in(slot, game))

    def _show_flags(self, at: i64, game: Pegs, seat: i64) -> None:
        values, balls = self._values, game.balls_of(seat)
        for step in range(i64(3)):
            values[at + step] = u8(balls >= 2 << step)
        for quarter in range(i64(4)):
            values[at + 3 + quarter] = u8(4 * game.orange_left > quarter * game.stage.orange)
        values[at + 7] = u8(game.turn != seat)

    def _find_hits(self, slot: i64, game: Pegs) -> None:
        grid, solid = game.world.grid, game.world.solid
        hold = grid is self._grids[slot] and game.forces is self._forces[slot] and not grid.moves
        self._grids[slot], self._forces[slot] = grid, game.forces
        world = World(grid, solid, game.world.bounce, game.world.seconds)
        for aim in range(i64(AIMS)):
            hit = self._hits[slot * AIMS + aim]
            if not hold or (hit != NO_BODY and not solid[hit]):
                command = aim * 2 * WIDEST // (AIMS - 1) - WIDEST
                self._hits[slot * AIMS + aim] = _first_peg(game, world, command)


def _first_peg(game: Pegs, world: World, command: i64) -> i64:
    """Or NO_BODY. The ball may come off the walls on its way."""
    x, y, vx, vy = game.launch(command)
    ball = Ball(x, y, vx, vy, game.stage.ball_radius, game.forces)
    world.balls, world.steps = [ball], game.world.steps
    for _ in range(i64(_LONGEST_LOOK)):
        world.step()
        for contact in world.contacts:
            if 0 <= contact.body < game.stage.pegs:
                return contact.body
        if ball.y >= game.stage.height:
            break
    return NO_BODY


def _count_near(xs: vec[float], ys: vec[float], x: float, y: float) -> i64:
    count: i64 = 0
    for at in range(len(xs)):
        dx, dy = xs[at] - x, ys[at] - y
        count += i64(dx * dx + dy * dy <= _NEAR * _NEAR)
    return count
