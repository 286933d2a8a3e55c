"""A file in which a worker keeps what it is doing, so that this is known even if it is killed."""

import mmap
import struct
from pathlib import Path
from typing import Any, Final, NamedTuple

from librt.vecs import vec
from msgspec import json
from mypy_extensions import i64

from dotcade.engine.game import Game

_HEAD = struct.Struct("7q")
_TURN: Final = 0
_SEAT: Final = 1
_TICK: Final = 2
_SCORE: Final = 3
_STAGE: Final = 4
_COUNT: Final = 5
_END: Final = 6
_FIRST_SIZE = 1 << 16
_encode: Final = json.Encoder().encode


class Logbook:
    """The worker's side. Writing is to memory, and so costs no call to the system."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.open("r+b")
        self._turns = 0
        self._written: Final = vec[i64]([0] * (_END + 1))  # As a new file has them.
        self._map(_FIRST_SIZE)
        self.clear()

    def clear(self) -> None:
        self._end = _HEAD.size
        self._put(_END, self._end)
        self._put(_COUNT, 0)
        self._put_standing(0, 0, 1)

    def begin_turn(self, seat: int = 0, loading: bool = False, game: Game | None = None) -> None:
        """A user's code has the time from now until `end_turn`."""
        if game is not None:
            self._put_standing(game.tick, game.points[0], game.stage_reached())
        self._turns += 1
        self._put(_SEAT, seat)
        self._put(_TURN, -self._turns if loading else self._turns)

    def end_turn(self) -> None:
        self._put(_TURN, 0)

    def set_count(self, count: int) -> None:
        self._put(_COUNT, count)

    def write(self, entry: object) -> None:
        line = _encode(entry) + b"\n"
        start, self._end = self._end, self._end + len(line)
        if self._end > self._size:
            self._head.release()
            self._memory.close()
            self._map(2 * self._end)
        self._memory[start : self._end] = line
        self._put(_END, self._end)

    def page(self) -> Page:
        return read_logbook(self._path)

    def _put_standing(self, tick: i64, score: i64, stage: i64) -> None:
        self._put(_TICK, tick)
        self._put(_SCORE, score)
        self._put(_STAGE, stage)

    def _put(self, field: i64, number: i64) -> None:
        """Only a change is written, as a quick bot's every answer pays for it."""
        if number != self._written[field]:
            self._written[field] = self._head[field] = number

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
