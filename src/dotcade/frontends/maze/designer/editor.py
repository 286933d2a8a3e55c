"""A maze that is being edited: its selection, and what can be done to it."""

from collections.abc import Callable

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
        # The maze and region before a run of nudges, and after the last.
        self._nudged: tuple[MazeLevel, Region, MazeLevel, Region] | None = None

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

    def shift(self, level: MazeLevel, region: Region, dx: int, dy: int, gesture: object) -> None:
        dx = max(-region.left, min(level.width - 1 - region.right, dx))
        dy = max(-region.top, min(level.height - 1 - region.bottom, dy))
        if region.shifted(dx, dy) != self.selected:
            self.selected = region.shifted(dx, dy)
            self.document.edit(edits.shift(level, region, dx, dy), gesture)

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
        level, region = self.level, self.selected
        if region is None:
            self.complaint = "Select part of the maze first, or all of it."
            return
        if region == edits.whole(level):
            self.document.edit(change(level))
            self.selected = edits.whole(self.level)
            return
        before = edits.cut_out(level, region)
        piece = change(before)
        if piece.width > level.width or piece.height > level.height:
            self.complaint = "Turned, it would not fit in the maze."
            return
        x = min(
            level.width - piece.width, max(0, region.left + int((before.width - piece.width) / 2))
        )
        y = min(
            level.height - piece.height,
            max(0, region.top + int((before.height - piece.height) / 2)),
        )
        self.document.edit(edits.put_back(level, region, piece, (x, y)))
        self.selected = edits.whole(piece).shifted(x, y)

    def delete(self) -> None:
        if self.selected:
            level = edits.evict(self.level, self.selected)
            self.replace(edits.paint(level, dict.fromkeys(self.selected.tiles(), FLOOR)))

    def selected_piece(self) -> MazeLevel | None:
        return self.selected and edits.cut_out(self.level, self.selected)

    def paste_piece(self, piece: MazeLevel) -> None:
        """With its corner at the pointer or, if that is on a button, wherever is clicked next."""
        self.choose("paste")
        if self.pointer is not None:
            self.press(self.pointer)
            self.release()

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        """Nudges in a row start from the same maze, so what was passed over comes back."""
        self.cancel()
        if self.selected is None:
            return
        if self._nudged is None or self._nudged[2:] != (self.level, self.selected):
            self._nudged = self.level, self.selected, self.level, self.selected
        level, region, _, now = self._nudged
        step = 5 if far else 1
        self.shift(
            level,
            region,
            now.left - region.left + dx * step,
            now.top - region.top + dy * step,
            None,
        )
        self._nudged = level, region, self.level, self.selected

    def reset(self) -> None:
        self.replace(edits.clear(self.level))

    def resize(self, width: float, height: float, anchor: Point) -> None:
        self.replace(edits.resize(self.level, round(width), round(height), anchor))

    def fill(self) -> None:
        self.replace(edits.fill_with_food(self.level, self.kind.solid))

    def generate(self, width: float, height: float, seed: float) -> None:
        made = generate_maze(self.level.game, round(width), round(height), round(seed))
        made = edits.for_game(made, self.kind)
        self.replace(replace(self.level, rows=made.rows, players=made.players, ghosts=made.ghosts))
