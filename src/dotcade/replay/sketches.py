"""What bots drew, as a replay keeps it."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct, json

from dotcade.engine.drawing import Drawing

MAX_POINTS = 65_536  # In one sketch: every tile of the largest maze.
MAX_STROKES = 256
MAX_NOTE = 100
MAX_MEGABYTES = 32  # Of all the sketches in a replay.
_FAR = 100_000

ColourName = Literal["red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "white"]
_COLOURS = get_args(ColourName)
_Coordinate = Annotated[int, Meta(ge=-_FAR, le=_FAR)]


class Stroke(Struct, frozen=True, array_like=True):
    kind: Literal["tiles", "path"]
    colour: ColourName
    points: Annotated[list[tuple[_Coordinate, _Coordinate]], Meta(max_length=MAX_POINTS)]


class Sketch(Struct, frozen=True, omit_defaults=True):
    """All that a bot drew for one answer. It shows until the next."""

    strokes: Annotated[list[Stroke], Meta(max_length=MAX_STROKES)] = []
    note: Annotated[str, Meta(max_length=MAX_NOTE)] = ""


_BLANK = json.encode(Sketch())
_FULL = json.encode(Sketch(note="The replay has no room for more drawings"))


class SketchPad(Drawing):
    """A mistake becomes the note, as an error would make a recorded game end differently."""

    def __init__(self) -> None:
        self._strokes: list[Stroke] = []
        self._notes: list[str] = []
        self._room = MAX_POINTS

    @property
    def on(self) -> bool:
        return True

    def tiles(self, tiles: object, colour: object = "cyan") -> None:
        self._add("tiles", tiles, colour)

    def path(self, tiles: object, colour: object = "white") -> None:
        self._add("path", tiles, colour)

    def note(self, words: object) -> None:
        if len(self._notes) < MAX_NOTE:
            self._notes.append(str(words)[:MAX_NOTE])

    def packed(self) -> bytes:
        if not self._strokes and not self._notes:
            return _BLANK
        note = "".join(c if c.isprintable() else " " for c in "; ".join(self._notes)[:MAX_NOTE])
        return json.encode(Sketch(self._strokes, note))

    def _add(self, kind: Literal["tiles", "path"], given: Any, colour: Any) -> None:
        if not isinstance(colour, str) or colour.lower() not in _COLOURS:
            self._notes.insert(0, f"{str(colour)[:12]} is no colour: use {', '.join(_COLOURS)}")
            return
        try:
            points = _points(islice(() if given is None else given, self._room + 1))
        except TypeError, ValueError, OverflowError:
            self._notes.insert(0, f"draw.{kind} takes a list of (x, y)")
            return
        name: Any = colour.lower()
        last = self._strokes[-1] if self._strokes else None
        if len(points) > self._room or len(self._strokes) == MAX_STROKES:
            self._notes[:], self._room = ["There is too much to draw"], 0
        elif last and kind == last.kind == "tiles" and name == last.colour:
            last.points.extend(points)
        elif points:
            self._strokes.append(Stroke(kind, name, points))
        self._room = max(0, self._room - len(points))


def _points(given: Iterable[Any]) -> list[tuple[int, int]]:
    points = [(round(x), round(y)) for x, y in given]
    if any(abs(x) > _FAR or abs(y) > _FAR for x, y in points):
        raise ValueError
    return points


class Sketches:
    """Each is kept as JSON, and only where it differs from the seat's last."""

    def __init__(self) -> None:
        self.entries: list[tuple[int, int, bytes]] = []  # Tick, seat and sketch.
        self._by_seat: dict[int, list[tuple[int, bytes]]] = {}
        self._room = MAX_MEGABYTES * 2**20

    def add(self, tick: int, seat: int, packed: bytes) -> bool:
        """Whether it was news."""
        own = self._by_seat.setdefault(seat, [(0, _BLANK)])
        if packed != own[-1][1] and len(packed) > self._room:
            packed, self._room = _FULL, 0
        if packed == own[-1][1]:
            return False
        self._room -= len(packed)
        own.append((tick, packed))
        self.entries.append((tick, seat, packed))
        return True

    def at(self, tick: int, seat: int) -> Sketch:
        own = self._by_seat.get(seat, [(0, _BLANK)])
        return _unpacked(own[bisect_right(own, tick, key=itemgetter(0)) - 1][1])

    def until(self, tick: int) -> Sketches:
        """A copy, which further drawing does not change."""
        copy = Sketches()
        copy.entries = self.entries[: bisect_right(self.entries, tick, key=itemgetter(0))]
        for seat, own in self._by_seat.items():
            copy._by_seat[seat] = own[: bisect_right(own, tick, key=itemgetter(0))]
        return copy


@lru_cache(maxsize=16)
def _unpacked(packed: bytes) -> Sketch:
    return json.decode(packed, type=Sketch)
