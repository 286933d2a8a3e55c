"""The closest pair of points, by divide and conquer."""

from typing import Final, NamedTuple

type Entry = tuple[int, int, int]  # x, y, and its place in the caller's list.
type Pair = tuple[int, int, int]  # The squared distance, and the two places in order.

_NO_PAIR: Final = (1 << 60, -1, -1)


class PairStep(NamedTuple):
    kind: str  # "split", "strip" or "compare".
    points: list[Entry]  # Those being solved, from left to right.
    cut: float  # The x between their halves.
    width: int  # The square of how far the strip reaches from the cut.
    best: Pair | None  # Among them so far.
    compared: Pair | None


def closest_pair(
    points: list[tuple[int, int]],
    wrap_x: int = 0,
    wrap_y: int = 0,
    steps: list[PairStep] | None = None,
) -> Pair | None:
    """Of equally close pairs, the earliest. An axis wraps at the length given for it, if any.

    What is done is written down in `steps`, if that is given.
    """
    if len(points) < 2:
        return None
    images = [(x, y, place) for place, (x, y) in enumerate(points)]
    # Whatever is close across an edge is plainly close to a copy of the half beyond that edge.
    images += [(x + wrap_x, y, place) for x, y, place in images if 2 * x < wrap_x]
    images += [(x, y + wrap_y, place) for x, y, place in images if 2 * y < wrap_y]
    return _solve(sorted(images), steps)[0]


def _solve(by_x: list[Entry], steps: list[PairStep] | None) -> tuple[Pair, list[Entry]]:
    """The closest pair, and the points sorted by y, as in a merge sort."""
    if len(by_x) == 1:
        return _NO_PAIR, by_x
    middle = len(by_x) // 2
    first_right = by_x[middle]
    cut = (by_x[middle - 1][0] + first_right[0]) / 2
    if steps is not None:
        steps.append(PairStep("split", by_x, cut, 0, None, None))
    left_pair, left = _solve(by_x[:middle], steps)
    right_pair, right = _solve(by_x[middle:], steps)
    best = _closer(left_pair, right_pair)
    by_y = _merged(left, right)
    # A closer pair must straddle the cut, so both its points are in a narrow strip along it.
    width = best[0]
    if steps is not None and best[1] >= 0:
        steps.append(PairStep("strip", by_x, cut, width, best, None))
    strip = [point for point in by_y if (point[0] - cut) * (point[0] - cut) <= width]
    for at, (x, y, place) in enumerate(strip):
        is_left = _is_before(strip[at], first_right)
        for later in range(at + 1, len(strip)):
            other_x, other_y, other = strip[later]
            if (other_y - y) * (other_y - y) > best[0]:
                break
            if other != place and is_left != _is_before(strip[later], first_right):
                distance = (other_x - x) * (other_x - x) + (other_y - y) * (other_y - y)
                pair = distance, min(place, other), max(place, other)
                best = _closer(best, pair)
                if steps is not None:
                    steps.append(PairStep("compare", by_x, cut, width, best, pair))
    return best, by_y


def _is_before(one: Entry, other: Entry) -> bool:
    return one[0] < other[0] if one[0] != other[0] else one < other


def _closer(one: Pair, other: Pair) -> Pair:
    if one[0] != other[0]:
        return one if one[0] < other[0] else other
    return min(one, other)


def _merged(left: list[Entry], right: list[Entry]) -> list[Entry]:
    merged: list[Entry] = []
    taken = 0
    for point in left:
        while taken < len(right) and right[taken][1] < point[1]:
            merged.append(right[taken])
            taken += 1
        merged.append(point)
    return merged + right[taken:]
