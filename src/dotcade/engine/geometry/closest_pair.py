"""The closest pair of points, by divide and conquer."""

from typing import Final

type Entry = tuple[int, int, int]  # x, y, and its place in the caller's list.
type Pair = tuple[int, int, int]  # The squared distance, and the two places in order.

_NO_PAIR: Final = (1 << 60, -1, -1)


def closest_pair(points: list[tuple[int, int]], wrap_x: int = 0, wrap_y: int = 0) -> Pair | None:
    """Of equally close pairs, the earliest. An axis wraps at the length given for it, if any."""
    if len(points) < 2:
        return None
    images = [(x, y, place) for place, (x, y) in enumerate(points)]
    # Whatever is close across an edge is plainly close to a copy of the half beyond that edge.
    images += [(x + wrap_x, y, place) for x, y, place in images if 2 * x < wrap_x]
    images += [(x, y + wrap_y, place) for x, y, place in images if 2 * y < wrap_y]
    return _solve(sorted(images))[0]


def _solve(by_x: list[Entry]) -> tuple[Pair, list[Entry]]:
    """The closest pair, and the points sorted by y, as in a merge sort."""
    if len(by_x) == 1:
        return _NO_PAIR, by_x
    middle = len(by_x) // 2
    left_pair, left = _solve(by_x[:middle])
    right_pair, right = _solve(by_x[middle:])
    best = _closer(left_pair, right_pair)
    by_y = _merged(left, right)
    # A closer pair must straddle the cut, so both its points are in a narrow strip along it.
    cut = by_x[middle][0]
    strip = [point for point in by_y if (point[0] - cut) * (point[0] - cut) <= best[0]]
    for at, (x, y, place) in enumerate(strip):
        for later in range(at + 1, len(strip)):
            other_x, other_y, other = strip[later]
            if (other_y - y) * (other_y - y) > best[0]:
                break
            if other != place:
                distance = (other_x - x) * (other_x - x) + (other_y - y) * (other_y - y)
                best = _closer(best, (distance, min(place, other), max(place, other)))
    return best, by_y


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
