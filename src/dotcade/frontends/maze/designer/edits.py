"""Edits of a maze. Each returns something new, and changes nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.engine.geometry.points import Point, Tile
from dotcade.engine.maze.flood import reachable
from dotcade.games.maze_checks import maze_of
from dotcade.games.mazes import MazeKind
from dotcade.levels.maze import (
    DOOR,
    FLOOR,
    FOOD,
    MAX_GHOSTS,
    WALL,
    GhostStart,
    MazeLevel,
    Start,
    enforce_size,
)
from dotcade.levels.problems import LevelError
from dotcade.migrations import LEVEL

_NEW_SIZE = (21, 17)


class Region(NamedTuple):
    left: int
    top: int
    right: int  # The last column in it.
    bottom: int

    def tiles(self) -> Iterator[Tile]:
        return (
            (x, y)
            for y in range(self.top, self.bottom + 1)
            for x in range(self.left, self.right + 1)
        )

    def has(self, x: int, y: int) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def shifted(self, dx: int, dy: int) -> Region:
        return Region(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)


def whole(level: MazeLevel) -> Region:
    return Region(0, 0, level.width - 1, level.height - 1)


def blank_maze(game: str, name: str) -> MazeLevel:
    return MazeLevel(format=LEVEL.version, game=game, name=name, rows=_room(*_NEW_SIZE))


def clear(level: MazeLevel) -> MazeLevel:
    return replace(level, rows=_room(level.width, level.height), players=(), ghosts=())


def _room(width: int, height: int) -> tuple[str, ...]:
    inner = (WALL + FLOOR * (width - 2) + WALL)[:width]
    return tuple(inner if 0 < y < height - 1 else WALL * width for y in range(height))


def occupied(level: MazeLevel) -> set[Tile]:
    return {(start.x, start.y) for start in level.players + level.ghosts}


def paint(level: MazeLevel, tiles: Mapping[Tile, str]) -> MazeLevel:
    """Tiles outside the maze are passed over, and nobody is walled in."""
    rows, taken = list(level.rows), occupied(level)
    for (x, y), tile in tiles.items():
        inside = 0 <= x < level.width and 0 <= y < level.height
        if inside and rows[y][x] != tile and not (tile in WALL + DOOR and (x, y) in taken):
            rows[y] = rows[y][:x] + tile + rows[y][x + 1 :]
    return replace(level, rows=tuple(rows))


def strategy_of(level: MazeLevel, index: int) -> str:
    kind, strategy = GAMES[level.game], level.ghosts[index].strategy
    assert isinstance(kind, MazeKind)
    return (
        strategy if strategy and strategy in kind.strategies else kind.cast[index % len(kind.cast)]
    )


def keep_starts(level: MazeLevel, stays: Callable[[Start], bool]) -> MazeLevel:
    """A ghost with no strategy goes by its place in the list, so it gets one before others go."""
    ghosts = level.ghosts
    if not all(map(stays, ghosts)):
        ghosts = tuple(replace(g, strategy=strategy_of(level, n)) for n, g in enumerate(ghosts))
    return replace(
        level, players=tuple(filter(stays, level.players)), ghosts=tuple(filter(stays, ghosts))
    )


def evict(level: MazeLevel, region: Region) -> MazeLevel:
    return keep_starts(level, lambda start: not region.has(start.x, start.y))


def can_stand(level: MazeLevel, at: Tile) -> bool:
    free = whole(level).has(*at) and at not in occupied(level)
    return free and level.rows[at[1]][at[0]] not in WALL + DOOR


def put_player(level: MazeLevel, seat: int, at: Tile) -> MazeLevel:
    return replace(level, players=(*level.players[:seat], Start(*at), *level.players[seat + 1 :]))


def put_ghost(level: MazeLevel, index: int, at: Tile, strategy: str | None) -> MazeLevel:
    ghost = GhostStart(*at, strategy)
    return replace(level, ghosts=(*level.ghosts[:index], ghost, *level.ghosts[index + 1 :]))


def cut_out(level: MazeLevel, region: Region) -> MazeLevel:
    """A region as a small maze of its own, with whoever starts in it."""
    piece = keep_starts(level, lambda start: region.has(start.x, start.y))
    left, top = region.left, region.top
    return replace(
        piece,
        rows=tuple(row[left : region.right + 1] for row in level.rows[top : region.bottom + 1]),
        players=tuple(Start(p.x - left, p.y - top) for p in piece.players),
        ghosts=tuple(replace(g, x=g.x - left, y=g.y - top) for g in piece.ghosts),
    )


def stamp(level: MazeLevel, piece: MazeLevel, at: Tile) -> MazeLevel:
    """A piece's tiles."""
    return paint(level, {(at[0] + x, at[1] + y): piece.rows[y][x] for x, y in whole(piece).tiles()})


def paste(level: MazeLevel, piece: MazeLevel, at: Tile) -> MazeLevel:
    """A piece's tiles and ghosts, and its players if the maze has none."""
    level, seated = stamp(level, piece, at), bool(level.players)
    for index, ghost in enumerate(piece.ghosts):
        place = (at[0] + ghost.x, at[1] + ghost.y)
        if can_stand(level, place) and len(level.ghosts) < MAX_GHOSTS:
            level = put_ghost(level, len(level.ghosts), place, strategy_of(piece, index))
    for player in () if seated else piece.players:
        if can_stand(level, place := (at[0] + player.x, at[1] + player.y)):
            level = put_player(level, len(level.players), place)
    return level


def put_back(level: MazeLevel, region: Region, piece: MazeLevel, at: Tile) -> MazeLevel:
    """A piece that was cut out of a region, with its starts, leaving floor behind."""

    def moved[S: Start](starts: tuple[S, ...], instead: tuple[S, ...]) -> tuple[S, ...]:
        places = ({"x": start.x + at[0], "y": start.y + at[1]} for start in instead)
        return tuple(replace(s, **next(places)) if region.has(s.x, s.y) else s for s in starts)

    level = replace(
        level, players=moved(level.players, piece.players), ghosts=moved(level.ghosts, piece.ghosts)
    )
    return stamp(paint(level, dict.fromkeys(region.tiles(), FLOOR)), piece, at)


def flipped(level: MazeLevel) -> MazeLevel:
    """Left for right."""
    return _rearranged(
        level, [row[::-1] for row in level.rows], lambda x, y: (level.width - 1 - x, y)
    )


def turned(level: MazeLevel, quarters: int) -> MazeLevel:
    """Clockwise."""
    for _ in range(quarters % 4):
        level = flipped(_rearranged(level, _transposed(level.rows), lambda x, y: (y, x)))
    return level


def _rearranged(level: MazeLevel, rows: list[str], place: Callable[[int, int], Tile]) -> MazeLevel:
    players = tuple(Start(*place(p.x, p.y)) for p in level.players)
    ghosts = tuple(GhostStart(*place(g.x, g.y), g.strategy) for g in level.ghosts)
    return replace(level, rows=tuple(rows), players=players, ghosts=ghosts)


def for_game(level: MazeLevel, kind: MazeKind) -> MazeLevel:
    """With only the tiles and the strategies that the game has."""
    level = kind.adopt(level)
    rows = tuple(row.translate(str.maketrans(dict(kind.unused_tiles))) for row in level.rows)
    return replace(level, rows=rows, players=level.players[: kind.max_players])


def house(level: MazeLevel, kind: MazeKind) -> MazeLevel:
    """With its first ghosts, if the maze has none. It is as even or odd across as the maze."""
    width = 8 - level.width % 2
    door = (DOOR * (width - 6)).center(width, WALL)
    places = [(width // 2, 1), (width // 2, 3), (1, 2), (width - 2, 2)]
    ghosts = () if level.ghosts else tuple(GhostStart(*at) for at in places)
    return for_game(
        replace(level, rows=(door, *_room(width, 5)[1:]), players=(), ghosts=ghosts), kind
    )


def fill_with_food(level: MazeLevel, solid: str) -> MazeLevel:
    """All the bare floor that players can reach or, with no player yet, all of it."""
    maze, taken = maze_of(level.rows, solid, False), occupied(level)
    starts = [int(maze.tile(p.x, p.y)) for p in level.players if whole(level).has(p.x, p.y)]
    reach = reachable(maze, starts) if starts else maze.floor
    bare = (
        at for at in whole(level).tiles() if level.rows[at[1]][at[0]] == FLOOR and at not in taken
    )
    return paint(level, {(x, y): FOOD for x, y in bare if reach[y * level.width + x]})


def resize(level: MazeLevel, width: int, height: int, anchor: Point) -> MazeLevel:
    """`anchor` is the share of the change that is at the left, and at the top."""
    enforce_size(width, height)
    if min(width, height) < 1:
        raise LevelError("a maze needs at least one tile each way")
    left, top = int((width - level.width) * anchor[0]), int((height - level.height) * anchor[1])
    level = turned(_extended(turned(level, 2), level.width + left, level.height + top), 2)
    return _extended(level, width, height)


def _extended(level: MazeLevel, width: int, height: int) -> MazeLevel:
    """It grows or shrinks at the right and the bottom. An outer wall there moves with the edge."""
    columns = _transposed(_lengthened(list(level.rows), width))
    rows = tuple(_transposed(_lengthened(columns, height)))

    def stays(start: Start) -> bool:
        return 0 <= start.x < width and 0 <= start.y < height and rows[start.y][start.x] != WALL

    return replace(keep_starts(level, stays), rows=rows)


def _transposed(lines: Iterable[str]) -> list[str]:
    return ["".join(column) for column in zip(*lines, strict=True)]


def _lengthened(lines: list[str], length: int) -> list[str]:
    return [
        line[:-1].ljust(length, FLOOR if line.strip(WALL) else WALL)[: length - 1] + line[-1]
        for line in lines
    ]
