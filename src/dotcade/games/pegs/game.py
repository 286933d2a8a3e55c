"""The rules of Pegs."""

import math
from typing import Any, Final, NamedTuple, SupportsIndex, cast

from mypy_extensions import i64

from dotcade.engine.game import LOST, PLAYING, TICKS_PER_SECOND, WON, Game, whole
from dotcade.engine.geometry.points import cos_sin
from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.forces import Force, checked_forces
from dotcade.engine.random import Random
from dotcade.games.pegs import saving
from dotcade.games.pegs.ball import BallEntity
from dotcade.games.pegs.board import Board, new_board
from dotcade.games.pegs.components import Lights, Powers
from dotcade.games.pegs.entities import Bucket, StaticEntity
from dotcade.games.pegs.events import (
    BallCaught,
    BallDropped,
    BallLost,
    Bounced,
    PegLit,
    PegRemoved,
    PowerUsed,
    ShotEnded,
    ShotFired,
)
from dotcade.games.pegs.room import free_spot
from dotcade.games.pegs.stage import CANNON_Y, Stage
from dotcade.games.pegs.state import PegsState

WIDEST: Final = 9000  # Hundredths of a degree from straight down.
LONGEST_SHOT: Final = 60 * TICKS_PER_SECOND
_MAX_BALLS: Final = 32  # In play at once. Past this, none is added.
_MAX_CHAIN: Final = 100_000  # Far more than there are pegs.
_MAX_AMOUNT: Final = 1 << 31  # Of points or balls that a power gives at once.
_GREEN_PEGS: Final = 2
_OWN_KEYS: Final = frozenset(
    {"tick", "status", "scores", "ready", "balls_left", "orange_left", "bucket_x", "balls", "pegs"}
)
_KNOCK_SPEED: Final = 60.0  # Any gentler contact is rolling, and no event.


class Shot(NamedTuple):
    """What a shot does."""

    score: int
    pegs: list[int]  # In the order lit.
    ticks: int
    orange: int  # How many of those were orange.
    caught: int  # Balls that were given back.


class PegView(NamedTuple):
    id: int
    kind: str
    x: float
    y: float
    lit: bool


class Pegs(Game):
    def __init__(self, board: Board, turned_green: list[int], seed: int) -> None:
        stage = board.stage
        super().__init__(stage.setup, 1, 1, seed)
        self.stage = stage
        self.board = board
        self.world = board.world
        self.turned_green = turned_green
        self.balls: list[BallEntity] = []  # In play, in the order of the world's bodies.
        self.forces = stage.forces  # What a new ball is given.
        self.balls_left = stage.balls
        self.angle: i64 = 0  # Of the latest shot.
        self.shot_ticks: i64 = 0
        self.shot_points: i64 = 0
        self.shot_hits: i64 = 0
        self._pending: list[tuple[StaticEntity, BallEntity, Powers]] | None = (
            None  # Lit, and yet to act.
        )
        self._using_powers = False
        self._hits: list[int] | None = None

    @property
    def ready(self) -> bool:
        return self.outcome == PLAYING and not self.balls

    @property
    def orange_left(self) -> i64:
        return self.board.orange_left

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
        bodies, lit = self.world.grid.bodies, self.board.lit
        return [
            PegView(n, kind, bodies[n].x, bodies[n].y, lit[n] == 1)
            for n, kind in enumerate(self.board.kinds())
            if self.world.solid[n]
        ]

    # Commands

    def command_range(self, seat: i64) -> tuple[i64, i64]:
        return -WIDEST, WIDEST

    def is_choosing(self, seat: i64) -> bool:
        return self.ready

    def is_waiting_to_start(self) -> bool:
        return self.ready and self.shot_ticks == 0

    def apply_command(self, seat: i64, command: i64) -> None:
        if not self.ready:
            return
        self.balls_left -= 1
        self.angle = command
        self.shot_ticks = self.shot_points = self.shot_hits = 0
        self.tick += 1  # What happens now belongs to the tick about to be played.
        if not self.silent:
            self.emit(ShotFired(self.tick, command))
        cos, sin = cos_sin(float(command) / 100)
        speed = self.stage.launch_speed
        ball = self.add_ball(self.stage.width / 2, CANNON_Y, speed * sin, speed * cos)
        if ball is not None:
            for power in self.stage.every_power:
                power.fired(self, ball)
        self.tick -= 1
        if ball is None:
            self._end_shot()

    def advance(self, ticks: i64) -> None:
        end = self.tick + ticks
        while self.tick < end and self.balls:
            self._play_tick()
        if self.outcome == PLAYING:
            self.tick = end

    def act(self, action: i64) -> None:
        """Actions are half-degrees from the far left."""
        self.apply_command(0, action * 50 - WIDEST)
        self.finish_shot()

    def finish_shot(self) -> None:
        while self.balls:
            self._play_tick()

    def preview(self, angle: SupportsIndex) -> Shot:
        """What a shot would do if it were fired now. The game does not change."""
        command = self.checked(0, angle)
        if command is None or not self.ready:
            raise ValueError("a preview needs an angle, and a game that is ready for a shot")
        clone = self.copy()
        hits: list[int] = []
        clone.silent, clone._hits = True, hits
        clone.apply_command(0, command)
        clone.finish_shot()
        orange, caught = (
            self.orange_left - clone.orange_left,
            clone.balls_left - self.balls_left + 1,
        )
        return Shot(clone.points[0] - self.points[0], hits, clone.tick - self.tick, orange, caught)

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

    def add_ball(self, x: float, y: float, vx: float, vy: float) -> BallEntity | None:
        """Put a ball in play at the nearest free spot, if there is one."""
        if len(self.balls) >= _MAX_BALLS:
            return None
        radius = self.stage.ball_radius
        spot = free_spot(self.world, x, y, radius, self.stage.width)
        if spot is None:
            return None
        ball = BallEntity(self.stage, Ball(spot[0], spot[1], vx, vy, radius, self.forces))
        self._put_in_play(ball)
        return ball

    def add_force(self, force: Force) -> None:
        """For every ball of this game, in play or to come."""
        self.forces = checked_forces((*self.forces, force))
        for ball in self.balls:
            ball.add_force(force)

    # A tick

    def _play_tick(self) -> None:
        self.tick += 1
        self.shot_ticks += 1
        self.world.step()
        if self.world.contacts:
            self._judge_contacts()
        at: i64 = 0
        added: i64 = 0  # By `dropped` hooks. They cannot drop again before they have moved.
        while at < len(self.balls):
            ball = self.balls[at]
            stuck = ball.stuck.tick(ball.body)
            if ball.body.y >= self.stage.height and at < len(self.balls) - added:
                self._take_out(at)
                before = len(self.balls)
                self._drop(ball)
                added += len(self.balls) - before
            elif self.shot_ticks >= LONGEST_SHOT or (stuck and not self.board.glowing):
                self._lose(at)
            else:
                at += 1
                if stuck:
                    self._remove_lit()
        if not self.balls:
            self._end_shot()

    def _judge_contacts(self) -> None:
        for contact in self.world.contacts:
            ball = self._ball_with(contact.ball)
            ball.stuck.reach(contact.y, ball.body.radius)
            lit = contact.body != NO_BODY and self._light(contact.body, ball)
            if not lit and contact.speed > _KNOCK_SPEED and not self.silent:
                self.emit(Bounced(self.tick, int(contact.x), int(contact.y)))
        self._use_powers()

    def _light(self, peg: i64, ball: BallEntity) -> bool:
        if peg >= self.stage.pegs or self.board.lit[peg]:
            return False
        components = self.board.components(peg)
        lights = components.get(Lights)
        if lights is None:
            return False
        points = cast("Lights", lights).points
        self.board.mark_lit(peg, components)
        self._add_points(points)
        self.shot_hits += 1
        ball.stuck.ticks_without_progress = 0
        powers = components.get(Powers)
        if powers is not None:
            if self._pending is None:
                self._pending = []
            self._pending.append((StaticEntity(self.board, peg), ball, cast("Powers", powers)))
        if self._hits is not None:
            self._hits.append(peg)
        if not self.silent:
            self.emit(PegLit(self.tick, peg, points, self.shot_hits))
        return True

    def _use_powers(self) -> None:
        """From a queue, which grows as it is worked through: a chain can be thousands long."""
        pending = self._pending
        if pending is None or self._using_powers:
            return
        self._using_powers = True
        for peg, ball, powers in pending:
            if len(pending) > _MAX_CHAIN:
                raise RuntimeError(f"the power {powers.names[0]!r} keeps lighting pegs again")
            for name in powers.names:
                if not self.silent:
                    self.emit(PowerUsed(self.tick, peg.id, name))
                self.stage.powers[name].lit(self, ball, peg)
        self._pending, self._using_powers = None, False

    def _add_points(self, points: i64) -> None:
        self.points[0] += points
        self.shot_points += points

    def _drop(self, ball: BallEntity) -> None:
        stage, body = self.stage, ball.body
        if body.vy > 0:  # Back to where it crossed the bottom, which a fast ball is far past.
            body.x -= body.vx * min(1 / TICKS_PER_SECOND, (body.y - stage.height) / body.vy)
            body.x = max(body.radius, min(stage.width - body.radius, body.x))
        reach = self.board.bucket_width() / 2
        caught = reach > 0 and math.fabs(body.x - self.board.bucket_x(float(self.tick))) < reach
        self.balls_left += i64(caught)
        if not self.silent:
            x = int(body.x)
            self.emit(BallCaught(self.tick, x) if caught else BallDropped(self.tick, x))
        self._remove_lit()
        for power in stage.every_power:
            power.dropped(self, ball, caught)

    def _lose(self, at: i64) -> None:
        body = self._take_out(at).body
        if not self.silent:
            self.emit(BallLost(self.tick, int(body.x), int(body.y)))

    def _remove_lit(self) -> None:
        if not self.board.glowing:
            return
        for peg in self.board.glowing:
            self.world.solid[peg] = 0
            if not self.silent:
                self.emit(PegRemoved(self.tick, peg))
        self.board.glowing = []
        for ball in self.balls:  # Whatever held them may have gone.
            ball.stuck.ticks_in_box = ball.stuck.ticks_without_progress = 0

    def _end_shot(self) -> None:
        for power in self.stage.every_power:
            power.shot_ended(self)
        while self.balls and self.shot_ticks >= LONGEST_SHOT:
            self._lose(0)
        if self.balls:  # A power has put another in play, so the shot goes on.
            return
        self._remove_lit()
        if not self.silent:
            self.emit(ShotEnded(self.tick, self.shot_points))
        if self.orange_left == 0:
            self.end(WON)
        elif self.balls_left <= 0:
            self.end(LOST)

    def _put_in_play(self, ball: BallEntity) -> None:
        self.balls.append(ball)
        self.world.balls.append(ball.body)

    def _take_out(self, at: i64) -> BallEntity:
        self.world.balls.pop(at)
        return self.balls.pop(at)

    def _ball_with(self, body: Ball) -> BallEntity:
        for ball in self.balls:
            if ball.body is body:
                return ball
        raise LookupError("the ball is not in play")

    # State

    def _describe(self) -> dict[str, Any]:
        board = self.board
        own: dict[str, object] = {}
        for power in self.stage.every_power:
            own.update(power.describe(self))
        described = {
            "ready": self.ready,
            "balls_left": self.balls_left,
            "orange_left": self.orange_left,
            **own,
            "bucket_x": board.bucket_x(float(self.tick)) if board.bucket_width() else None,
            "balls": [{"x": b.x, "y": b.y, "vx": b.vx, "vy": b.vy} for b in self.world.balls],
            "pegs": [peg._asdict() for peg in self.pegs_left()],
        }
        if clashes := sorted(own.keys() & _OWN_KEYS):
            raise ValueError(f"a power may not describe {clashes[0]!r}, which is the game's own")
        return described

    def _clone(self) -> "Pegs":
        clone = Pegs(self.board.copy(), self.turned_green, 0)
        for ball in self.balls:
            clone._put_in_play(ball.copy())
        clone.forces = self.forces
        clone.balls_left = self.balls_left
        clone.angle = self.angle
        clone.shot_ticks = self.shot_ticks
        clone.shot_points = self.shot_points
        clone.shot_hits = self.shot_hits
        return clone

    def _save(self) -> PegsState:
        return PegsState.of(
            self,
            balls=[saving.save_ball(ball, self.stage) for ball in self.balls],
            forces=saving.save_forces(self.forces, self.stage),
            **saving.save_board(self.board),
        )

    def _load(self, state: dict[str, Any]) -> None:
        saved = PegsState.checked(state)
        if len(saved.balls) > _MAX_BALLS:
            raise ValueError(f"the snapshot has more than {_MAX_BALLS} balls in play")
        saved.load_into(self)
        self._use_board(saving.load_board(saved, self.stage))
        self.forces = saving.load_forces(saved.forces, self.stage)
        for ball in saved.balls:
            self._put_in_play(saving.load_ball(ball, self.stage))

    def _use_board(self, board: Board) -> None:
        self.board, self.world = board, board.world


def _checked(amount: SupportsIndex) -> int:
    number = whole(amount)
    if abs(number) > _MAX_AMOUNT:
        raise ValueError(f"{number} is too many")
    return number


def start_pegs(stage: Stage, seed: int) -> Pegs:
    rng, blue = Random(seed), stage.may_turn_green.copy()
    green = [blue.pop(rng.below(len(blue))) for _ in range(min(_GREEN_PEGS, len(blue)))]
    game = Pegs(new_board(stage, green), green, seed)
    game.rng = rng
    return game
