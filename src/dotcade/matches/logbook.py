"""A file in which a worker keeps what it is doing, so that this is known even if it is killed."""

import mmap
import struct
from pathlib import Path
from typing import Any, Final, NamedTuple

from msgspec import json

from dotcade.engine.game import Game

_HEAD = struct.Struct("7q")  # A turn's five numbers, and then these two.
_COUNT: Final = 5
_END: Final = 6
_write_turn: Final = struct.Struct("5q").pack_into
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
        _write_turn(self._memory, 0, 0, 0, 0, 0, 1)

    def begin_turn(self, seat: int = 0, loading: bool = False, game: Game | None = None) -> None:
        """A user's code has the time from now until `end_turn`."""
        self._turns += 1
        turn = -self._turns if loading else self._turns
        if game is None:
            _write_turn(self._memory, 0, turn, seat, 0, 0, 1)
        else:
            score, stage = game.points[0], game.stage_reached()
            _write_turn(self._memory, 0, turn, seat, game.tick, score, stage)

    def end_turn(self) -> None:
        self._head[0] = 0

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
    tick: int  # With the next two, how the game stood as the latest turn began.
    score: int
    stage: int
    counted: int
    lines: bytes

    def entries(self) -> list[Any]:
        entries: list[Any] = json.Decoder().decode_lines(self.lines)
        return entries


def read_logbook(path: Path, whole: bool = True) -> Page:
    with path.open("rb") as file:
        *head, end = _HEAD.unpack(file.read(_HEAD.size).ljust(_HEAD.size, b"\0"))
        return Page._make([*head, file.read(max(0, end - _HEAD.size)) if whole else b""])
