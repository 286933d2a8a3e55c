import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import ConvexHull, QhullError

from dotcade.lab.frame import Slides

# On a coarse grid, so that many are in line or on one spot.
points = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 8)), min_size=3, max_size=20)


@given(points)
def test_quickhull_ends_on_the_true_hull_and_never_takes_a_corner_back(points):
    slides = Slides.of("hull", tuple(points)).slides
    try:
        corners = {points[n] for n in ConvexHull(points).vertices}
    except QhullError:
        assert "no area" in slides[-1].words
        return
    assert {points[n] for n in slides[-1].chosen} == corners
    assert len(slides[-1].found) == len(corners)
    assert all({points[n] for n in slide.chosen} <= corners for slide in slides)


@given(points)
def test_the_closest_pair_is_the_closest_and_only_points_in_the_strip_are_compared(points):
    slides = Slides.of("pair", tuple(points)).slides
    least = min(math.dist(*pair) for pair in combinations(points, 2))
    assert math.dist(*slides[-1].found[0]) == pytest.approx(least)
    compared = [frozenset(s.words.split()[1:4:2]) for s in slides if s.tried]
    assert len({frozenset(n[0] for n in pair) for pair in compared}) == len(compared)  # None twice.
    for slide in slides:
        for x, _ in slide.tried[0] if slide.tried else ():
            assert slide.areas[1][0][0] - 1e-9 <= x <= slide.areas[1][1][0] + 1e-9
