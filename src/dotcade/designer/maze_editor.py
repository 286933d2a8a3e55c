"""The tools for a maze."""

import math

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.designer import maze_edits as edits
from dotcade.designer.document import Document
from dotcade.designer.editor import DELETE, PAN, SELECT, Drag, Editor, Tool
from dotcade.designer.maze_edits import Region
from dotcade.designer.viewport import Viewport
from dotcade.engine.geometry.points import Point, Tile
from dotcade.games.mazes import MazeKind
from dotcade.levels import maze
from dotcade.levels.generator import generate_maze
from dotcade.levels.maze import FLOOR, MAX_GHOSTS, GhostStart, MazeLevel, Start

PAINTS = {
    "wall": maze.WALL,
    "floor": maze.FLOOR,
    "food": maze.FOOD,
    "pellet": maze.PELLET,
    "fruit": maze.FRUIT,
    "door": maze.DOOR,
}
_PAINT_WORDS = {"pellet": "Power pellet", "door": "Door, for the ghosts' house"}
_PASTE = "paste"
_PLAYERS = ("player 1", "player 2")


def tile_at(at: Point) -> Tile:
    return math.floor(at[0]), math.floor(at[1])


class MazeEditor(Editor[MazeLevel]):
    def __init__(self, document: Document[MazeLevel]) -> None:
        super().__init__(document, Viewport(whole_pixels=True))
        kind = GAMES[self.level.game]
        assert isinstance(kind, MazeKind)
        self.kind = kind
        self.tool = "wall"
        self.mirroring = False
        self.selected: Region | None = None
        self._copied: MazeLevel | None = None
        self._before = self.level  # As it was when the pointer was last pressed.
        self._gesture = object()
        # The maze and region before a run of nudges, and after the last.
        self._nudged: tuple[MazeLevel, Region, MazeLevel, Region] | None = None

    def tools(self) -> list[list[Tool]]:
        names = [name for name, tile in PAINTS.items() if tile not in self.kind.unused_tiles]
        paints = [
            Tool(name, name, _PAINT_WORDS.get(name, name.title()), str(n))
            for n, name in enumerate(names, 1)
        ]
        seats = _PLAYERS if "players" in self.kind.options else _PLAYERS[:1]
        players = [
            Tool(name, name, f"Where {name} starts", "pq"[n]) for n, name in enumerate(seats)
        ]
        ghosts = [
            Tool(name, name, f"{name}: {words}") for name, words in self.kind.strategies.items()
        ]
        return [paints, players, ghosts, [DELETE, SELECT, PAN]]

    def hint(self) -> str:
        if self.tool in PAINTS:
            return "Drag to paint. Right-click erases."
        if self.tool == _PASTE:
            return "Click where the copy's top left corner goes."
        if self.tool in self.kind.strategies:
            return "Click to place a ghost or to change one. Drag to move it."
        return super().hint()

    def paste_region(self) -> Region | None:
        """Where a click would put the copy."""
        if self.tool != _PASTE or self._copied is None or self.pointer is None:
            return None
        return edits.whole(self._copied).shifted(*tile_at(self.pointer))

    def placeholder(self) -> list[tuple[Tile, bool]]:
        """The tiles that a click would change, and whether it can."""
        if self.pointer is None or not edits.whole(self.level).has(*(at := tile_at(self.pointer))):
            return []
        if self.tool in (SELECT.name, PAN.name, _PASTE):
            return []
        if self.tool in PAINTS or self.tool == DELETE.name:
            taken = edits.occupied(self.level) if self.tool in ("wall", "door") else set()
            return [(tile, tile not in taken) for tile in self._mirrored(at)]
        return [(at, edits.can_stand(self.level, at) or self._actor_at(at) is not None)]

    # Dragging

    def press(self, at: Point, erasing: bool = False, adding: bool = False) -> None:
        self._before, self._gesture = self.level, object()
        super().press(at, erasing, adding)

    def can_delete_by_holding(self) -> bool:
        """Only a start: a painter often pauses before a stroke."""
        return self.pointer is not None and tile_at(self.pointer) in edits.occupied(self._before)

    def _begin(self, at: Point, adding: bool) -> Drag | None:
        tile = tile_at(at)
        if self.tool == _PASTE:
            self.paste()
            return None
        if self.tool == SELECT.name and self.selected and self.selected.has(*tile):
            return self._move_region(tile, self.selected)
        self.deselect()
        if self.tool in PAINTS and not adding:
            return self._stroke(PAINTS[self.tool])
        if self.tool not in (*PAINTS, SELECT.name) and not adding:
            self._put_actor(tile)
        if (actor := self._actor_at(tile)) is not None:
            return Drag(lambda to: self._move_actor(*actor, tile_at(to)))
        return (
            self._select_box(at, self._select_within)
            if adding or self.tool == SELECT.name
            else None
        )

    def _stroke(self, paint: str, evicting: bool = False) -> Drag:
        last = self.pointer or (0, 0)

        def move(at: Point) -> None:
            nonlocal last
            steps = math.ceil(2 * min(600, math.dist(last, at))) + 1
            between = (
                [a + (b - a) * n / steps for a, b in zip(last, at, strict=True)]
                for n in range(steps + 1)
            )
            tiles = {tile for x, y in between for tile in self._mirrored(tile_at((x, y)))}
            level, last = self.level, at
            for x, y in tiles & edits.occupied(level) if evicting else ():
                level = edits.evict(level, Region(x, y, x, y))
            self.document.edit(edits.paint(level, dict.fromkeys(tiles, paint)), self._gesture)

        return Drag(move)

    def _erase(self) -> Drag:
        return self._stroke(FLOOR, evicting=True)

    def _put_actor(self, at: Tile) -> None:
        level, actor = self.level, self._actor_at(at)
        if actor is not None and not actor[0] and self.tool not in _PLAYERS:
            level = edits.put_ghost(level, actor[1], at, self.tool)
        elif actor is not None or not edits.whole(level).has(*at):
            return
        elif not edits.can_stand(level, at):
            self.complaint = "Nobody can start in a wall or a door."
        elif self.tool in _PLAYERS:
            level = edits.put_player(level, _PLAYERS.index(self.tool), at)
        elif len(level.ghosts) < MAX_GHOSTS:
            level = edits.put_ghost(level, len(level.ghosts), at, self.tool)
        else:
            self.complaint = f"A maze may have up to {MAX_GHOSTS} ghosts."
        self.document.edit(level, self._gesture)

    def _actor_at(self, at: Tile) -> tuple[bool, int] | None:
        """Whether it is a player, and its index."""
        groups: list[tuple[Start | GhostStart, ...]] = [self.level.ghosts, self.level.players]
        found = (
            (bool(g), n)
            for g, starts in enumerate(groups)
            for n, s in enumerate(starts)
            if (s.x, s.y) == at
        )
        return next(found, None)

    def _move_actor(self, is_player: bool, index: int, to: Tile) -> None:
        if edits.can_stand(self.level, to):
            if is_player:
                level = edits.put_player(self.level, index, to)
            else:
                level = edits.put_ghost(self.level, index, to, self.level.ghosts[index].strategy)
            self.document.edit(level, self._gesture)

    def _move_region(self, held: Tile, region: Region) -> Drag:
        def move(at: Point) -> None:
            x, y = tile_at(at)
            self._shift(self._before, region, x - held[0], y - held[1], self._gesture)

        return Drag(move)

    def _shift(self, level: MazeLevel, region: Region, dx: int, dy: int, gesture: object) -> None:
        dx = max(-region.left, min(level.width - 1 - region.right, dx))
        dy = max(-region.top, min(level.height - 1 - region.bottom, dy))
        if region.shifted(dx, dy) != self.selected:
            self.selected = region.shifted(dx, dy)
            self.document.edit(edits.shift(level, region, dx, dy), gesture)

    def _mirrored(self, at: Tile) -> list[Tile]:
        return [at, (self.level.width - 1 - at[0], at[1])][: 1 + self.mirroring]

    # The selection

    def _select_within(self, low: Point, high: Point) -> None:
        (left, top), (right, bottom), limit = tile_at(low), tile_at(high), edits.whole(self.level)
        region = Region(
            max(0, left), max(0, top), min(limit.right, right), min(limit.bottom, bottom)
        )
        self.selected = region if region.has(region.left, region.top) else None

    def select_all(self) -> None:
        self.choose(SELECT.name)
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
        self.choose(_PASTE)
        if region := self.paste_region():
            self.replace(edits.paste(self.level, self._copied, region[:2]))
            self.choose(SELECT.name)
            self._select_within(region[:2], region[2:])

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        """Nudges in a row start from the same maze, so what was passed over comes back."""
        self.cancel()
        if self.selected is None:
            return
        if self._nudged is None or self._nudged[2:] != (self.level, self.selected):
            self._nudged = self.level, self.selected, self.level, self.selected
        level, region, _, now = self._nudged
        step = 5 if far else 1
        self._shift(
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

    def generate(self, width: int, height: int, seed: int) -> None:
        made = generate_maze(self.level.game, width, height, seed)
        players = made.players if "players" in self.kind.options else made.players[:1]
        rows = tuple(
            row.translate(str.maketrans(dict(self.kind.unused_tiles))) for row in made.rows
        )
        self.replace(replace(self.level, rows=rows, players=players, ghosts=made.ghosts))
