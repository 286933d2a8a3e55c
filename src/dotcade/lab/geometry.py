"""QuickHull and the closest pair as slides, from what Survival's own code writes down."""

import math
import string
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from dotcade.engine.geometry.closest_pair import Pair, PairStep, closest_pair
from dotcade.engine.geometry.hull import Hull, HullStep
from dotcade.engine.geometry.points import Point, Tile
from dotcade.engine.random import Random
from dotcade.plurals import counted

WIDTH, HEIGHT = 100, 60  # Points have whole coordinates from 0 to these.
NAMES = string.ascii_uppercase + "abcdefghijkmnpqrstuvwxyz"  # No l or o, which look like I and O.
MIN_POINTS, MAX_POINTS, USUAL_POINTS = 3, len(NAMES), 14

type Line = tuple[Point, Point]


class Slide(NamedTuple):
    """Points are given by their indices."""

    words: str
    active: Sequence[int] = ()  # Those being looked at.
    chosen: Sequence[int] = ()
    found: Sequence[Line] = ()  # Of the answer so far.
    tried: Sequence[Line] = ()
    cuts: Sequence[Line] = ()
    areas: Sequence[Sequence[Point]] = ()  # Each is shaded over those before.


def scattered(count: int, seed: int) -> tuple[Tile, ...]:
    """No two so close that their names overlap."""
    rng, points = Random(seed), list[Tile]()
    while len(points) < count:
        point = 4 + int(rng.below(WIDTH - 7)), 4 + int(rng.below(HEIGHT - 7))
        if all(math.dist(point, other) > 5 for other in points):
            points.append(point)
    return tuple(points)


def hull_slides(points: Sequence[Tile]) -> Iterator[Slide]:
    hull, steps = Hull(len(points)), list[HullStep]()
    for number, (x, y) in enumerate(points):
        hull.place(number, x, y)
    hull.steps = steps
    hull.wrap()
    found = hull.corners()
    corners, edges = [steps[0].start, steps[0].end], list[Line]()
    words = "The leftmost and the rightmost points, {} and {}, must be corners."
    yield Slide(words.format(*(NAMES[n] for n in corners)), range(len(points)), corners)
    for start, end, beyond, farthest in steps:
        line, name = (points[start], points[end]), NAMES[start] + NAMES[end]
        inside = [[points[n] for n in found if n in corners]] if len(corners) > 2 else []
        if farthest < 0:
            edges = [*edges, line]
            yield Slide(
                f"No point lies beyond {name}, so it is an edge.", (), corners, edges, areas=inside
            )
            continue
        corners, triangle = [*corners, farthest], [*line, points[farthest]]
        words = f"{len(beyond)} points lie beyond {name}. The farthest, {NAMES[farthest]}, is"
        if len(beyond) == 1:
            words = f"Only {NAMES[farthest]} lies beyond {name}, so it is"
        yield Slide(f"{words} a corner.", beyond, corners, edges, [line], areas=[*inside, triangle])
    names, outline = " ".join(NAMES[n] for n in found), [points[n] for n in found]
    words = f"The hull has {len(found)} corners: {names}."
    flat = "The points lie in one line, so the hull has no area."
    yield Slide(words if found else flat, (), corners, edges, areas=[outline] if found else [])


def pair_slides(points: Sequence[Tile]) -> Iterator[Slide]:
    steps: list[PairStep] = []
    answer = closest_pair(list(points), 0, 0, steps)
    assert answer is not None
    yield Slide(f"Sort the {len(points)} points from left to right.", range(len(points)))
    for step, following in zip_longest(steps, steps[1:]):
        is_idle = step.kind == "strip" and (following is None or following.kind != "compare")
        yield _pair_slide(points, step, is_idle)
    words = f"The closest pair is {_apart(answer)}."
    compared = counted(sum(step.kind == "compare" for step in steps), "comparison")
    words += f" That took {compared}, of {math.comb(len(points), 2):,} pairs."
    yield Slide(words, (), answer[1:], [_line(points, answer)])


def _pair_slide(points: Sequence[Tile], step: PairStep, is_idle: bool) -> Slide:
    """A strip `is_idle` if nothing in it needs comparing."""
    active, half = [place for _, _, place in step.points], len(step.points) // 2
    left, right = step.points[0][0] - 1.5, step.points[-1][0] + 1.5
    cuts, areas = [((step.cut, 0), (step.cut, HEIGHT))], [_band(left, right)]
    if step.best is None:
        rest = len(active) - half
        words = f"Split these {len(active)} points: {half} to the left, and {rest} to the right."
        return Slide(words, active, cuts=cuts, areas=areas)
    best, reach = [_line(points, step.best)], math.sqrt(step.width)
    areas.append(_band(max(left, step.cut - reach), min(right, step.cut + reach)))
    if step.compared is None:
        words = f"The halves' best is {_apart(step.best)}. "
        words += (
            "No pair across the cut is near enough."
            if is_idle
            else f"Look within {reach:.1f} of the cut."
        )
        return Slide(words, active, step.best[1:], best, (), cuts, areas)
    verdict = (
        "which is the best here so far" if step.compared == step.best else "which is no better"
    )
    words, tried = f"Compare {_apart(step.compared)}, {verdict}.", [_line(points, step.compared)]
    return Slide(words, active, step.best[1:], best, tried, cuts, areas)


def _apart(pair: Pair) -> str:
    return f"{NAMES[pair[1]]} and {NAMES[pair[2]]}, {math.sqrt(pair[0]):.1f} apart"


def _line(points: Sequence[Tile], pair: Pair) -> Line:
    return points[pair[1]], points[pair[2]]


def _band(left: float, right: float) -> list[Point]:
    return [(left, 0), (right, 0), (right, HEIGHT), (left, HEIGHT)]


class Method(NamedTuple):
    title: str
    slides: Callable[[Sequence[Tile]], Iterator[Slide]]
    about: str
    legend: dict[str, str]  # The meaning of each field of a slide that it uses.


METHODS = {
    "hull": Method(
        "QuickHull",
        hull_slides,
        "The farthest point beyond a line is a corner, and splits the job in two. "
        "This finds the ghosts' territory in Survival.",
        {
            "tried": "The line being tested",
            "active": "A point beyond that line",
            "chosen": "A corner",
            "found": "An edge of the hull",
            "areas": "Inside the hull",
        },
    ),
    "pair": Method(
        "Closest pair",
        pair_slides,
        "Solve each half, and then check only a strip along the cut. "
        "This finds where lightning strikes in Survival.",
        {
            "active": "A point of this part",
            "cuts": "The cut between its halves",
            "areas": "The part, and its strip",
            "tried": "The pair being compared",
            "found": "The part's best pair so far",
        },
    ),
}
