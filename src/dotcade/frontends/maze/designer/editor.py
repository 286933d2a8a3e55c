"""A maze that is being edited: its selection, and what can be done to it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.designer.document import Document
from dotcade.designer.editor import Editor
from dotcade.designer.viewport import Viewport
from dotcade.engine.geometry.points import Point, Tile
from dotcade.frontends.maze.designer import edits
from dotcade.frontends.maze.designer.edits import Region
from dotcade.frontends.maze.designer.strokes import tile_at
from dotcade.games.mazes import MazeKind
from dotcade.levels.generator import generate_maze
from dotcade.levels.maze import FLOOR, MAX_TILES, MazeLevel
from dotcade.plurals import counted


class Lifted(NamedTuple):
    """A selection on the move. Each move starts afresh, so what it passed over comes back."""

    under: MazeLevel  # As it was before the first move.
    source: Region
    piece: MazeLevel


class MazeEditor(Editor[MazeLevel]):
    def __init__(self, document: Document[MazeLevel]) -> None:
        super().__init__(document, Viewport(whole_pixels=True))
        kind = GAMES[self.level.game]
        assert isinstance(kind, MazeKind)
        self.kind = kind
        self.mirroring = False
        self.selected: Region | None = None
        self.stroke = "pencil"  # The way in which tiles are painted.
        self.paint = "wall"  # The tool that last painted them.
        self.before = self.level  # As it was when the pointer was last pressed.
        self.gesture = object()
        self._moved: tuple[MazeLevel, Region, Lifted] | None = None  # With what came of it.

    def extent(self) -> Point:
        return self.level.width, self.level.height

    def status(self) -> str:
        return f"{self.level.width} × {self.level.height}"

    def size_hint(self) -> str:
        return f"Up to {MAX_TILES} tiles"

    def toggle_mirroring(self) -> None:
        self.mirroring = not self.mirroring

    # For the tools

    def press(self, at: Point, erasing: bool = False, adding: bool = False) -> None:
        self.before, self.gesture = self.level, object()
        super().press(at, erasing, adding)

    def edit(self, level: MazeLevel) -> None:
        """As part of the step that the latest press began."""
        self.document.edit(level, self.gesture)

    def lifted(self) -> Lifted | None:
        if (
            self._moved is not None
            and self._moved[0] is self.level
            and self._moved[1] is self.selected
        ):
            return self._moved[2]
        return self.selected and Lifted(
            self.level, self.selected, edits.cut_out(self.level, self.selected)
        )

    def put_down(self, lifted: Lifted, x: int, y: int, gesture: object = None) -> None:
        """With its top left corner there, as nearly as the maze's edges allow."""
        under, source, piece = lifted
        x, y = (
            max(0, min(under.width - piece.width, x)),
            max(0, min(under.height - piece.height, y)),
        )
        self.selected = edits.whole(piece).shifted(x, y)
        level = edits.put_back(under, source, piece, (x, y))
        self.document.edit(self.reflected(level, source, self.selected), gesture)
        self._moved = self.level, self.selected, lifted

    def reflected(self, level: MazeLevel, *regions: Region) -> MazeLevel:
        """With Mirror on, and the regions on one side, their tiles are on the other side too."""
        last = level.width - 1
        on_left, on_right = (
            all(2 * each.right < last for each in regions),
            all(2 * each.left > last for each in regions),
        )
        if not (self.mirroring and (on_left or on_right)):
            return level
        tiles = (
            tile for region in regions for tile in region.tiles() if edits.whole(level).has(*tile)
        )
        return edits.paint(level, {(last - x, y): level.rows[y][x] for x, y in tiles})

    def mirrored(self, at: Tile) -> list[Tile]:
        return [at, (self.level.width - 1 - at[0], at[1])] if self.mirroring else [at]

    # The selection

    def select_within(self, low: Point, high: Point) -> None:
        (left, top), (right, bottom), limit = tile_at(low), tile_at(high), edits.whole(self.level)
        region = Region(
            max(0, left), max(0, top), min(limit.right, right), min(limit.bottom, bottom)
        )
        self.selected = region if region.has(region.left, region.top) else None

    def select_all(self) -> None:
        self.choose("select")
        self.selected = edits.whole(self.level)

    def deselect(self) -> None:
        self.selected = None

    def has_selection(self) -> bool:
        return self.selected is not None

    def flip(self, over: bool) -> None:
        self._rearrange(lambda piece: edits.turned(edits.flipped(piece), 2 * over))

    def turn(self, quarters: int) -> None:
        self._rearrange(lambda piece: edits.turned(piece, quarters))

    def _rearrange(self, change: Callable[[MazeLevel], MazeLevel]) -> None:
        """The selection stays about its middle, as nearly as the maze's edges allow."""
        self.cancel()
        level, region, lifted = self.level, self.selected, self.lifted()
        if region is None or lifted is None:
            self.complaint = "Select part of the maze first, or all of it."
            return
        if lifted.source == edits.whole(level):
            self.document.edit(change(level))
            self.selected = edits.whole(self.level)
            return
        before, piece = lifted.piece, change(lifted.piece)
        if piece.width > level.width or piece.height > level.height:
            self.complaint = "Turned, it would not fit in the maze."
            return
        dx, dy = int((before.width - piece.width) / 2), int((before.height - piece.height) / 2)
        self.put_down(lifted._replace(piece=piece), region.left + dx, region.top + dy)

    def delete(self) -> None:
        if self.selected:
            level = edits.evict(self.level, self.selected)
            level = edits.paint(level, dict.fromkeys(self.selected.tiles(), FLOOR))
            self.replace(self.reflected(level, self.selected))

    def selected_piece(self) -> MazeLevel | None:
        return self.selected and edits.cut_out(self.level, self.selected)

    def paste_piece(self, piece: MazeLevel) -> None:
        """With its corner at the pointer or, if that is on a button, wherever is clicked next."""
        self.choose("paste")
        if self.pointer is not None:
            self.press(self.pointer)
            self.release()

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        self.cancel()
        region, lifted, step = self.selected, self.lifted(), 5 if far else 1
        if region is not None and lifted is not None:
            self.put_down(lifted, region.left + dx * step, region.top + dy * step)

    def reset(self) -> None:
        self.replace(edits.clear(self.level))

    def resize(self, width: float, height: float, anchor: Point) -> None:
        before = len(self.level.players + self.level.ghosts)
        self.replace(edits.resize(self.level, round(width), round(height), anchor))
        if lost := before - len(self.level.players + self.level.ghosts):
            self.complaint = f"That cut off {counted(lost, 'start')}. It can be undone."

    def fill(self) -> None:
        self.replace(edits.fill_with_food(self.level, self.kind.solid))

    def generate(self, width: float, height: float, seed: float) -> None:
        made = generate_maze(self.level.game, round(width), round(height), round(seed))
        made = edits.for_game(made, self.kind)
        self.replace(replace(self.level, rows=made.rows, players=made.players, ghosts=made.ghosts))
