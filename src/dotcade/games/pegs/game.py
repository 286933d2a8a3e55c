"""The rules of Pegs."""

import math
from typing import Any, Final, NamedTuple, SupportsIndex, cast

import msgspec
from mypy_extensions import i64

from dotcade.engine.events import Event
from dotcade.engine.game import LOST, PLAYING, TICKS_PER_SECOND, WON, Game, whole
from dotcade.engine.geometry.points import cos_sin
from dotcade.engine.physics.world import World
from dotcade.games.pegs import events
from dotcade.games.pegs.ball import PlayBall, load_ball
from dotcade.games.pegs.components import Lights, Look, MustBeCleared, Powers, entity_of
from dotcade.games.pegs.room import free_spot
from dotcade.games.pegs.stage import CANNON_Y, Stage
from dotcade.games.pegs.state import PegsState
from dotcade.games.pegs.unlit import UnlitPegs

WIDEST: Final = 9000  # Hundredths of a degree from straight down.
LONGEST_SHOT: Final = 60 * TICKS_PER_SECOND
_MAX_BALLS: Final = 32  # In play at once. Past this, multiball adds none.
_GREEN_PEGS: Final = 2
_KNOCK_SPEED: Final = 60.0  # Any gentler contact is rolling, and no event.

_FIRED: Final = 0
_LIT: Final = 1
_POWER: Final = 2
_BOUNCED: Final = 3
_REMOVED: Final = 4
_DROPPED: Final = 5
_CAUGHT: Final = 6
_RETURNED: Final = 7
_BALL_LOST: Final = 8
_SHOT_ENDED: Final = 9


class Shot(NamedTuple):
    """What a shot does."""

    score: int
    pegs: list[int]  # In the order lit.
    ticks: int
    orange: int  # How many of those were orange.
    caught: int  # Balls that the bucket gave back.


class PegView(NamedTuple):
    id: int
    kind: str
    x: float
    y: float
    lit: bool


class Pegs(Game):
    def __init__(self, stage: Stage, seed: int) -> None:
        super().__init__(stage.setup, 1, 1, seed)
        self.stage = stage
        self.entities = stage.entities
        self.world = World(stage.grid, stage.forces, stage.bounce, 1 / TICKS_PER_SECOND)
        self.lit = bytearray(int(stage.pegs))  # Stays 1 once a peg is removed.
        self.glowing: list[int] = []  # Lit and still on the board, in the order hit.
        self.turned_green: list[int] = []
        self.balls_left = stage.balls
        self.orange_left = stage.orange
        self.guided_shots: i64 = 0
        self.angle: i64 = 0  # Of the latest shot.
        self.shot_ticks: i64 = 0
        self.shot_points: i64 = 0
        self.shot_hits: i64 = 0
        self._primed: list[tuple[int, PlayBall]] = []  # Pegs whose powers have yet to fire.
        self._hits: list[int] | None = None
        self._unlit: UnlitPegs | None = None

    def deal_green_pegs(self) -> None:
        blue = self.stage.may_turn_green.copy()
        picks = min(_GREEN_PEGS, len(blue))
        self._turn_green([blue.pop(self.rng.below(len(blue))) for _ in range(picks)])

    def _turn_green(self, pegs: list[int]) -> None:
        self.turned_green = pegs
        self.entities = self.stage.entities.copy() if pegs else self.stage.entities
        for peg in pegs:
            self.entities[peg] = entity_of(
                self.stage.level.pegs[peg], "power", self.stage.green_power
            )

    @property
    def balls(self) -> list[PlayBall]:
        return cast("list[PlayBall]", self.world.balls)

    @property
    def ready(self) -> bool:
        return self.outcome == PLAYING and not self.world.balls

    def progress(self) -> float:
        return 1 - float(self.orange_left) / float(self.stage.orange)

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
        if self.guided_shots:
            self.guided_shots -= 1
        self.angle = command
        self.shot_ticks = self.shot_points = self.shot_hits = 0
        self.tick += 1  # The event belongs to the tick about to be played.
        self._emit(_FIRED, command, 0, 0)
        self.tick -= 1
        cos, sin = cos_sin(float(command) / 100)
        speed = self.stage.launch_speed
        if not self.add_ball(self.stage.width / 2, CANNON_Y, speed * sin, speed * cos):
            self._end_shot()

    def advance(self, ticks: i64) -> None:
        end = self.tick + ticks
        while self.tick < end and self.world.balls:
            self._play_tick()
        if self.outcome == PLAYING:
            self.tick = end

    def act(self, action: i64) -> None:
        """Actions are half-degrees from the far left."""
        self.apply_command(0, action * 50 - WIDEST)
        self.finish_shot()

    def pegs_left(self) -> list[PegView]:
        """Those on the board, more cheaply than by `describe()`."""
        looks = [(n, e[Look]) for n, e in enumerate(self.entities) if self.world.solid[n]]
        return [PegView(n, look.kind, look.x, look.y, self.lit[n] == 1) for n, look in looks]

    def finish_shot(self) -> None:
        while self.world.balls:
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

    def light(self, peg: i64, ball: PlayBall) -> bool:
        """Light a peg, unless it is lit already or never lights."""
        if self.lit[peg]:
            return False
        entity = self.entities[peg]
        lights = entity.get(Lights)
        if lights is None:
            return False
        self.lit[peg] = 1
        self.glowing.append(peg)
        self._add_points(lights.points)
        self.shot_hits += 1
        ball.ticks_without_progress = 0
        if entity.has(MustBeCleared):
            self.orange_left -= 1
        if entity.has(Powers):
            self._primed.append((peg, ball))
        if self._hits is not None:
            self._hits.append(peg)
        self._emit(_LIT, peg, lights.points, self.shot_hits)
        return True

    def unlit_within(self, x: float, y: float, radius: float) -> list[int]:
        """The pegs whose centres are that near, and that could yet be lit. The nearest first."""
        unlit = self._unlit
        if unlit is None:
            unlit = self._unlit = UnlitPegs(self.stage.centres)
        return unlit.within(x, y, radius, self.lit)

    def score(self, points: SupportsIndex) -> None:
        self._add_points(whole(points))

    def _add_points(self, points: i64) -> None:
        self.points[0] += points
        self.shot_points += points

    def add_ball(self, x: float, y: float, vx: float, vy: float) -> bool:
        """Put a ball in play at the nearest free spot, if there is one."""
        if len(self.world.balls) >= _MAX_BALLS:
            return False
        radius = self.stage.ball_radius
        spot = free_spot(self.world, x, y, radius, self.stage.width)
        if spot is None:
            return False
        self.world.balls.append(PlayBall(spot[0], spot[1], vx, vy, radius))
        return True

    # A tick

    def _play_tick(self) -> None:
        world = self.world
        self.tick += 1
        self.shot_ticks += 1
        world.step()
        if world.contacts:
            self._judge_contacts()
        at: i64 = 0
        while at < len(world.balls):
            ball = self.balls[at]
            stuck = ball.watch()
            if ball.y >= self.stage.height:
                world.balls.pop(at)
                self._drop(ball)
            elif self.shot_ticks >= LONGEST_SHOT or (stuck and not self.glowing):
                world.balls.pop(at)
                self._emit(_BALL_LOST, i64(ball.x), i64(ball.y), 0)
            else:
                at += 1
                if stuck:
                    self._remove_lit()
        if not world.balls:
            self._end_shot()

    def _judge_contacts(self) -> None:
        for contact in self.world.contacts:
            ball = contact.ball
            assert isinstance(ball, PlayBall)
            ball.reach(contact.y)
            lit = 0 <= contact.body < self.stage.pegs and self.light(contact.body, ball)
            if not lit and contact.speed > _KNOCK_SPEED:
                self._emit(_BOUNCED, i64(contact.x), i64(contact.y), 0)
        # A queue, as a chain of blasts can be thousands long.
        for peg, lighter in self._primed:
            for name in self.entities[peg][Powers].names:
                self._emit(_POWER, peg, self.stage.power_names.index(name), 0)
                self.stage.powers[name](self, lighter, peg)
        if self._primed:
            self._primed = []

    def _drop(self, ball: PlayBall) -> None:
        stage = self.stage
        if ball.vy > 0:  # Back to where it crossed the bottom, which a fast ball is far past.
            ball.x -= ball.vx * min(1 / TICKS_PER_SECOND, (ball.y - stage.height) / ball.vy)
            ball.x = max(ball.radius, min(stage.width - ball.radius, ball.x))
        caught = math.fabs(ball.x - stage.bucket_x(float(self.tick))) < stage.bucket_width / 2
        self.balls_left += i64(caught)
        self._emit(_CAUGHT if caught else _DROPPED, i64(ball.x), 0, 0)
        self._remove_lit()
        if ball.returns:
            speed = math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy)
            share = stage.launch_speed / speed if speed > stage.launch_speed else 1.0
            if self.add_ball(ball.x, stage.ball_radius, ball.vx * share, ball.vy * share):
                self.balls[-1].returns = ball.returns - 1
                self._emit(_RETURNED, i64(self.world.balls[-1].x), 0, 0)

    def _remove_lit(self) -> None:
        if not self.glowing:
            return
        for peg in self.glowing:
            self.world.solid[peg] = 0
            self._emit(_REMOVED, peg, 0, 0)
        self.glowing = []
        for ball in self.balls:  # Whatever held them may have gone.
            ball.ticks_in_box = ball.ticks_without_progress = 0

    def _end_shot(self) -> None:
        self._remove_lit()
        self._emit(_SHOT_ENDED, self.shot_points, 0, 0)
        if self.orange_left == 0:
            self._end(WON)
        elif self.balls_left == 0:
            self._end(LOST)

    # Events and state

    def _event(self, kind: i64, tick: i64, a: i64, b: i64, c: i64) -> Event:
        if kind == _LIT:
            return events.PegLit(tick, a, b, c)
        if kind == _POWER:
            return events.PowerUsed(tick, a, self.stage.power_names[b])
        if kind == _BOUNCED or kind == _BALL_LOST:
            return events.Bounced(tick, a, b) if kind == _BOUNCED else events.BallLost(tick, a, b)
        event: Event = _ONE_FIELD_EVENTS[kind](tick, a)
        return event

    def _describe(self) -> dict[str, Any]:
        stage = self.stage
        return {
            "ready": self.ready,
            "balls_left": self.balls_left,
            "orange_left": self.orange_left,
            "guided_shots": self.guided_shots,
            "bucket_x": stage.bucket_x(float(self.tick)) if stage.bucket_width else None,
            "balls": [{"x": b.x, "y": b.y, "vx": b.vx, "vy": b.vy} for b in self.world.balls],
            "pegs": [peg._asdict() for peg in self.pegs_left()],
        }

    def _clone(self) -> "Pegs":
        clone = Pegs(self.stage, 0)
        clone.entities, clone.turned_green = self.entities, self.turned_green
        clone.world.solid = self.world.solid[:]
        clone.world.balls = [ball.copy() for ball in self.balls]
        clone.lit, clone.glowing = bytearray(self.lit), self.glowing.copy()
        clone.balls_left, clone.orange_left = self.balls_left, self.orange_left
        clone.guided_shots, clone.angle = self.guided_shots, self.angle
        clone.shot_ticks, clone.shot_points = self.shot_ticks, self.shot_points
        clone.shot_hits = self.shot_hits
        return clone

    def _save(self) -> PegsState:
        return PegsState(
            balls_left=self.balls_left,
            guided_shots=self.guided_shots,
            angle=self.angle,
            shot_ticks=self.shot_ticks,
            shot_points=self.shot_points,
            shot_hits=self.shot_hits,
            balls=[ball.save() for ball in self.balls],
            lit=self.glowing,
            removed=[peg for peg in range(int(self.stage.pegs)) if not self.world.solid[peg]],
            turned_green=self.turned_green,
        )

    def _load(self, state: dict[str, Any]) -> None:
        saved = msgspec.convert(state, PegsState)
        named = [*saved.lit, *saved.removed, *saved.turned_green]
        if max(named, default=-1) >= self.stage.pegs or len(saved.balls) > _MAX_BALLS:
            raise ValueError("the snapshot's pegs and balls are not this level's")
        self._turn_green(saved.turned_green)
        self.world.balls = [load_ball(ball, self.stage.ball_radius) for ball in saved.balls]
        self.glowing = saved.lit
        for peg in saved.removed:
            self.world.solid[peg] = 0
        for peg in {*saved.lit, *saved.removed}:
            self.lit[peg] = 1
            self.orange_left -= i64(self.entities[peg].has(MustBeCleared))
        self.balls_left, self.guided_shots = saved.balls_left, saved.guided_shots
        self.angle, self.shot_ticks = saved.angle, saved.shot_ticks
        self.shot_points, self.shot_hits = saved.shot_points, saved.shot_hits


_ONE_FIELD_EVENTS: Final[dict[int, Any]] = {
    _FIRED: events.ShotFired,
    _REMOVED: events.PegRemoved,
    _DROPPED: events.BallDropped,
    _CAUGHT: events.BallCaught,
    _RETURNED: events.BallReturned,
    _SHOT_ENDED: events.ShotEnded,
}


def start_pegs(stage: Stage, seed: int) -> Pegs:
    game = Pegs(stage, seed)
    game.deal_green_pegs()
    return game
