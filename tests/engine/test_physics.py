"""The engine alone, against closed forms and pymunk."""

import math

import pymunk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotcade.engine.physics.ball import NO_BODY, Ball
from dotcade.engine.physics.colliders import Circle, Rectangle, Triangle, Wall
from dotcade.engine.physics.forces import FORCES, Field, Uniform
from dotcade.engine.physics.grid import Grid
from dotcade.engine.physics.overlap import overlap
from dotcade.engine.physics.world import World
from dotcade.games.pegs.shapes import body_of
from tests.boards import random_pegs

SQUARE = [(-40, -40), (40, -40), (40, 40), (-40, 40)]
TRIANGLE = [(0, -40), (50, 40), (-50, 40)]


def world_of(bodies, *balls, forces=(), bounce=0.8):
    grid = Grid(bodies, 1000, 800, 9)
    world = World(grid, grid.all_solid[:], bounce, 1 / 60)
    world.balls += [Ball(*ball, 9, tuple(forces)) for ball in balls]
    return world


def shape_with(corners, angle):
    if corners is None:
        return Circle(500, 400, 40)
    return (
        Rectangle(500, 400, 80, 80, angle)
        if corners is SQUARE
        else Triangle(500, 400, 100, 80, angle)
    )


def run(world, steps):
    contacts = []
    for _ in range(steps):
        world.step()
        contacts += world.contacts
    return contacts


def state(ball):
    return ball.x, ball.y, ball.vx, ball.vy


def test_free_flight_is_on_the_parabola_of_the_summed_forces_even_as_others_collide(monkeypatch):
    monkeypatch.setitem(FORCES, "lift", lambda ball, strength: (20, -strength))
    forces = [Uniform(0, 900), Uniform(-50, 0), Field(FORCES["lift"], 100)]
    world = world_of([Circle(900, 200, 30)], (100, 50, 70, -30), (901, 100, 0, 0), forces=forces)
    assert run(world, 45)
    t = 45 / 60
    expected = (100 + 70 * t - 15 * t * t, 50 - 30 * t + 400 * t * t, 70 - 30 * t, -30 + 800 * t)
    assert state(world.balls[0]) == pytest.approx(expected, abs=1e-9)


def test_a_bounce_keeps_the_part_along_the_surface_and_scales_the_rest():
    world = world_of([Wall(0, 0, 1, 0)], (104, 100, -600, 50))
    (contact,) = run(world, 20)
    assert (contact.body, contact.x, contact.nx, contact.speed) == pytest.approx((0, 9, 1, 600))
    assert state(world.balls[0]) == pytest.approx((9 + 105 * 0.8, 100 + 50 / 3, 480, 50))


def test_an_exactly_vertical_bounce_is_turned_one_degree_to_the_right():
    world = world_of([Circle(500, 300, 12)], (500, 200, 0, 500))
    run(world, 15)
    ball = world.balls[0]
    assert (
        math.degrees(math.atan2(ball.vx, -ball.vy)),
        math.hypot(ball.vx, ball.vy),
    ) == pytest.approx((1, 400))


@pytest.mark.parametrize("speed", [300, 90_000])
def test_balls_collide_with_each_other_at_any_speed(speed):
    world = world_of([], (400, 100, speed, 0), (500, 100, -speed / 3, 0))
    assert [contact.body for contact in run(world, 30)] == [NO_BODY]
    assert [ball.vx for ball in world.balls] == pytest.approx([-speed / 5, speed * 13 / 15])


@pytest.mark.parametrize("offset", range(-45, 46, 9))
@pytest.mark.parametrize(
    ("corners", "angle"), [(None, 0), (SQUARE, 0), (SQUARE, 25), (TRIANGLE, 0), (TRIANGLE, 100)]
)
def test_a_single_bounce_agrees_with_pymunk(corners, angle, offset):
    start = (492 + offset, 300, 30, 400)
    space = pymunk.Space()
    fixed, ball = pymunk.Body(body_type=pymunk.Body.STATIC), pymunk.Body(1, math.inf)
    fixed.position, fixed.angle = (500, 400), math.radians(angle)
    ball.position, ball.velocity = start[:2], start[2:]
    shapes = [
        pymunk.Poly(fixed, corners) if corners else pymunk.Circle(fixed, 40),
        pymunk.Circle(ball, 9),
    ]
    shapes[0].elasticity, shapes[1].elasticity = 0.8, 1
    space.add(fixed, ball, *shapes)
    for _ in range(10_000):
        space.step(1 / 20_000)
    world = world_of([shape_with(corners, angle)], start)
    run(world, 30)
    assert state(world.balls[0]) == pytest.approx((*ball.position, *ball.velocity), abs=2.5)


@given(st.integers(0, 10**6), st.sampled_from([0, 0.5, 1]), st.sampled_from([100, 900, 20_000]))
def test_energy_never_rises_and_no_ball_ends_a_step_inside_anything(seed, bounce, speed):
    bodies = [body_of(peg) for peg in random_pegs(seed, 25)]
    bodies += [Wall(0, 0, 1, 0), Wall(0, 0, 0, 1), Wall(1000, 0, -1, 0), Wall(0, 800, 0, -1)]
    balls = [
        (x, 40, speed * math.sin(seed + x), speed * math.cos(seed + x)) for x in (480, 500, 520)
    ]
    world = world_of(bodies, *balls, forces=[Uniform(40, 900)], bounce=bounce)
    before = math.inf
    for _ in range(150):
        world.step()
        energy = sum((b.vx**2 + b.vy**2) / 2 - 900 * b.y - 40 * b.x for b in world.balls)
        assert energy <= before + 1e-9 * (abs(energy) + 1e6)
        before = energy
        for number, ball in enumerate(world.balls):
            assert min(body.separation(ball.x, ball.y)[0] for body in bodies) > 9 - 1e-5
            assert all(
                math.dist(state(ball)[:2], state(b)[:2]) > 18 - 1e-5 for b in world.balls[:number]
            )


def test_a_ball_slides_down_a_slope_as_the_closed_form_says():
    slope = Wall(500, 400, math.sin(0.3), -math.cos(0.3))
    world = world_of(
        [slope], (500 + 9 * slope.nx, 400 + 9 * slope.ny, 0, 0), forces=[Uniform(0, 900)], bounce=0
    )
    run(world, 60)
    assert math.hypot(*state(world.balls[0])[2:]) == pytest.approx(900 * math.sin(0.3))


def test_overlap_of_shapes():
    square = Rectangle(0, 0, 80, 80)
    assert overlap(square, Rectangle(90, 0, 80, 80)) == pytest.approx(-10)
    diamond, depth = Rectangle(90, 0, 80, 80, 45), 40 * math.sqrt(2) - 50
    assert [overlap(square, diamond), overlap(diamond, square)] == pytest.approx([depth] * 2)
    assert overlap(square, Circle(43, 44, 7)) == pytest.approx(2)
