"""Which pegs a shot can reach."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from dotcade.engine.geometry.points import Point, cos_sin_of_turns
from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.world import World
from dotcade.games.pegs.stuck import StuckTimer

_SHOTS: Final = 73  # Two and a half degrees apart.
_TICKS_APART: Final = 97  # So that they meet a board that moves at many of its moments.
_LONGEST: Final = 300


def reachable(world: World, pegs: list[int], fired: Ball, floor: float) -> list[int]:
    """Those of `pegs` that a fan of shots passes through, in a world with only what never goes.

    `fired` is a ball that leaves the cannon straight down.
    """
    missed = vec[u8]([0] * len(world.solid))
    for peg in pegs:
        missed[peg] = 1
    for shot in range(_SHOTS):
        cos, sin = cos_sin_of_turns((shot / (_SHOTS - 1) - 0.5) / 2)
        ball = fired.copy()
        ball.vx, ball.vy = fired.vy * sin, fired.vy * cos
        world.balls, world.steps = [], shot * _TICKS_APART
        if world.is_free(ball.x, ball.y, ball.radius):
            world.balls.append(ball)
            _fly(world, ball, missed, floor)
    return [peg for peg in pegs if not missed[peg]]


def _fly(world: World, ball: Ball, missed: vec[u8], floor: float) -> None:
    stuck = StuckTimer(ball.x, ball.y)
    for _ in range(_LONGEST):
        start, time, step = (ball.x, ball.y), 0.0, world.steps
        world.step()
        for contact in world.contacts:
            _pass(world, ball, missed, step, start, time, (contact.x, contact.y), contact.time)
            start, time = (contact.x, contact.y), contact.time
        _pass(world, ball, missed, step, start, time, (ball.x, ball.y), 1.0)
        if ball.y >= floor or stuck.tick(ball):
            return


def _pass(
    world: World,
    ball: Ball,
    missed: vec[u8],
    step: i64,
    start: Point,
    since: float,
    end: Point,
    until: float,
) -> None:
    """Strike off each peg on one straight piece of a ball's path."""
    span = until - since
    while span > 0:
        dx, dy = (end[0] - start[0]) / span, (end[1] - start[1]) / span
        probe = ball.probe(start[0], start[1], dx, dy, span)
        probe.since = since
        world.grid.sweep(probe, missed, step)
        if probe.hit == NO_BODY:
            return
        missed[probe.hit] = 0
