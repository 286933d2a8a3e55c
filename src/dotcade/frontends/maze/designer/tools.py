"""The tools for a maze."""

from collections.abc import Sequence

from dotcade.designer.document import Document
from dotcade.designer.tool import DELETE, PAN, SELECT, Drag, Tool
from dotcade.engine.geometry.points import Point, Tile
from dotcade.frontends.maze.designer import edits, strokes
from dotcade.frontends.maze.designer.editor import MazeEditor
from dotcade.frontends.maze.designer.edits import Region
from dotcade.frontends.maze.designer.panel import MazePanel
from dotcade.frontends.maze.designer.strokes import tile_at
from dotcade.levels.maze import DOOR, FLOOR, FOOD, FRUIT, MAX_GHOSTS, PELLET, WALL, MazeLevel, Start

# Each one's name, with its tile and tip.
_PAINTS = {
    "wall": (WALL, "Wall"),
    "floor": (FLOOR, "Floor"),
    "food": (FOOD, "Food"),
    "pellet": (PELLET, "Power pellet"),
    "fruit": (FRUIT, "Fruit"),
    "door": (DOOR, "Door, for the ghosts' house"),
}


# Each way of painting, with its icon, tip and letter.
_STROKES = {
    "pencil": ("pencil", "Paint freely", "d"),
    "line": ("straight", "Paint a line", "l"),
    "rectangle": ("rectangle", "Paint a rectangle's outline", "r"),
    "filled rectangle": ("slab", "Paint a whole rectangle", "t"),
    "bucket": ("bucket", "Paint all the joined tiles that are alike", "b"),
}


class MazeTool(Tool[MazeEditor]):
    """With Shift held, it moves a start or drags out a selection."""

    fills_tile = False  # Whether its icon, on the maze, is the size of a tile and not of an actor.
    erases = False

    def press(self, at: Point, adding: bool) -> Drag | None:
        self.editor.deselect()
        if adding:
            return self._grab_start(tile_at(at)) or self.editor.drag_box(at)
        return self.apply(at)

    def apply(self, at: Point) -> Drag | None:
        return None

    def preview(self, at: Tile) -> list[tuple[Tile, bool]]:
        """The tiles that a click would change, and whether it can."""
        return []

    def stamped(self) -> tuple[MazeLevel, Tile] | None:
        """A piece that a click would put down, and its top left corner."""
        return None

    def can_delete_by_holding(self) -> bool:
        """Only a start: a painter often pauses before a stroke."""
        editor = self.editor
        return editor.pointer is not None and tile_at(editor.pointer) in edits.occupied(
            editor.before
        )

    def _grab_start(self, at: Tile) -> Drag | None:
        editor = self.editor
        ghost, player = _index_at(editor.level.ghosts, at), _index_at(editor.level.players, at)

        def move(point: Point) -> None:
            level, to = editor.level, tile_at(point)
            if edits.can_stand(level, to) and ghost is not None:
                editor.edit(edits.put_ghost(level, ghost, to, level.ghosts[ghost].strategy))
            elif edits.can_stand(level, to) and player is not None:
                editor.edit(edits.put_player(level, player, to))

        return None if ghost is None and player is None else Drag(move)


class Paint(MazeTool):
    hint = "Drag to paint. Right-click erases."
    fills_tile = True

    def __init__(self, editor: MazeEditor, name: str, tip: str, letter: str, tile: str) -> None:
        super().__init__(editor, name, tip, letter)
        self._tile = tile

    def choose(self) -> None:
        super().choose()
        self.editor.paint = self.name

    def apply(self, at: Point) -> Drag | None:
        editor = self.editor
        if editor.stroke == "pencil":
            return self._trail(at)
        if editor.stroke == "bucket":
            pools = (strokes.pool(editor.level, tile) for tile in editor.mirrored(tile_at(at)))
            editor.edit(edits.paint(editor.level, dict.fromkeys(set().union(*pools), self._tile)))
            return None
        return self._stretch(at)

    def _trail(self, last: Point) -> Drag:
        def move(to: Point) -> None:
            nonlocal last
            self.paint(self.editor.level, strokes.trail(last, to))
            last = to

        return Drag(move)

    def _stretch(self, at: Point) -> Drag:
        """A whole rectangle shows only its outline until it is let go, to keep up with a drag."""
        editor = self.editor
        start = end = self.nearest_tile(at)
        outline = strokes.line if editor.stroke == "line" else strokes.frame

        def move(to: Point) -> None:
            nonlocal end
            end = self.nearest_tile(to)
            self.paint(editor.before, outline(start, end))

        def fill() -> None:
            self.paint(editor.before, strokes.slab(start, end))

        return Drag(move, fill if editor.stroke == "filled rectangle" else None)

    def nearest_tile(self, at: Point) -> Tile:
        (x, y), maze = tile_at(at), edits.whole(self.editor.level)
        return min(maze.right, max(0, x)), min(maze.bottom, max(0, y))

    def paint(self, level: MazeLevel, tiles: set[Tile]) -> None:
        both = (each for tile in tiles for each in self.editor.mirrored(tile))
        self.editor.edit(edits.paint(level, dict.fromkeys(both, self._tile)))

    def preview(self, at: Tile) -> list[tuple[Tile, bool]]:
        taken = edits.occupied(self.editor.level) if self._tile in (WALL, DOOR) else set()
        return [(tile, tile not in taken) for tile in self.editor.mirrored(at)]


class Erase(Paint):
    hint = MazeTool.hint
    erases = True

    def choose(self) -> None:
        self.editor.use(self)

    def press(self, at: Point, adding: bool) -> Drag:
        return self._trail(at)

    def paint(self, level: MazeLevel, tiles: set[Tile]) -> None:
        both = {each for tile in tiles for each in self.editor.mirrored(tile)}
        for x, y in both & edits.occupied(level):
            level = edits.evict(level, Region(x, y, x, y))
        super().paint(level, tiles)


class StrokeButton(MazeTool):
    def __init__(self, editor: MazeEditor, name: str) -> None:
        self.icon, tip, letter = _STROKES[name]
        super().__init__(editor, name, tip, letter)

    def choose(self) -> None:
        self.editor.stroke = self.name
        self.editor.choose(self.editor.paint)

    def is_chosen(self) -> bool:
        return self.editor.stroke == self.name and self.editor.tool.name == self.editor.paint


class PutStart(MazeTool):
    def apply(self, at: Point) -> Drag | None:
        tile, level = tile_at(at), self.editor.level
        if tile in edits.occupied(level):
            self.put_on_another(tile)
        elif edits.can_stand(level, tile):
            self.put(tile)
        elif edits.whole(level).has(*tile):
            self.editor.complaint = "Nobody can start in a wall or a door."
        return self._grab_start(tile)

    def put(self, at: Tile) -> None:
        raise NotImplementedError

    def put_on_another(self, at: Tile) -> None:
        pass

    def preview(self, at: Tile) -> list[tuple[Tile, bool]]:
        level = self.editor.level
        return [(at, edits.can_stand(level, at) or at in edits.occupied(level))]


class PutPlayer(PutStart):
    def __init__(self, editor: MazeEditor, seat: int) -> None:
        super().__init__(
            editor, f"player {seat + 1}", f"Where player {seat + 1} starts", "pq"[seat]
        )
        self._seat = seat

    def put(self, at: Tile) -> None:
        self.editor.edit(edits.put_player(self.editor.level, self._seat, at))


class PutGhost(PutStart):
    """Its name is the strategy's."""

    hint = "Click to place a ghost or to change one. Drag to move it."

    def put(self, at: Tile) -> None:
        level = self.editor.level
        if len(level.ghosts) < MAX_GHOSTS:
            self.editor.edit(edits.put_ghost(level, len(level.ghosts), at, self.name))
        else:
            self.editor.complaint = f"A maze may have up to {MAX_GHOSTS} ghosts."

    def put_on_another(self, at: Tile) -> None:
        level = self.editor.level
        if (index := _index_at(level.ghosts, at)) is not None:
            self.editor.edit(edits.put_ghost(level, index, at, self.name))


class Select(MazeTool):
    def press(self, at: Point, adding: bool) -> Drag | None:
        editor, region, held = self.editor, self.editor.selected, tile_at(at)
        lifted = editor.lifted()
        if region is None or lifted is None or not region.has(*held):
            return super().press(at, adding=True)

        def move(to: Point) -> None:
            x, y = tile_at(to)
            moved = region.shifted(x - held[0], y - held[1])
            if moved != editor.selected:
                editor.put_down(lifted, moved.left, moved.top, editor.gesture)

        return Drag(move)


class Pan(MazeTool):
    pans = True


class Stamp(MazeTool):
    """It follows the pointer, and is put down where that is let go."""

    def press(self, at: Point, adding: bool) -> Drag:
        return Drag(lambda to: None, self._put_down)

    def _put_down(self) -> None:
        if (stamped := self.stamped()) is not None:
            editor, (piece, corner) = self.editor, stamped
            region = edits.whole(piece).shifted(*corner)
            editor.edit(editor.reflected(edits.paste(editor.level, piece, corner), region))
            editor.choose("select")
            editor.select_within(region[:2], region[2:])


class Paste(Stamp):
    hint = "Click where the copy's top left corner goes."

    def stamped(self) -> tuple[MazeLevel, Tile] | None:
        editor, piece = self.editor, self.editor.pastable()
        if editor.pointer is None or piece is None:
            return None
        return edits.for_game(piece, editor.kind), tile_at(editor.pointer)


class House(Stamp):
    hint = "Click to put down a house. The first one brings four ghosts."

    def stamped(self) -> tuple[MazeLevel, Tile] | None:
        editor, level = self.editor, self.editor.level
        if editor.pointer is None:
            return None
        house, (x, y) = edits.house(level, editor.kind), tile_at(editor.pointer)
        across = level.width // 2 if editor.mirroring else x
        return house, (across - house.width // 2, y - house.height // 2)


def _index_at(starts: Sequence[Start], at: Tile) -> int | None:
    return next((n for n, start in enumerate(starts) if (start.x, start.y) == at), None)


def maze_editor(document: Document[MazeLevel]) -> MazeEditor:
    editor = MazeEditor(document)
    kind, editor.panel = editor.kind, MazePanel(editor)
    paints = [
        (name, *paint) for name, paint in _PAINTS.items() if paint[0] not in kind.unused_tiles
    ]
    editor.add_tools(
        *(Paint(editor, name, tip, str(n), tile) for n, (name, tile, tip) in enumerate(paints, 1))
    )
    ways = (StrokeButton(editor, name) for name in _STROKES)
    editor.add_tools(*ways, House(editor, "house", "Stamp the ghosts' house", "g"))
    editor.add_tools(*(PutPlayer(editor, seat) for seat in range(kind.max_players)))
    editor.add_tools(
        *(
            PutGhost(editor, name, f"{name}: {each.description}")
            for name, each in kind.strategies.items()
        )
    )
    editor.add_tools(Erase(editor, *DELETE, FLOOR), Select(editor, *SELECT), Pan(editor, *PAN))
    editor.add_tools(Paste(editor, "paste", "Paste"), in_palette=False)
    editor.choose("wall")
    return editor
