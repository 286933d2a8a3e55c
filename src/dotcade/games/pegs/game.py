"""A game of Pegs, as bots and powers see it."""

from typing import Any, Final, NamedTuple, SupportsIndex

from mypy_extensions import i64

from dotcade.engine.game import Game, whole
from dotcade.engine.physics.forces import Force, checked_forces
from dotcade.engine.random import Random
from dotcade.engine.state import MAX_TICKS
from dotcade.games.pegs import saving
from dotcade.games.pegs.ball import BallEntity
from dotcade.games.pegs.board import new_board
from dotcade.games.pegs.entities import Bucket, StaticEntity
from dotcade.games.pegs.loop import MAX_BALLS, PegsLoop
from dotcade.games.pegs.stage import Stage
from dotcade.games.pegs.state import CardState, PegsState

_MAX_AMOUNT: Final = 1 << 31  # Of points or balls that a power gives at once.
GREEN_PEGS: Final = 2
_OWN_KEYS: Final = frozenset(
    {"tick", "status", "scores", "ready", "balls_left", "orange_left", "bucket_x", "balls", "pegs"}
)


class Shot(NamedTuple):
    """What a shot does."""

    score: int
    pegs: list[int]  # In the order lit.
    ticks: int
    orange: int  # How many of those were orange.
    caught: int  # Balls that were given back, or earned.


class PegView(NamedTuple):
    id: int
    kind: str
    x: float
    y: float
    lit: bool


class Pegs(PegsLoop):
    def progress(self) -> float:
        return max(0.0, 1 - float(self.orange_left) / float(self.stage.orange))

    # Entities

    @property
    def pegs(self) -> list[StaticEntity]:
        """Those on the board."""
        return [StaticEntity(self.board, n) for n in range(self.stage.pegs) if self.world.solid[n]]

    @property
    def walls(self) -> list[StaticEntity]:
        """Left, top and right."""
        return [StaticEntity(self.board, n) for n in range(self.stage.pegs, self.stage.bucket)]

    @property
    def bucket(self) -> StaticEntity:
        return Bucket(self.board, self)

    @property
    def cannon(self) -> StaticEntity:
        return StaticEntity(self.board, self.stage.cannon)

    def pegs_left(self) -> list[PegView]:
        """Those on the board, more cheaply than by `describe()`."""
        board, views = self.board, []
        for peg in range(self.stage.pegs):
            if self.world.solid[peg]:
                x, y = board.place(peg)
                views.append(PegView(peg, board.kind(peg), x, y, board.lit[peg] == 1))
        return views

    def balls_of(self, seat: i64) -> i64:
        return self.balls_left

    def preview(self, angle: SupportsIndex, wait: SupportsIndex = 0) -> Shot:
        """What a shot would do if it were fired now, or after `wait` ticks. Nothing changes."""
        seat, ticks = self.turn, whole(wait)
        command = self.checked(seat, angle)
        if command is None or not self.ready:
            raise ValueError("a preview needs an angle, and a game that is ready for a shot")
        if not 0 <= ticks <= MAX_TICKS:
            raise ValueError(f"wait must be from 0 to {MAX_TICKS} ticks, not {ticks}")
        clone = self.copy()
        hits: list[int] = []
        clone.silent, clone._hits = True, hits
        clone.advance(ticks)
        clone.apply_command(seat, command)
        clone.finish_shot()
        return Shot(
            clone.points[seat] - self.points[seat],
            hits,
            clone.tick - self.tick - ticks,
            self.orange_left - clone.orange_left,
            clone.balls_of(seat) - self.balls_left + 1,
        )

    # What powers may do

    def light(self, peg: StaticEntity, ball: BallEntity) -> bool:
        """As if the ball had hit it. Says no if it is lit already, or never lights."""
        lit = self._light(peg.id, ball)
        self._use_powers()
        return lit

    def unlit_within(self, x: float, y: float, radius: float) -> list[StaticEntity]:
        """The pegs whose centres are that near, and that could yet be lit. The nearest first."""
        return [StaticEntity(self.board, n) for n in self.board.unlit_within(x, y, radius)]

    def score(self, points: SupportsIndex) -> None:
        self._add_points(_checked(points))

    def give_balls(self, count: SupportsIndex) -> None:
        """To be fired later. A negative count takes them away, as far as there are any."""
        self.balls_left = max(0, int(self.balls_left) + _checked(count))

    def add_force(self, force: Force) -> None:
        """For every ball of this game, in play or to come."""
        self.forces = checked_forces((*self.forces, force))
        for ball in self.balls:
            ball.add_force(force)

    # State

    def _describe(self) -> dict[str, Any]:
        board, mode = self.board, self._describe_mode()
        own: dict[str, object] = {}
        for power in self.stage.every_power:
            own.update(power.describe(self))
        described = {
            "ready": self.ready,
            "balls_left": self.balls_left,
            "orange_left": self.orange_left,
            **mode,
            **own,
            "bucket_x": board.bucket_x(float(self.tick)) if board.bucket_width() else None,
            "balls": [{"x": b.x, "y": b.y, "vx": b.vx, "vy": b.vy} for b in self.world.balls],
            "pegs": [peg._asdict() for peg in self.pegs_left()],
        }
        if clashes := sorted(own.keys() & {*_OWN_KEYS, *mode}):
            raise ValueError(f"a power may not describe {clashes[0]!r}, which is the game's own")
        return described

    def _describe_mode(self) -> dict[str, Any]:
        return {}

    def _clone(self) -> Pegs:
        clone = self._twin()
        for ball in self.balls:
            clone._put_in_play(ball.copy())
        clone.forces = self.forces
        clone.turn = self.turn
        clone.balls_left = self.balls_left
        clone.angle = self.angle
        clone.shot_ticks = self.shot_ticks
        clone.shot_points = self.shot_points
        clone.shot_hits = self.shot_hits
        return clone

    def copy_onto(self, stand_in: Game) -> Game | None:
        assert isinstance(stand_in, Pegs)
        stage = self.stage
        if self.balls or self.forces is not stage.forces or self.world.grid is not stage.grid:
            return None
        clone = self.copy()
        clone._share_with(stand_in)
        return clone

    def _share_with(self, other: Pegs) -> None:
        self.setup, self.stage, self.forces = other.setup, other.stage, other.stage.forces
        self.turned_green = other.turned_green
        self.board.share_with(other.board)
        self.world = self.board.world

    def _twin(self) -> Pegs:
        """A new game on a copy of the board."""
        return Pegs(self.board.copy(), self.turned_green, 1, 0)

    def _save_card(self) -> CardState | None:
        return None

    def _load_card(self, card: CardState | None) -> None:
        if card is not None:
            raise ValueError("the snapshot is of Arcade mode")

    def _save(self) -> PegsState:
        return PegsState.of(
            self,
            balls=[saving.save_ball(ball, self.stage) for ball in self.balls],
            forces=saving.save_forces(self.forces, self.stage),
            card=self._save_card(),
            **saving.save_board(self.board),
        )

    def _load(self, state: dict[str, Any]) -> None:
        saved = PegsState.checked(state)
        if len(saved.balls) > MAX_BALLS:
            raise ValueError(f"the snapshot has more than {MAX_BALLS} balls in play")
        if saved.turn >= self.seats:
            raise ValueError("the snapshot is of another number of players")
        saved.load_into(self)
        self.board = saving.load_board(saved, self.stage)
        self.world = self.board.world
        self.world.steps = self.tick
        self._load_card(saved.card)
        self.forces = saving.load_forces(saved.forces, self.stage)
        for ball in saved.balls:
            self._put_in_play(saving.load_ball(ball, self.stage))


def _checked(amount: SupportsIndex) -> int:
    number = whole(amount)
    if abs(number) > _MAX_AMOUNT:
        raise ValueError(f"{number} is too many")
    return number


def drawn(rng: Random, pegs: list[int], count: int) -> list[int]:
    left = pegs.copy()
    return [left.pop(rng.below(len(left))) for _ in range(min(count, len(left)))]


def start_pegs(stage: Stage, seed: int) -> Pegs:
    rng = Random(seed)
    green = drawn(rng, stage.may_turn_green, GREEN_PEGS)
    game = Pegs(new_board(stage, [], green), green, 1, seed)
    game.rng = rng
    return game
