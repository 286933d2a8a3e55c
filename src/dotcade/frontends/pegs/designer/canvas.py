"""The designer's view of a board."""

from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest

from pygame import Rect, Surface

from dotcade import palette
from dotcade.designer.frame import LevelFrame
from dotcade.engine.geometry.points import Point
from dotcade.frontends.pegs import sprites
from dotcade.frontends.pegs.backdrop import draw_backdrop
from dotcade.frontends.pegs.colours import PEG_COLOURS
from dotcade.frontends.pegs.designer import edits
from dotcade.frontends.pegs.designer.backdrop import Backdrop
from dotcade.frontends.pegs.designer.editor import BoardEditor
from dotcade.frontends.pegs.designer.placeholders import draw_placeholders
from dotcade.frontends.pegs.designer.tools import BoardTool, tool_of
from dotcade.frontends.pegs.designer.trial import trial_game
from dotcade.frontends.pegs.layer import PegLayer, Shown, draw_peg
from dotcade.frontends.pegs.movers import Movers, draw_tracks
from dotcade.frontends.pegs.xray import draw_flight, draw_outline
from dotcade.games.pegs.flight import flight
from dotcade.games.pegs.stage import bucket_width
from dotcade.levels.board import BoardLevel
from dotcade.levels.problems import LevelError
from dotcade.plurals import counted
from dotcade.render.canvas import Canvas
from dotcade.render.layout import Placement
from dotcade.render.shapes import disc, opaque, rounded, stamp
from dotcade.render.xray.pen import Pen

_TRANSLUCENT, _LIFTED = 140, 200
_MAX_OUTLINES = 200  # With more selected than this, each gets a dot.
_MAX_DETAILED, _MAX_PIPS = 1000, 6
_GUIDE_STEPS = 60
_HANDLE_COLOURS = {
    "turn": palette.YELLOW,
    "centre": palette.GREEN,
    "reach": palette.GREEN,
    "joint": palette.CYAN,
}


class BoardCanvas(Canvas):
    editor: BoardEditor

    def __init__(self, editor: BoardEditor) -> None:
        super().__init__(editor)
        self._backdrop = Backdrop(editor)
        self._layer: tuple[object, PegLayer] | None = None
        self._shown: list[Shown | None] = []
        self._shown_for: object = None
        self._detailed: list[int] = []
        self._movers = Movers(1)

    def draw_level(self, pen: Pen, area: Rect, frame: LevelFrame) -> None:
        editor, level, tool = self.editor, self.editor.level, tool_of(self.editor)
        angle = tool.aim()
        time = editor.time if angle is None else 0.0
        pen.surface.blit(self._picture(pen.place, area, time is not None).picture, area)
        if editor.space.moving:
            draw_tracks(pen.surface, pen.place, level)
        if time is not None:
            self._movers.draw_cords(pen.surface, pen.place, time)
            self._movers.draw(pen.surface, pen.place, time)
        self._draw_details(pen, time)
        if editor.mirroring:
            pen.dashes((level.width / 2, 0), (level.width / 2, level.height), palette.VIOLET)
        if angle is not None:
            self._draw_shot(pen, angle)
        sprites.draw_cannon(pen.surface, pen.place, level.width, angle or 0)
        if level.rules.get("bucket"):
            sprites.draw_bucket(pen.surface, pen.place, level, level.width / 2, bucket_width(level))
        if not editor.lifted():
            self._outline(pen, sorted(editor.selection.twins.values()), palette.VIOLET)
            self._outline(pen, sorted(editor.selected), palette.WHITE)
        self._outline(pen, frame.unreached, palette.MAGENTA)
        self._draw_tool(pen, tool)

    def _draw_tool(self, pen: Pen, tool: BoardTool) -> None:
        editor, handles = self.editor, tool.handles()
        if (doomed := tool.would_delete()) is not None:
            draw_peg(pen.surface, (editor.level.pegs[doomed], "refused", False), pen.place, 220)
        alpha = _LIFTED if editor.lifted() else _TRANSLUCENT
        draw_placeholders(pen, tool.placeholder(), alpha, editor.is_reshaping)
        if guide := tool.guide():
            path, count = guide
            points = [
                path.at(path.length * step / _GUIDE_STEPS)[0] for step in range(_GUIDE_STEPS + 1)
            ]
            pen.line(points, palette.CYAN, 0.4)
            if editor.carried and editor.pointer:
                pen.tag(editor.pointer, counted(count, "peg"), palette.CYAN, (0, -34))
        if not editor.is_dragging:
            self._draw_frame(pen, handles)
        for name, at in handles.items():
            image = _handle(pen.unit, _HANDLE_COLOURS.get(name, palette.WHITE))
            stamp(pen.surface, image, *pen.place.pixel(*at))

    def _draw_frame(self, pen: Pen, handles: dict[str, Point]) -> None:
        """What the selection's handles hang on."""
        selection = self.editor.selection
        if "turn" in handles and len(selection.pegs) > 1:
            left, top, right, bottom = selection.bounds
            corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            for line in (
                corners,
                [handles["turn"], (handles["turn"][0], top)],
                [handles["size"], (right, bottom)],
            ):
                pen.line(line, palette.MUTED, 0.4)
        if "reach" in handles:
            (x, y), (far_x, far_y) = selection.middle, handles["reach"]
            pen.dashes((2 * x - far_x, 2 * y - far_y), (far_x, far_y), palette.GREEN)

    def _draw_details(self, pen: Pen, time: float | None) -> None:
        """A spooky peg's eye, and a pip for each extra power, which a game does not show."""
        editor = self.editor
        for number in self._detailed:
            peg = editor.level.pegs[number]
            if time is not None and number in editor.space.moving:
                peg = edits.put(peg, editor.space.moving[number].place_at(time))
            if peg.kind == "spooky":
                sprites.draw_pupil(pen.surface, peg, pen.place, *(editor.pointer or (0, 0)))
            x, y = pen.place.pixel(*peg.middle)
            for place, power in enumerate(peg.powers[:_MAX_PIPS]):
                at = (
                    x + (place - (len(peg.powers) - 1) / 2) * 8 * pen.unit,
                    y - min(peg.size) / 2 * pen.place.scale,
                )
                for size, colour in ((10, palette.INK), (7, PEG_COLOURS.get(power, palette.GREEN))):
                    stamp(pen.surface, disc(size * pen.unit, colour), *at)

    def draw_mark(self, pen: Pen, at: Point, colour: palette.Colour) -> None:
        pen.tag(at, "!", colour, (0, -20), solid=True)

    def _outline(self, pen: Pen, numbers: list[int], colour: palette.Colour) -> None:
        bodies, pegs = self.editor.space.bodies, self.editor.level.pegs
        for number in numbers:
            if len(numbers) <= _MAX_OUTLINES:
                draw_outline(pen, bodies[number], colour, 0.7)
            else:
                pen.dot(pegs[number].middle, colour)

    def _draw_shot(self, pen: Pen, angle: int) -> None:
        with suppress(LevelError):
            found = flight(trial_game(self.editor.level), angle)
            draw_flight(pen, found)
            self._outline(pen, [n for n in found.pegs if n < len(self._shown)], palette.YELLOW)

    def _picture(self, place: Placement, area: Rect, is_playing: bool) -> PegLayer:
        """Where a peg is moving, this has only its shadow."""
        editor = self.editor
        own = Placement(place.x - area.x, place.y - area.y, place.scale)
        backdrop = self._backdrop.picture(own, area.size)
        if self._layer is None or self._layer[0] is not backdrop:
            self._layer, self._shown = (backdrop, PegLayer(backdrop, own, backdrop.get_rect())), []
        space, lifted = editor.space, editor.lifted()
        if self._shown_for == (key := (backdrop, space, lifted, is_playing)):
            return self._layer[1]
        pegs = {n: peg for n, peg in enumerate(editor.level.pegs) if n not in lifted}
        moving = {n: body for n, body in space.moving.items() if is_playing and n in pegs}
        wanted: list[Shown | None] = [None] * len(editor.level.pegs)
        for number, peg in pegs.items():
            wanted[number] = peg, "resting" if number in moving else peg.kind, False
        pairs = enumerate(zip_longest(self._shown, wanted))
        self._layer[1].change((number, new) for number, (old, new) in pairs if old != new)
        self._movers = Movers(place.scale)
        for number, body in moving.items():
            self._movers.change(number, (pegs[number], pegs[number].kind, False), body)
        detailed = [n for n, peg in pegs.items() if peg.kind == "spooky" or peg.powers]
        self._detailed = detailed[:_MAX_DETAILED]
        self._shown, self._shown_for = wanted, key
        return self._layer[1]


@lru_cache(maxsize=8)
def _handle(unit: float, colour: palette.Colour) -> Surface:
    """Square, so that it is not taken for a peg."""
    return rounded(14 * unit, 14 * unit, 3 * unit, colour, palette.INK, 2 * unit)


def board_picture(level: BoardLevel, room: tuple[int, int]) -> Surface:
    scale = min(room[0] / level.width, room[1] / level.height)
    board = Rect(8, 8, round(level.width * scale), round(level.height * scale))
    picture = opaque(board.inflate(16, 16).size)
    draw_backdrop(picture, board, level)
    for peg in level.pegs:
        draw_peg(picture, (peg, peg.kind, False), Placement(8, 8, scale))
    return picture
