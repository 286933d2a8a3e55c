"""A shot of Pegs, from the cannon to its end, tick by tick."""

import math
from typing import Final, cast

from mypy_extensions import i64

from dotcade.engine.game import LOST, PLAYING, TICKS_PER_SECOND, WON, Game
from dotcade.engine.geometry.points import cos_sin
from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.world import Contact
from dotcade.games.pegs.ball import BallEntity
from dotcade.games.pegs.board import Board
from dotcade.games.pegs.components import Lights, Powers
from dotcade.games.pegs.entities import StaticEntity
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
from dotcade.games.pegs.stage import CANNON_Y

WIDEST: Final = 9000  # Hundredths of a degree from straight down.
LONGEST_SHOT: Final = 60 * TICKS_PER_SECOND
MAX_BALLS: Final = 32  # In play at once. Past this, none is added.
_MAX_CHAIN: Final = 100_000  # Far more than there are pegs.
_KNOCK_SPEED: Final = 60.0  # Any gentler contact is rolling, and no event.


class PegsLoop(Game):
    def __init__(self, board: Board, turned_green: list[int], seats: i64, seed: int) -> None:
        stage = board.stage
        super().__init__(stage.setup, seats, seats, seed)
        self.stage = stage
        self.board = board
        self.world = board.world
        self.turned_green = turned_green
        self.balls: list[BallEntity] = []  # In play, in the order of the world's bodies.
        self.forces = stage.forces  # What a new ball is given.
        self.turn: i64 = 0  # The seat that has the cannon.
        self.balls_left = stage.balls  # That seat's.
        self.angle: i64 = 0  # Of the latest shot.
        self.shot_ticks: i64 = 0
        self.shot_points: i64 = 0
        self.shot_hits: i64 = 0
        # Lit, and yet to act.
        self._pending: list[tuple[StaticEntity, BallEntity, Powers]] | None = None
        self._using_powers = False
        self._hits: list[int] | None = None

    @property
    def ready(self) -> bool:
        return self.outcome == PLAYING and not self.balls

    @property
    def orange_left(self) -> i64:
        return self.board.orange_left

    # Commands

    def command_range(self, seat: i64) -> tuple[i64, i64]:
        return -WIDEST, WIDEST

    def is_choosing(self, seat: i64) -> bool:
        return self.ready and seat == self.turn

    def is_waiting_to_start(self) -> bool:
        return self.ready and self.shot_ticks == 0

    def apply_command(self, seat: i64, command: i64) -> None:
        if self.is_choosing(seat):
            self._fire(command)

    def launch(self, command: i64) -> tuple[float, float, float, float]:
        """The place and velocity with which a shot begins."""
        cos, sin = cos_sin(float(command) / 100)
        speed = self.stage.launch_speed
        return self.stage.width / 2, CANNON_Y, speed * sin, speed * cos

    def _fire(self, command: i64) -> None:
        self.balls_left -= 1
        self.angle = command
        self.shot_ticks = self.shot_points = self.shot_hits = 0
        self.tick += 1  # What happens now belongs to the tick about to be played.
        if not self.silent:
            self.emit(ShotFired(self.tick, command))
        x, y, vx, vy = self.launch(command)
        ball = self.add_ball(x, y, vx, vy)
        if ball is not None:
            for power in self.stage.every_power:
                power.fired(self, ball)
        self.tick -= 1
        if ball is None:
            self._end_shot()

    def advance(self, ticks: i64) -> None:
        end = self.tick + ticks
        self._fly_until(end)
        if self.outcome == PLAYING:
            self.tick = self.world.steps = end

    def advance_to_choice(self, ticks: i64) -> None:
        if self.balls:
            self._fly_until(self.tick + ticks)
        else:
            self.advance(min(1, ticks))

    def _fly_until(self, tick: i64) -> None:
        while self.tick < tick and self.balls:
            self._play_tick()

    def act(self, action: i64) -> None:
        seat, before = self.turn, self.orange_left
        self.apply_command(seat, self.command_for(action))
        self.finish_shot()
        if self.report is not None:
            self.report.add_progress(seat, before - self.orange_left)

    def command_for(self, action: i64) -> i64:
        """Actions are half-degrees from the far left."""
        return action * 50 - WIDEST

    def finish_shot(self) -> None:
        while self.balls:
            self._play_tick()

    def add_ball(self, x: float, y: float, vx: float, vy: float) -> BallEntity | None:
        """Put a ball in play at the nearest free spot, if there is one."""
        if len(self.balls) >= MAX_BALLS:
            return None
        radius = self.stage.ball_radius
        spot = free_spot(self.world, x, y, radius, self.stage.width)
        if spot is None:
            return None
        ball = BallEntity(self.stage, Ball(spot[0], spot[1], vx, vy, radius, self.forces))
        self._put_in_play(ball)
        return ball

    # A tick

    def _play_tick(self) -> None:
        self.tick += 1
        self.shot_ticks += 1
        self.world.step()
        if self.world.contacts:
            for contact in self.world.contacts:
                self._touch(self._ball_with(contact.ball), contact)
            self._use_powers()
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

    def _touch(self, ball: BallEntity, contact: Contact) -> bool:
        """Says whether that lit a peg."""
        ball.stuck.reach(contact.y, ball.body.radius)
        lit = contact.body != NO_BODY and self._light(contact.body, ball)
        if not lit and contact.speed > _KNOCK_SPEED and not self.silent and not contact.slides:
            self.emit(Bounced(self.tick, int(contact.x), int(contact.y)))
        return lit

    def _light(self, peg: i64, ball: BallEntity) -> bool:
        if peg >= self.stage.pegs or self.board.lit[peg]:
            return False
        components = self.board.components(peg)
        lights = components.get(Lights)
        if lights is None:
            return False
        points = self._pay_for(cast("Lights", lights).points)
        self.board.mark_lit(peg, components)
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

    def _pay_for(self, points: i64) -> i64:
        """Score a peg that has these points, and say what it came to."""
        self._add_points(points)
        return points

    def _add_points(self, points: i64) -> None:
        self.points[self.turn] += points
        self.shot_points += points

    def _drop(self, ball: BallEntity) -> None:
        stage, body = self.stage, ball.body
        if body.vy > 0:  # Back to where it crossed the bottom, which a fast ball is far past.
            body.x -= body.vx * min(1 / TICKS_PER_SECOND, (body.y - stage.height) / body.vy)
            body.x = max(body.radius, min(stage.width - body.radius, body.x))
        caught = self._land(body)
        self._remove_lit()
        for power in stage.every_power:
            power.dropped(self, ball, caught)

    def _land(self, body: Ball) -> bool:
        """Says whether it is caught."""
        reach = self.board.bucket_width() / 2
        caught = reach > 0 and math.fabs(body.x - self.board.bucket_x(float(self.tick))) < reach
        self.balls_left += i64(caught)
        if not self.silent:
            x = int(body.x)
            self.emit(BallCaught(self.tick, x) if caught else BallDropped(self.tick, x))
        return caught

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
        self._judge()

    def _judge(self) -> None:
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
