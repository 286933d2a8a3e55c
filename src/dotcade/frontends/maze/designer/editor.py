"""A maze that is being edited: its selection, and what can be done to it."""

import math

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.designer.commands import Ask, EditorCommand, NumberField, NumberForm
from dotcade.designer.document import Document
from dotcade.designer.editor import Editor
from dotcade.designer.viewport import Viewport
from dotcade.engine.geometry.points import Point, Tile
from dotcade.frontends.maze.designer import edits
from dotcade.frontends.maze.designer.edits import Region
from dotcade.games.mazes import MazeKind
from dotcade.levels.generator import MIN_HEIGHT, MIN_WIDTH, generate_maze
from dotcade.levels.maze import FLOOR, MAX_TILES, MazeLevel
from dotcade.matches.match import fresh_seed


def tile_at(at: Point) -> Tile:
    return math.floor(at[0]), math.floor(at[1])


class MazeEditor(Editor[MazeLevel]):
    def __init__(self, document: Document[MazeLevel]) -> None:
        super().__init__(document, Viewport(whole_pixels=True))
        kind = GAMES[self.level.game]
        assert isinstance(kind, MazeKind)
        self.kind = kind
        self.mirroring = False
        self.selected: Region | None = None
        self._copied: MazeLevel | None = None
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

    def commands(self, ask: Ask) -> list[list[EditorCommand]]:
        return [
            [
                EditorCommand(
                    "Mirror", self.toggle_mirroring, "Paint both sides at once", "M", self.mirroring
                ),
                EditorCommand("Fill", self.fill, "Fill the floor with food", "F"),
            ],
            [
                EditorCommand(
                    "Random maze",
                    lambda: ask(self._generator_form()),
                    "Start from a generated maze",
                )
            ],
        ]

    def toggle_mirroring(self) -> None:
        self.mirroring = not self.mirroring

    def _generator_form(self) -> NumberForm:
        width, height = max(MIN_WIDTH, self.level.width), max(MIN_HEIGHT, self.level.height)
        fields = [
            NumberField("Width", width, f"{MIN_WIDTH} to {MAX_TILES} tiles"),
            NumberField("Height", height, f"{MIN_HEIGHT} to {MAX_TILES} tiles"),
            NumberField("Seed", fresh_seed(), "The same seed, the same maze"),
        ]
        return NumberForm("Random maze", fields, self.generate, "Make it")

    # For the tools

    def press(self, at: Point, erasing: bool = False, adding: bool = False) -> None:
        self.before, self.gesture = self.level, object()
        super().press(at, erasing, adding)

    def edit(self, level: MazeLevel) -> None:
        """As part of the step that the latest press began."""
        self.document.edit(level, self.gesture)

    def paste_region(self) -> Region | None:
        """Where the copy would go."""
        if self._copied is None or self.pointer is None:
            return None
        return edits.whole(self._copied).shifted(*tile_at(self.pointer))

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

    def deselect(self) -> bool:
        had, self.selected = self.selected is not None, None
        return had

    def delete(self) -> None:
        if self.selected:
            level = edits.evict(self.level, self.selected)
            self.replace(edits.paint(level, dict.fromkeys(self.selected.tiles(), FLOOR)))

    def copy(self) -> None:
        self._copied = edits.cut_out(self.level, self.selected) if self.selected else self._copied

    def paste(self) -> None:
        """With its corner at the pointer or, if that is on a button, wherever is clicked next."""
        if self._copied is None:
            return
        self.choose("paste")
        if region := self.paste_region():
            self.replace(edits.paste(self.level, self._copied, region[:2]))
            self.choose("select")
            self.select_within(region[:2], region[2:])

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

    def resize(self, width: float, height: float) -> None:
        self.replace(edits.resize(self.level, round(width), round(height)))

    def fill(self) -> None:
        self.replace(edits.fill_with_food(self.level, self.kind.solid))

    def generate(self, width: float, height: float, seed: float) -> None:
        made = generate_maze(self.level.game, round(width), round(height), round(seed))
        players = made.players[: self.kind.max_players]
        rows = tuple(
            row.translate(str.maketrans(dict(self.kind.unused_tiles))) for row in made.rows
        )
        self.replace(replace(self.level, rows=rows, players=players, ghosts=made.ghosts))
