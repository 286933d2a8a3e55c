"""The tools that lay rows, arcs, rings and slides."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from dotcade.designer.commands import EditorCommand, Number, Row, Update
from dotcade.designer.tool import Drag
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs.designer import edits, paths, rows
from dotcade.frontends.pegs.designer.editor import BoardEditor
from dotcade.frontends.pegs.designer.paths import Curve, Line, Path
from dotcade.frontends.pegs.designer.placing import Judged
from dotcade.frontends.pegs.designer.rows import Spacing
from dotcade.frontends.pegs.designer.tools import Select
from dotcade.levels.board import MAX_UNITS, BoardLevel, Peg, Shape

_FIRST_COUNT = 8  # What stepping starts from, where there is none yet.
_MAX_GAP = 1000


class _Laid(NamedTuple):
    """The latest row, which is laid again for as long as nothing else has changed."""

    path: Path
    level: BoardLevel
    numbers: frozenset[int]  # With their mirror images.
    selected: frozenset[int]
    refused: Judged


class Lay(Select):
    """It lays a straight row. The others lay along other paths."""

    hint = "Drag to lay a row. Then change it by its handles, or in the panel."
    title = "The row"
    first_gap = 14.0
    is_straight = True

    def __init__(self, editor: BoardEditor, name: str, tip: str, letter: str) -> None:
        super().__init__(editor, name, tip, letter)
        self._spacing = Spacing(self.first_gap)
        self._laid: _Laid | None = None
        self._dragged: Path | None = None
        self._count = 0  # Of the pegs along the latest path.

    def choose(self) -> None:
        """It starts afresh, with no handles in the way."""
        super().choose()
        self.editor.deselect()

    def path_from(self, start: Point) -> Callable[[Point], Path]:
        """What gives the path, as a stroke goes on from there."""
        start = self.editor.snapped(start)
        return lambda to: Line(start, self.levelled(start, to))

    def levelled(self, start: Point, to: Point) -> Point:
        """Nearly level or upright is taken to be exactly so."""
        near, to = self.grip() / 2, self.editor.snapped(to)
        x, y = (start[n] if abs(to[n] - start[n]) < near else to[n] for n in (0, 1))
        return x, y

    def press(self, at: Point, adding: bool) -> Drag | None:
        editor, laid, handle = self.editor, self._live(), self.handle_at(at)
        self._dragged = None
        if laid is None and handle:  # It is the selection's.
            return super().press(at, adding)
        if laid is None or not handle:
            editor.deselect()
            path_to, instead_of = self.path_from(at), frozenset[int]()
        else:
            path_to, instead_of = partial(self._with_handle_at, laid.path, handle), laid.numbers

        def move(to: Point) -> None:
            self._dragged = path_to(to)
            editor.is_lifting, editor.is_reshaping = bool(instead_of), True
            editor.carried = editor.judge_new(self._pegs_along(self._dragged), instead_of)

        def drop() -> None:
            if self._dragged is not None and editor.carried:
                self._lay(self._dragged, instead_of)

        return Drag(move, drop)

    def preview(self, at: Point) -> list[Peg]:
        if self._live() or self.shape() == "arc" or self.handle_at(at):
            return []
        return [edits.put(self.editor.brush.peg(), self.editor.snapped(at))]

    def placeholder(self) -> Judged:
        laid = self._live()
        return super().placeholder() or (laid.refused if laid else [])

    def guide(self) -> tuple[Path, int] | None:
        laid = self._live()
        path = self._dragged if self._dragged and self.editor.carried else laid and laid.path
        return None if path is None else (path, self._count)

    def handles(self) -> dict[str, Point]:
        guide = self.guide()
        return self._handles_of(guide[0]) if guide and self._live() else super().handles()

    def can_delete_by_holding(self) -> bool:
        return False

    def take_brush(self, new_kind: bool) -> None:
        """It goes on laying, with the new brush."""
        self.editor.cancel()
        self.editor.deselect()

    def take_size(self) -> None:
        if laid := self._live():
            self._lay(laid.path, laid.numbers)

    # Laying

    def _live(self) -> _Laid | None:
        laid, editor = self._laid, self.editor
        is_live = laid and laid.level is editor.level and laid.selected == editor.selected
        return laid if is_live and not editor.selection.is_floating else None

    def _pegs_along(self, path: Path) -> list[Peg]:
        pegs = rows.lay(self.editor.brush.peg(self.shape()), path, self._spacing)
        self._count = len(pegs)
        return pegs

    def _lay(self, path: Path, instead_of: frozenset[int]) -> None:
        """The pegs are selected, without their mirror images, which then follow them."""
        editor, pegs = self.editor, self._pegs_along(path)
        judged = editor.judge_new(pegs, instead_of)
        if added := editor.add(judged, instead_of):
            own = set(pegs)
            numbers = dict(enumerate(added, len(editor.level.pegs) - len(added)))
            editor.select([n for n, peg in numbers.items() if peg in own] or numbers)
            refused = [each for each in judged if not each[1]]
            self._laid = _Laid(path, editor.level, frozenset(numbers), editor.selected, refused)

    # Handles

    def _handles_of(self, path: Path) -> dict[str, Point]:
        start, bend, end = (path.at(path.length * share)[0] for share in (0, 0.5, 1))
        if isinstance(path, Curve) and path.is_ring:
            return {"middle": path.centre, "rim": start}
        return (
            {"start": start, "end": end}
            if self.is_straight
            else {"start": start, "bend": bend, "end": end}
        )

    def _with_handle_at(self, path: Path, handle: str, to: Point) -> Path:
        points = {**self._handles_of(path), handle: self.editor.snapped(to)}
        if isinstance(path, Curve) and handle == "middle":
            return path._replace(centre=self.centred(to))
        if isinstance(path, Curve) and handle == "rim":
            step = self.editor.angle_step()
            turn = round(paths.bearing(path.centre, to) / step) * step
            return paths.ring(path.centre, round(math.dist(path.centre, points["rim"])), turn)
        if "bend" in points:
            return paths.through(points["start"], points["bend"], points["end"])
        points[handle] = self.levelled(points["end" if handle == "start" else "start"], to)
        return Line(points["start"], points["end"])

    def centred(self, at: Point) -> Point:
        """Near the middle of the board is taken to be exactly there."""
        (x, y), middle = self.editor.snapped(at), self.editor.level.width / 2
        return middle if abs(at[0] - middle) < self.grip() else x, y

    # The side panel

    def rows(self) -> list[Row]:
        editor, laid, spacing = self.editor, self._live(), self._spacing
        count = spacing.count or (self._count if laid else None)
        is_spread = spacing.count is not None and self.shape() != "arc"
        fill = "As many as fit, at this gap and size"
        return [
            self.title,
            Number("Count", count, self._change_count, 1, rows.MAX_COUNT, unset="to fit"),
            Number(
                "Gap",
                None if is_spread else spacing.gap,
                self._change_gap,
                0,
                _MAX_GAP,
                tip="At 0 they touch",
                unset="even",
            ),
            *(self._brick_numbers() if self.shape() == "arc" else self.brush_numbers()),
            *(self._path_numbers(laid) if laid else []),
            [
                EditorCommand(
                    "Fill it", lambda: self._space(count=None), fill, chosen=not spacing.count
                ),
                EditorCommand("Done", editor.deselect, "Leave it as it is", "Esc", idle=not laid),
            ],
        ]

    def _space(self, **changes: Any) -> None:
        self._spacing = replace(self._spacing, **changes)
        self.take_size()

    def _change_count(self, update: Update) -> None:
        count = self._spacing.count or (self._count if self._live() else _FIRST_COUNT)
        self._space(count=round(update(count)))

    def _change_gap(self, update: Update) -> None:
        self._space(
            gap=update(self._spacing.gap),
            count=self._spacing.count if self.shape() == "arc" else None,
        )

    def _brick_numbers(self) -> list[Number]:
        brush = self.editor.brush
        length = brush.peg("arc").size[0]

        def change(update: Update) -> None:
            wanted = update(round(brush.peg("arc").size[0], 1))
            radius = max(edits.MEASURES["arc"]["radius"], wanted)
            brush.keep_size_of(
                edits.resized(brush.peg("arc"), radius=radius, span=math.degrees(wanted / radius))
            )
            self._space(count=None)

        shown = None if self._spacing.count else round(length, 1)
        tip = "Of each brick, as nearly as fills the path"
        return [
            Number("Length", shown, change, 4, MAX_UNITS, 2, tip, "even"),
            self.brush_numbers()[-1],
        ]

    def _path_numbers(self, laid: _Laid) -> list[Number]:
        def number(
            label: str, value: float, make: Callable[[float], Path], low: float, high: float
        ) -> Number:
            def change(update: Update) -> None:
                self._lay(make(update(round(value, 1))), laid.numbers)

            return Number(label, round(value, 1), change, low, high)

        path = laid.path
        if isinstance(path, Line):
            start, angle = path.start, (path.heading + 90) % 360 - 180
            return [
                number(
                    "Reach",
                    path.length,
                    lambda far: Line(start, paths.toward(start, angle + 90, far)),
                    0,
                    MAX_UNITS,
                ),
                number(
                    "Slope",
                    angle,
                    lambda turn: Line(start, paths.toward(start, turn + 90, path.length)),
                    -360,
                    360,
                ),
            ]
        bend = number(
            "Curve radius",
            path.radius,
            lambda radius: path._replace(radius=radius),
            1,
            paths.MAX_RADIUS,
        )
        if path.is_ring:
            return [
                bend._replace(label="Ring radius"),
                number("Turn", path.start, lambda turn: path._replace(start=turn), -360, 360),
            ]
        way = math.copysign(1, path.sweep)
        return [
            bend,
            number(
                "Sweep", abs(path.sweep), lambda sweep: path._replace(sweep=way * sweep), 1, 360
            ),
        ]


class LayArc(Lay):
    hint = "Draw a curve to lay pegs along it. Then change it by its handles, or in the panel."
    title = "The arc"
    is_straight = False

    def path_from(self, start: Point) -> Callable[[Point], Path]:
        stroke = [self.editor.snapped(start)]

        def path_to(to: Point) -> Path:
            stroke.append(self.editor.snapped(to))
            return paths.along([*stroke[:-1], self.levelled(stroke[0], to)])

        return path_to


class LayRing(Lay):
    hint = "Drag out from a ring's centre. Then change it by its handles, or in the panel."
    title = "The ring"

    def path_from(self, start: Point) -> Callable[[Point], Path]:
        editor, centre = self.editor, self.centred(start)
        return lambda to: paths.ring(centre, editor.snapped((math.dist(centre, to), 0))[0])

    def preview(self, at: Point) -> list[Peg]:
        return []


class LaySlide(LayArc):
    hint = "Draw a curve of bricks. Start on the end of a brick to go on from it smoothly."
    title = "The slide"
    first_gap = 0.0

    def shape(self) -> Shape:
        return "arc"

    def take_brush(self, new_kind: bool) -> None:
        super().take_brush(new_kind)
        if not new_kind and self.editor.brush.shape != "arc":
            self.editor.choose("place")

    def path_from(self, start: Point) -> Callable[[Point], Path]:
        joint = self.joint_at(start)
        if joint is None:
            return super().path_from(start)
        return lambda to: paths.leaving(*joint, self.editor.snapped(to))

    def joint_at(self, at: Point) -> tuple[Point, float] | None:
        """The free end of a brick, if there is one near, with the heading on from it."""
        space, reach = self.editor.space, 2 * self.grip()
        number = space.peg_at(*at, reach)
        for end, heading in [] if number is None else rows.ends_of(space.level.pegs[number]):
            if (
                math.dist(at, end) <= reach
                and space.peg_at(*paths.toward(end, heading, 1), 0) is None
            ):
                return end, heading
        return None

    def handles(self) -> dict[str, Point]:
        """Its ends are joints, each of which is shown as the pointer comes near."""
        pointer = self.editor.pointer
        joint = None if pointer is None or self.editor.is_dragging else self.joint_at(pointer)
        own = {name: at for name, at in super().handles().items() if name not in ("start", "end")}
        return {**own, "joint": joint[0]} if joint else own

    def handle_at(self, at: Point) -> str:
        return "" if self.joint_at(at) else super().handle_at(at)
