"""The convex hull by QuickHull, and whether a point is inside it."""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr


class HullStep(NamedTuple):
    """A line that was looked beyond. With no point there, it is an edge, and `farthest` is -1."""

    start: int
    end: int
    beyond: list[int]
    farthest: int


@mypyc_attr(acyclic=True)
class Hull:
    """Holds `count` points, which can be moved and wrapped again without allocating."""

    def __init__(self, count: i64) -> None:
        self.xs: Final = vec[i64]([0] * count)
        self.ys: Final = vec[i64]([0] * count)
        self.steps: list[HullStep] | None = None  # Where to write down what is done, if anywhere.
        self._order: Final = vec[i64](range(count))  # The points, sorted in place into sides.
        self._corners: Final = vec[i64]([0] * (count + 1))
        self._found: i64 = 0

    def place(self, point: i64, x: i64, y: i64) -> None:
        self.xs[point] = x
        self.ys[point] = y

    def corners(self) -> list[int]:
        """The points at the corners, in order round the hull. None unless it has an area."""
        return [self._corners[at] for at in range(self._found)] if self._found > 2 else []

    def wrap(self) -> None:
        """QuickHull: the two extreme points are corners, and each side of their line is solved."""
        xs, ys = self.xs, self.ys
        self._found = 0
        if len(xs) < 3:
            return
        first: i64 = 0
        last: i64 = 0
        for point in range(len(xs)):
            if xs[point] < xs[first] or (xs[point] == xs[first] and ys[point] < ys[first]):
                first = point
            if xs[point] > xs[last] or (xs[point] == xs[last] and ys[point] > ys[last]):
                last = point
        self._extend(first, last, len(xs))
        self._extend(last, first, len(xs))

    def _extend(self, start: i64, end: i64, count: i64) -> None:
        """Add the corners from `start` up to `end`, looking among the first `count` points.

        Those beyond the line are moved to the front. The farthest is a corner, and splits the job.
        """
        order = self._order
        beyond: i64 = 0
        farthest: i64 = -1
        most: i64 = 0
        for at in range(count):
            point = order[at]
            height = self._side(start, end, self.xs[point], self.ys[point])
            if height > 0:
                order[at] = order[beyond]
                order[beyond] = point
                beyond += 1
                # Of several as far as each other, only the ends are corners.
                if height > most or (height == most and self._turn(start, farthest, point) > 0):
                    farthest, most = point, height
        if self.steps is not None:
            self.steps.append(HullStep(start, end, [order[n] for n in range(beyond)], farthest))
        if beyond == 0:
            self._corners[self._found] = start
            self._found += 1
        else:
            self._extend(start, farthest, beyond)
            self._extend(farthest, end, beyond)

    def contains(self, x: i64, y: i64) -> bool:
        """Strictly inside: on the inner side of every edge, by the sign of a cross product."""
        if self._found < 3:
            return False
        before = self._corners[self._found - 1]
        for at in range(self._found):
            if self._side(before, self._corners[at], x, y) >= 0:
                return False
            before = self._corners[at]
        return True

    def _turn(self, start: i64, end: i64, point: i64) -> i64:
        return self._side(start, end, self.xs[point], self.ys[point])

    def _side(self, start: i64, end: i64, x: i64, y: i64) -> i64:
        """Twice the area that a point makes with an edge: positive outside, and 0 in line."""
        from_x, from_y = self.xs[start], self.ys[start]
        return (self.ys[end] - from_y) * (x - from_x) - (self.xs[end] - from_x) * (y - from_y)
