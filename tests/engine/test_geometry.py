"""QuickHull against SciPy, and the closest pair against brute force."""

import itertools

from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.spatial import ConvexHull, QhullError

from dotcade.engine.geometry.closest_pair import closest_pair
from dotcade.engine.geometry.hull import Hull

# A small grid, so that equal and collinear points are common.
point = st.tuples(st.integers(0, 6), st.integers(0, 6))
points = st.lists(point, max_size=14)


@settings(max_examples=400)
@given(points)
@example([(1, 1)] * 4)
@example([(0, 0), (1, 1), (2, 2), (5, 5)])
@example([(0, 0), (3, 2), (2, 2), (4, 2), (6, 0), (3, -2), (4, -2), (2, -2)])
def test_the_hull_agrees_with_scipy(places):
    hull = Hull(len(places))
    for number, place in enumerate(places):
        hull.place(number, *place)
    hull.wrap()
    try:
        oracle = ConvexHull(places) if len(places) > 2 else None
    except QhullError:
        oracle = None
    corners = [places[number] for number in oracle.vertices] if oracle else []
    assert sorted(places[number] for number in hull.corners()) == sorted(corners)
    for x, y in itertools.product(range(7), repeat=2):
        inside = bool(oracle) and all(a * x + b * y + c < -1e-9 for a, b, c in oracle.equations)
        assert hull.contains(x, y) == inside


@settings(max_examples=300)
@given(st.data(), st.integers(1, 40), st.integers(1, 40), st.booleans(), st.booleans())
def test_the_closest_pair_agrees_with_brute_force(data, width, height, wraps_x, wraps_y):
    place = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    places = data.draw(st.lists(place, max_size=12))

    def gap(a, b, lap):
        return min(abs(a - b), lap - abs(a - b)) if lap else a - b

    laps = (width * wraps_x, height * wraps_y)
    pairs = [
        (sum(gap(*each) ** 2 for each in zip(places[i], places[j], laps, strict=True)), i, j)
        for i, j in itertools.combinations(range(len(places)), 2)
    ]
    assert closest_pair(places, *laps) == min(pairs, default=None)
