"""Curved and moving bodies, against closed forms and pymunk."""

import math
from itertools import pairwise

import pymunk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotcade.engine.geometry.points import cos_sin_of_turns
from dotcade.engine.physics.arc import Arc
from dotcade.engine.physics.ball import NO_BODY
from dotcade.engine.physics.colliders import Circle, Rectangle, Wall
from dotcade.engine.physics.forces import Uniform
from dotcade.engine.physics.group import top_speed
from dotcade.engine.physics.overlap import overlap
from dotcade.games.pegs.shapes import body_at, moving_bodies
from tests.boards import arc, box, bricks, lively_pegs, moved, orbit, peg, slide, spin
from tests.engine.test_physics import run, state, world_of

GRAVITY = [Uniform(0, 900)]
WALLS = [Wall(0, 0, 1, 0), Wall(0, 0, 0, 1), Wall(1000, 0, -1, 0)]


def bodies_of(*pegs):
    return moving_bodies(pegs)


def energy(ball):
    return (ball.vx**2 + ball.vy**2) / 2 - 900 * ball.y


@given(st.floats(-900, 1e5))
def test_the_series_is_the_sine_and_the_cosine(turns):
    angle = math.tau * math.remainder(turns, 1)
    assert cos_sin_of_turns(turns) == pytest.approx((math.cos(angle), math.sin(angle)), abs=1e-12)


@pytest.mark.parametrize(
    ("motion", "expected"),
    [
        (slide(50, -20, 4), (650, 380, 10)),
        (slide(50, -20, 4, reverse=True), (550, 420, 10)),
        (slide(50, -20, 4, phase=0.25), (600, 400, 10)),
        (orbit(500, 400, 4), (500, 500, 100)),
        (orbit(500, 400, 4, reverse=True), (500, 300, 280)),
        (orbit(500, 400, 4, upright=True), (500, 500, 10)),
        (orbit(500, 400, 4, swing=30), (500 + 50 * math.sqrt(3), 450, 40)),
        (spin(4), (600, 400, 100)),
        (spin(4, swing=45, phase=0.5), (600, 400, 325)),
    ],
)
def test_where_a_peg_is_after_a_quarter_of_its_cycle_and_many_cycles_later(motion, expected):
    (body,) = bodies_of(moved(box("blue", 600, 400, 40, 10, 10), motion))
    for tick in (60, 60 + 240 * 10**5):
        there = body_at(body, tick)
        assert (there.x, there.y, there.angle) == pytest.approx(expected, abs=1e-6)


@given(st.integers(0, 10**6), st.floats(0, 5000))
def test_a_body_keeps_within_its_range_and_its_top_speed(seed, time):
    for body in bodies_of(*lively_pegs(seed, 12)):
        if body.motion is not None:
            left, top, right, bottom = body.motion.range_of(body.bounds())
            for x, y in body_at(body, time).rim():
                assert left - 1e-6 <= x <= right + 1e-6
                assert top - 1e-6 <= y <= bottom + 1e-6
                speed = math.hypot(*body.motion.velocity(time, x, y))
                assert speed <= top_speed(body, body.motion) * 1.001 + 1e-6


def test_an_arc_is_as_far_from_a_point_as_the_nearest_of_its_faces_and_ends():
    quarter = Arc(0, 0, 100, 20, 90, 45)  # From straight up to the right.
    assert quarter.bounds() == pytest.approx((0, -110, 110, 0))
    for point, expected in {
        (30, -40): (40, -0.6, 0.8),
        (90, -120): (40, 0.6, -0.8),
        (-7, -100): (7, -1, 0),
        (113, 4): (5, 0.6, 0.8),
        (2, -100): (-2, -1, 0),
    }.items():
        assert quarter.separation(*point) == pytest.approx(expected)
    assert overlap(quarter, Arc(0, 0, 100, 20, 90, 135)) == pytest.approx(0, abs=1e-9)
    assert overlap(quarter, Rectangle(100, 2, 10, 10)) == pytest.approx(3)


def in_pymunk(shapes_of, move, start, seconds):
    space = pymunk.Space()
    other, ball = pymunk.Body(body_type=pymunk.Body.KINEMATIC), pymunk.Body(1, math.inf)
    other.position, ball.position, ball.velocity = (500, 400), start[:2], start[2:]
    shapes, circle = shapes_of(other), pymunk.Circle(ball, 9)
    circle.elasticity = 1
    for shape in shapes:
        shape.elasticity = 0.8
    space.add(other, ball, circle, *shapes)
    for step in range(round(seconds * 20_000)):
        other.velocity, other.angular_velocity = move((step + 0.5) / 20_000)
        space.step(1 / 20_000)
    return (*ball.position, *ball.velocity)


def half_ring(start):
    """Of radius 150 about a body, in segments so short that they are as good as a curve."""
    turns = [math.radians(start + step / 8) for step in range(180 * 8 + 1)]
    points = [(150 * math.sin(turn), -150 * math.cos(turn)) for turn in turns]

    def segments(body):
        made = [pymunk.Segment(body, *ends, 10) for ends in pairwise(points[1:-1])]
        for number, segment in enumerate(made):  # Or the ball would catch on their ends.
            segment.set_neighbors(points[number], points[number + 3])
        return made

    return segments


def plank(body):
    return [pymunk.Poly.create_box(body, (240, 16))]


def to_and_fro(time):
    return (60 * math.pi * math.cos(math.pi * time), -90 * math.pi * math.cos(math.pi * time)), 0


SURFACES = {
    "a hollow": ([arc("block", 500, 400, 150, 180, 180)], half_ring(90), lambda t: ((0, 0), 0)),
    "a dome": ([arc("block", 500, 400, 150, 0, 180)], half_ring(-90), lambda t: ((0, 0), 0)),
    "a hollow that slides": (
        bricks("block", 500, 400, 150, 90, 270, 9, motion=slide(60, -90, 2)),
        half_ring(90),
        to_and_fro,
    ),
    "a peg that slides": (
        [peg("block", 500, 400, radius=110, motion=slide(60, -90, 2))],
        lambda body: [pymunk.Circle(body, 110)],
        to_and_fro,
    ),
    "a plank that spins": (
        [moved(box("block", 500, 400, 240, 16), spin(4))],
        plank,
        lambda time: ((0, 0), math.tau / 4),
    ),
    "a peg in orbit": (
        [peg("block", 510, 400, radius=90, motion=orbit(500, 400, 1))],
        lambda body: [pymunk.Circle(body, 90, (10, 0))],
        lambda time: ((0, 0), math.tau),
    ),
}


@pytest.mark.parametrize("offset", [-55, -20, 15, 50])
@pytest.mark.parametrize("surface", SURFACES)
def test_a_single_bounce_agrees_with_pymunk(surface, offset):
    pegs, shapes_of, move = SURFACES[surface]
    start = (500 + offset, 400 if "hollow" in surface else 200, 30, 500)
    world = world_of(bodies_of(*pegs), start)
    while not run(world, 1):
        assert world.steps < 60
    assert not run(world, 3)
    expected = in_pymunk(shapes_of, move, start, world.steps / 60)
    assert state(world.balls[0]) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize("speed", [0, 300, 900])
def test_a_ball_slides_along_bricks_as_it_does_along_one_arc_and_touches_each(speed):
    start = (500 - 231, 300, 0, speed)
    worlds = [
        world_of(bodies_of(*bricks("blue", 500, 300, 250, 90, 270, count)), start, forces=GRAVITY)
        for count in (1, 20)
    ]
    touched = set()
    while worlds[0].balls[0].x < 690:
        assert worlds[0].steps < 200
        for world in worlds:
            world.step()
        touched |= {contact.body for contact in worlds[1].contacts}
        ball = worlds[1].balls[0]
        assert state(ball) == pytest.approx(state(worlds[0].balls[0]), abs=1e-6)
        assert math.dist((ball.x, ball.y), (500, 300)) == pytest.approx(231, abs=0.1)
    assert touched >= set(range(4, 20))
    lossless = math.sqrt(speed**2 + 2 * 900 * (ball.y - 300))
    assert 0.85 * lossless < math.hypot(ball.vx, ball.vy) <= lossless


def test_the_outside_of_bricks_has_no_seam_either():
    worlds = [
        world_of(
            bodies_of(*bricks("blue", 500, 600, 250, -90, 90, count)),
            (503, 331, 40, 0),
            forces=GRAVITY,
        )
        for count in (1, 30)
    ]
    assert len({contact.body for contact in run(worlds[1], 90)}) > 5
    run(worlds[0], 90)
    assert state(worlds[1].balls[0]) == pytest.approx(state(worlds[0].balls[0]), abs=1e-6)


@given(st.integers(0, 10**6), st.sampled_from([0, 0.8, 1]), st.sampled_from([100, 900, 20_000]))
def test_still_arcs_add_no_energy(seed, bounce, speed):
    bodies = bodies_of(*(moved(each, None) for each in lively_pegs(seed) if each.shape == "arc"))
    start = (500, 40, speed * math.sin(seed), speed * math.cos(seed))
    world = world_of([*bodies, *WALLS, Wall(0, 800, 0, -1)], start, forces=GRAVITY, bounce=bounce)
    before = energy(world.balls[0])
    for _ in range(200):
        world.step()
        assert energy(world.balls[0]) <= before + 1e-9 * (abs(before) + 1e6)
        before = energy(world.balls[0])


def legs(world, ball, start):
    """The straight pieces of the last step's path, each from one time and place to the next."""
    turns = [(c.time, c.x, c.y) for c in world.contacts if c.ball is ball]
    return pairwise([(0, *start), *turns, (1, ball.x, ball.y)])


def deepest(body, step, start, end, radius=9):
    """The least room for the ball's centre along a leg, in strides that can miss no body."""
    length, share, least = math.dist(start[1:], end[1:]) + 25 * (end[0] - start[0]), 0, math.inf
    while share < 1 and length:
        time, x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        gap = body.separation_at(step + time, x, y)[0]
        least, share = min(least, gap), share + max(gap - radius / 2, 1) / length
    return least


@given(st.integers(0, 10**6), st.sampled_from([0, 0.8, 1]), st.sampled_from([100, 700, 20_000]))
def test_no_ball_passes_through_anything_or_ends_a_step_inside_it(seed, bounce, speed):
    bodies = [*bodies_of(*lively_pegs(seed)), *WALLS]
    start = (500, 40, speed * math.sin(seed) / 2, speed)
    world = world_of(bodies, start, forces=GRAVITY, bounce=bounce)
    (ball,) = world.balls
    while world.steps < 200 and ball.y < 900:
        step, before = world.steps, (ball.x, ball.y)
        world.step()
        assert min(body.separation_at(step + 1, ball.x, ball.y)[0] for body in bodies) > 9 - 1e-5
        if all(contact.body != NO_BODY for contact in world.contacts):  # It was not squeezed out.
            for leg in legs(world, ball, before):
                assert min(deepest(body, step, *leg) for body in bodies) > 8


@given(st.integers(0, 10**6))
def test_balls_end_no_step_inside_one_another_on_a_board_that_moves(seed):
    bodies = [*bodies_of(*lively_pegs(seed)), *WALLS, Wall(0, 800, 0, -1)]
    world = world_of(bodies, *[(x, 40, seed % 300, 600) for x in (480, 500, 520)], forces=GRAVITY)
    for step in range(1, 150):
        world.step()
        for number, ball in enumerate(world.balls):
            assert world.grid.clearance(world.solid, step, ball.x, ball.y)[0] > 9 - 1e-5
            for other in world.balls[:number]:
                assert math.dist((ball.x, ball.y), (other.x, other.y)) > 18 - 1e-5


@pytest.mark.parametrize("speed", [0, 700, 90_000])
@pytest.mark.parametrize("motion", [orbit(520, 400, 1), slide(200, 100, 1)])
def test_a_thin_cage_that_moves_fast_keeps_its_ball(motion, speed):
    cage = bodies_of(*bricks("block", 500, 400, 80, 0, 360, 7, thickness=0.1, motion=motion))
    world = world_of(cage, (500, 400, speed, speed / 3), forces=GRAVITY)
    for step in range(1, 300):
        world.step()
        there = body_at(cage[0], step)
        assert math.dist(state(world.balls[0])[:2], (there.centre_x, there.centre_y)) < 71


def test_a_lift_carries_a_ball_at_its_own_speed():
    lift = bodies_of(moved(box("block", 500, 400, 200, 20), slide(0, -100, 4, phase=0.75)))
    world = world_of(lift, (500, 481, 0, 0), forces=GRAVITY, bounce=0)
    run(world, 60)
    assert state(world.balls[0])[1::2] == pytest.approx((381, -100 * math.tau / 4), abs=0.2)


@pytest.mark.parametrize("seconds", [1, 8])
@pytest.mark.parametrize("thickness", [0.1, 40])
def test_a_ball_in_a_press_comes_out_at_the_nearer_side(seconds, thickness):
    press = moved(box("block", 500, 300, 200, thickness), slide(0, 200, seconds))
    bodies = [*bodies_of(press), Rectangle(500, 420, 2000, 0.1)]
    world = world_of(bodies, (560, 410, 0, 0), forces=GRAVITY, bounce=0)
    run(world, 15 * seconds)
    ball = world.balls[0]
    assert (ball.x > 608, ball.y < 411) == (True, True)


def test_a_ball_follows_a_crack_that_curves():
    bowl = arc("block", 500, 300, 200, 180, 120, thickness=2)
    pestle = arc("block", 500, 250, 196, 180, 120, thickness=2, motion=slide(0, 50, 4))
    world = world_of(bodies_of(bowl, pestle), (510, 489, 0, 0), forces=GRAVITY, bounce=0)
    while all(contact.body != NO_BODY for contact in run(world, 1)) or world.balls[0].x < 660:
        assert 150 < math.dist(state(world.balls[0])[:2], (500, 300)) < 199
        assert world.steps < 60


def test_a_ball_that_is_crushed_in_a_closed_box_comes_out_through_its_side():
    press = moved(box("block", 500, 300, 200, 100), slide(0, 100, 4))
    sides = [Rectangle(x, 400, 10, 400) for x in (440, 560)]
    bodies = [*bodies_of(press), *sides, Rectangle(500, 425, 200, 10), Circle(0, 0, 1)]
    world = world_of(bodies, (500, 410, 0, 0), forces=GRAVITY, bounce=0)
    run(world, 60)
    assert world.balls[0].y > 439
