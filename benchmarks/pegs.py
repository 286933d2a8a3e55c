"""Whole shots through `preview` and through pymunk, on the same boards."""

import math
from collections.abc import Iterator

import pymunk

import dotcade
from benchmarks.levels import moving_board, scattered_board
from benchmarks.measure import Row, at_most, rate, seconds_for
from dotcade.engine.physics.colliders import Circle
from dotcade.games.pegs.shapes import moving_bodies
from dotcade.levels.board import BoardLevel, Peg

ANGLES = range(-8000, 8001, 250)


def rows() -> Iterator[Row]:
    moving = [moving_board(100, "slide"), moving_board(100, "orbit")]
    moving += [moving_board(100, "spin", "rectangle"), moving_board(1000, "slide")]
    for level, goal in [
        *((scattered_board(count), 30) for count in (100, 1000)),
        *((level, 10) for level in moving),
    ]:
        ours = rate(_our_shots(level, "original"))
        # pymunk does not sweep. At three steps a tick, a ball moves under its radius a step.
        for steps, target in ((3, goal), (1, None)):
            theirs = rate(_pymunk_shots(level, steps))
            yield Row(
                f"Pegs, {level.name}: simulated seconds; pymunk at {60 * steps} Hz",
                f"{ours:,.0f} /s",
                f"pymunk {theirs:,.0f} /s",
                f"{ours / theirs:.1f} ×",
                f"{target} × pymunk" if target else "",
                ours >= target * theirs if target else None,
            )
        yield Row("The same in Arcade mode", f"{rate(_our_shots(level, 'arcade')):,.0f} /s")
    for count in (500, 2000, 5000):
        for words, gap in (("side by side", 10), ("stacked", 0)):
            game = dotcade.new_game("pegs", _kabooms(count, gap))
            assert len(game.preview(0).pegs) == count
            took = seconds_for(lambda game=game: game.preview(0))
            yield at_most(f"Pegs, one shot into {count:,} kabooms, {words}", took * 1000, "ms")


def _kabooms(count: int, gap: int) -> BoardLevel:
    places = [(500 + gap * (n % 98 - 49), 270 + gap * (n // 98)) for n in range(count)]
    pegs = [Peg(kind="orange", x=x, y=y, radius=4, powers=("kaboom",)) for x, y in places]
    return BoardLevel(format=1, game="pegs", name="Kabooms", pegs=tuple(pegs))


def _our_shots(level, mode):
    game = dotcade.new_game("pegs", level, mode=mode)
    return lambda: sum(game.preview(angle).ticks for angle in ANGLES) / 60


def _pymunk_pegs(space, level):
    """A kinematic body for each motion. It keeps its first velocity, so Python need not steer."""
    bodies, shapes = {None: space.static_body}, []
    for body in moving_bodies(level.pegs):
        motion = body.motion
        if motion not in bodies:
            carrier = bodies[motion] = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
            carrier.position = motion.pivot() if motion.turn_rate else (body.x, body.y)
            carrier.angular_velocity = 60 * motion.turn_rate
            carrier.velocity = [60 * part for part in motion.velocity(0, *carrier.position)]
            space.add(carrier)
        carrier = bodies[motion]
        if isinstance(body, Circle):
            shapes.append(pymunk.Circle(carrier, 12, carrier.world_to_local((body.x, body.y))))
        else:
            shapes.append(pymunk.Poly(carrier, [*map(carrier.world_to_local, body.corners)]))
    return shapes, {each: each.position for motion, each in bodies.items() if motion}


def _pymunk_shots(level, steps):
    """The flight alone, with no lighting or scoring: less than Dotcade does."""
    space = pymunk.Space()
    space.gravity = (0, 900)
    width, height, fixed = level.width, level.height, space.static_body
    walls = [((0, height), (0, 0)), ((0, 0), (width, 0)), ((width, 0), (width, height))]
    ball = pymunk.Body(1, math.inf)
    shapes = [pymunk.Segment(fixed, *ends, 1) for ends in walls]
    pegs, homes = _pymunk_pegs(space, level)
    shapes += pegs
    for shape in shapes:  # Only the ball collides.
        shape.filter = pymunk.ShapeFilter(group=1)
    shapes.append(pymunk.Circle(ball, 9))
    for shape in shapes:
        shape.elasticity = math.sqrt(0.8)
    space.add(ball, *shapes)

    tick = [1 / 60 / steps] * steps

    def shots() -> float:
        ticks = 0
        for angle in ANGLES:
            for body, home in homes.items():
                body.position, body.angle = home, 0
            turn = math.radians(angle / 100)
            ball.position, ball.velocity = (
                (width / 2, 40),
                (700 * math.sin(turn), 700 * math.cos(turn)),
            )
            for _ in range(3600):
                for seconds in tick:
                    space.step(seconds)
                ticks += 1
                if ball.position.y > height:
                    break
        return ticks / 60

    return shots
