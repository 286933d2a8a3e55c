"""A binary min-heap of whole numbers."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

EMPTY: Final = -1


@mypyc_attr(acyclic=True)
class MinHeap:
    """Entry n is no larger than its children, entries 2n + 1 and 2n + 2.

    `pop` leaves the top vacant. A search mostly pushes something small next, which then fits there.
    """

    def __init__(self, capacity: i64) -> None:
        self._entries: Final = vec[i64]([0] * (capacity + 1))
        self._size: i64 = 0
        self._vacant = False

    def clear(self) -> None:
        self._size, self._vacant = 0, False

    def push(self, entry: i64) -> None:
        if self._vacant:
            self._vacant = False
            self._sink(entry)
            return
        at = self._size
        self._size += 1
        while at > 0 and entry < self._entries[(at - 1) >> 1]:
            self._entries[at] = self._entries[(at - 1) >> 1]
            at = (at - 1) >> 1
        self._entries[at] = entry

    def pop(self) -> i64:
        """The least entry, or EMPTY."""
        if self._vacant:
            self._size -= 1
            self._sink(self._entries[self._size])
        self._vacant = self._size > 0
        if self._vacant:
            return self._entries[0]
        return EMPTY

    def _sink(self, entry: i64) -> None:
        """Put an entry at the top, and move it down to where it belongs."""
        entries, size = self._entries, self._size
        at: i64 = 0
        child: i64 = 1
        while child < size:
            child += i64(child + 1 < size) & i64(entries[child + 1] < entries[child])
            if entry <= entries[child]:
                break
            entries[at] = entries[child]
            at, child = child, 2 * child + 1
        entries[at] = entry
