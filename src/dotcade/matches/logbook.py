"""A file in which a worker keeps what it is doing, so that this is known even if it is killed."""

import mmap
import struct
from pathlib import Path
from typing import Any, Final, NamedTuple

from msgspec import json

_HEAD = struct.Struct("4q")
_TURN: Final = 0
_SEAT: Final = 1
_COUNT: Final = 2
_END: Final = 3
_FIRST_SIZE = 1 << 16
_encode: Final = json.Encoder().encode


class Logbook:
    """The worker's side. Writing is to memory, and so costs no call to the system."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.open("r+b")
        self._turns = 0
        self._map(_FIRST_SIZE)
        self.clear()

    def clear(self) -> None:
        self._end = self._head[_END] = _HEAD.size
        self._head[_COUNT] = 0

    def begin_turn(self, seat: int = 0, loading: bool = False) -> None:
        """A user's code has the time from now until `end_turn`."""
        self._turns += 1
        self._head[_SEAT] = seat
        self._head[_TURN] = -self._turns if loading else self._turns

    def end_turn(self) -> None:
        self._head[_TURN] = 0

    def set_count(self, count: int) -> None:
        self._head[_COUNT] = count

    def write(self, entry: object) -> None:
        line = _encode(entry) + b"\n"
        start, self._end = self._end, self._end + len(line)
        if self._end > self._size:
            self._head.release()
            self._memory.close()
            self._map(2 * self._end)
        self._memory[start : self._end] = line
        self._head[_END] = self._end

    def page(self) -> Page:
        return read_logbook(self._path)

    def _map(self, size: int) -> None:
        self._file.truncate(size)
        self._size = size
        self._memory = mmap.mmap(self._file.fileno(), size)
        self._head = memoryview(self._memory)[: _HEAD.size].cast("q")


class Page(NamedTuple):
    """What a logbook says now."""

    turn: int  # Each has a number of its own, which is below 0 for loading. Between them it is 0.
    seat: int
    counted: int
    lines: bytes

    def entries(self) -> list[Any]:
        entries: list[Any] = json.Decoder().decode_lines(self.lines)
        return entries


def read_logbook(path: Path, whole: bool = True) -> Page:
    with path.open("rb") as file:
        turn, seat, count, end = _HEAD.unpack(file.read(_HEAD.size).ljust(_HEAD.size, b"\0"))
        return Page(turn, seat, count, file.read(max(0, end - _HEAD.size)) if whole else b"")
