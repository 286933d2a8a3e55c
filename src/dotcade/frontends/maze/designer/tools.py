"""The tools for a maze."""

import math
from collections.abc import Sequence

from dotcade.designer.document import Document
from dotcade.designer.tool import DELETE, PAN, SELECT, Drag, Tool
from dotcade.engine.geometry.points import Point, Tile
from dotcade.frontends.maze.designer import edits
from dotcade.frontends.maze.designer.editor import MazeEditor, tile_at
from dotcade.frontends.maze.designer.edits import Region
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

    def region(self) -> Region | None:
        """To be outlined."""
        return self.editor.selected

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

    def apply(self, at: Point) -> Drag:
        last = at

        def move(to: Point) -> None:
            nonlocal last
            self.paint(
                {each for tile in _tiles_between(last, to) for each in self.editor.mirrored(tile)}
            )
            last = to

        return Drag(move)

    def paint(self, tiles: set[Tile]) -> None:
        self.editor.edit(edits.paint(self.editor.level, dict.fromkeys(tiles, self._tile)))

    def preview(self, at: Tile) -> list[tuple[Tile, bool]]:
        taken = edits.occupied(self.editor.level) if self._tile in (WALL, DOOR) else set()
        return [(tile, tile not in taken) for tile in self.editor.mirrored(at)]


class Erase(Paint):
    hint = MazeTool.hint
    erases = True

    def press(self, at: Point, adding: bool) -> Drag:
        return self.apply(at)

    def paint(self, tiles: set[Tile]) -> None:
        for x, y in tiles & edits.occupied(self.editor.level):
            self.editor.edit(edits.evict(self.editor.level, Region(x, y, x, y)))
        super().paint(tiles)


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
        if region is None or not region.has(*held):
            return super().press(at, adding=True)

        def move(to: Point) -> None:
            x, y = tile_at(to)
            editor.shift(editor.before, region, x - held[0], y - held[1], editor.gesture)

        return Drag(move)


class Pan(MazeTool):
    pans = True


class Paste(MazeTool):
    hint = "Click where the copy's top left corner goes."

    def press(self, at: Point, adding: bool) -> None:
        self.editor.paste()

    def region(self) -> Region | None:
        return self.editor.paste_region() or super().region()


def _index_at(starts: Sequence[Start], at: Tile) -> int | None:
    return next((n for n, start in enumerate(starts) if (start.x, start.y) == at), None)


def _tiles_between(start: Point, end: Point) -> set[Tile]:
    steps = math.ceil(2 * min(600, math.dist(start, end))) + 1
    dx, dy = end[0] - start[0], end[1] - start[1]
    return {
        tile_at((start[0] + dx * n / steps, start[1] + dy * n / steps)) for n in range(steps + 1)
    }


def maze_editor(document: Document[MazeLevel]) -> MazeEditor:
    editor = MazeEditor(document)
    kind = editor.kind
    paints = [
        (name, *paint) for name, paint in _PAINTS.items() if paint[0] not in kind.unused_tiles
    ]
    editor.add_tools(
        *(Paint(editor, name, tip, str(n), tile) for n, (name, tile, tip) in enumerate(paints, 1))
    )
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
