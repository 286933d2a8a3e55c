"""The designer's transforms and rows, against the physics."""

import math
from itertools import combinations, pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from dotcade.engine.physics.overlap import overlap
from dotcade.frontends.pegs.designer import edits, paths, rows, transforms
from dotcade.frontends.pegs.designer.rows import Spacing
from dotcade.games.pegs.shapes import body_at, body_of, moving_bodies
from dotcade.levels.motion import PegMotion

MOTIONS = [
    None,
    PegMotion(type="slide", dx=60.0, dy=-25.0, seconds=3.0, phase=0.2),
    PegMotion(type="orbit", x=420.0, y=380.0, seconds=7.0),
    PegMotion(type="orbit", x=420.0, y=380.0, seconds=7.0, upright=True, reverse=True),
    PegMotion(type="orbit", x=300.0, y=200.0, seconds=2.0, swing=25.0),
    PegMotion(type="spin", seconds=5.0, phase=0.4),
]
points = st.tuples(st.integers(100, 900), st.integers(100, 700))
shapes = st.sampled_from(list(edits.MEASURES))


def brush(shape):
    return edits.new_peg("blue", shape, edits.MEASURES[shape])


@st.composite
def pegs(draw):
    peg = edits.angled(edits.put(brush(draw(shapes)), draw(points)), draw(st.integers(0, 359)))
    return replace(peg, motion=draw(st.sampled_from(MOTIONS)))


def assert_follows(old, new, place, time, times=1):
    """Every point is as far from the new peg as the point that it came from is from the old."""
    before, after = (body_at(moving_bodies((peg,))[0], time) for peg in (old, new))
    for dx, dy in ((0, 0), (9, 13), (-30, 7), (18, -26), (-12, -11)):
        x, y = before.x + dx, before.y + dy
        expected = before.separation(x, y)[0] * times
        assert after.separation(*place(x, y))[0] == pytest.approx(expected, abs=0.02)


@given(pegs(), st.integers(0, 600))
def test_a_mirror_image_moves_as_one(peg, time):
    assert_follows(peg, transforms.mirrored(peg, 500), lambda x, y: (1000 - x, y), time)
    assert_follows(peg, transforms.mirrored(peg, 300, over=True), lambda x, y: (x, 600 - y), time)


@given(pegs(), st.integers(-360, 360), st.integers(0, 600))
def test_turning_and_scaling_take_the_motion_along(peg, degrees, time):
    def turned(x, y):
        point = complex(x - 500, y - 400) * 1j ** (degrees / 90)
        return 500 + point.real, 400 + point.imag

    assert_follows(peg, transforms.turned([peg], degrees, (500, 400))[0], turned, time)
    larger = transforms.scaled([peg], 1.5, (0, 0))[0]
    assert_follows(peg, larger, lambda x, y: (1.5 * x, 1.5 * y), time, 1.5)


@given(points, points, points)
def test_an_arc_goes_through_its_three_points(start, bend, end):
    path = paths.through(start, bend, end)
    assume(isinstance(path, paths.Curve) and len({start, bend, end}) == 3)
    assert [*path.at(0)[0], *path.at(path.length)[0]] == pytest.approx([*start, *end], abs=1e-6)
    nearest = min(math.dist(path.at(path.length * n / 2000)[0], bend) for n in range(2001))
    assert nearest <= path.length / 2000


lines = st.builds(paths.Line, points, points).filter(lambda line: line.length > 120)
curves = st.builds(
    paths.Curve,
    points,
    st.integers(90, 400),
    st.integers(0, 359),
    st.sampled_from([-200, 130, 360]),
)


@given(shapes, lines | curves, st.sampled_from([0, 0, 5, 20]))
def test_a_row_keeps_its_gap_and_at_0_its_pegs_touch(shape, path, gap):
    bodies = [body_of(peg) for peg in rows.lay(brush(shape), path, Spacing(gap))]
    assert len(bodies) > 1
    assert all(overlap(*pair) < 0.02 for pair in combinations(bodies, 2))
    is_ring = isinstance(path, paths.Curve) and path.is_ring
    for one, other in pairwise(bodies):
        if shape == "circle" and not is_ring:
            assert -overlap(one, other) == pytest.approx(gap, abs=0.01)
        elif gap == 0 and (shape == "arc" or not is_ring):
            assert overlap(one, other) == pytest.approx(0, abs=0.02)


@given(shapes, lines | curves, st.integers(2, 9))
def test_a_row_has_the_count_that_is_asked_for_and_spans_its_path(shape, path, count):
    laid = rows.lay(brush(shape), path, Spacing(0, count))
    assert len(laid) == count
    if shape == "arc":
        assert sum(peg.size[0] for peg in laid) == pytest.approx(path.length, abs=0.02)
    elif not (isinstance(path, paths.Curve) and path.is_ring):
        ends = [*path.at(0)[0], *path.at(path.length)[0]]
        assert [*laid[0].middle, *laid[-1].middle] == pytest.approx(ends, abs=0.002)
