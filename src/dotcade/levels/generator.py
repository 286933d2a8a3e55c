"""Random mazes: symmetric and connected, with tunnels and no dead ends.

A run's later mazes are not in its replay, so a change to what a seed gives is a change of rules.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from dotcade.engine.geometry.points import Tile
from dotcade.engine.random import Random
from dotcade.levels.maze import (
    DOOR,
    FLOOR,
    FOOD,
    FRUIT,
    PELLET,
    WALL,
    GhostStart,
    MazeLevel,
    Start,
    enforce_size,
)
from dotcade.levels.problems import LevelError
from dotcade.migrations import LEVEL

MIN_WIDTH, MIN_HEIGHT = 9, 7  # A house, with one corridor round it.
_LARGEST_BLOCK = 4  # In cells of the lattice.

Corridor = tuple[Tile, Tile]  # From one crossing to the next, rightward or down.
_OUTSIDE = (-1, -1)
_MOODS = "Amber Hollow Silent Crooked Velvet Electric Distant Restless Frosted Hidden Copper Lonely"
_PLACES = "Alleys Garden Circuit Cloister Harbour Warren Gallery Crossing Cellar Market Orchard"


def generate_maze(game: str, width: int, height: int, seed: int) -> MazeLevel:
    enforce_size(width, height)
    if width < MIN_WIDTH or height < MIN_HEIGHT:
        raise LevelError(f"a random maze needs at least {MIN_WIDTH}x{MIN_HEIGHT} tiles")
    rng = Random(seed)
    # The corridor round the house. A gap of one tile beside it would leave no room for a wall.
    left, top = (width - 7) // 2, max(1, (height - 7) // 2)
    left, top, bottom = 1 if left == 2 else left, 1 if top == 2 else top, min(top + 6, height - 2)
    bottom += bottom == height - 3
    right, middle = width - 1 - left, (width - 1) // 2
    side = _spaced(1, left)
    xs = [*side, *(width - 1 - x for x in reversed(side))]
    beside = _spaced(top, bottom)
    ys = sorted({*_spaced(1, top), *beside, *_spaced(bottom, height - 2)})
    ring = {((left, y), (right, y)) for y in (top, bottom)}
    ring |= {((x, y), (x, below)) for x in (left, right) for y, below in pairwise(beside)}
    through_house = [((left, y), (right, y)) for y in beside[1:-1]]
    cells = carve(width, height, corridors(xs, ys, ring, through_house, rng))

    def paint(tile: str, columns: Iterable[int], rows: Sequence[int], over: str = FOOD) -> None:
        for x, y in [(x, y) for x in columns for y in rows if cells[y][x] in over]:
            cells[y][x] = cells[y][width - 1 - x] = tile

    paint(FLOOR, range(left + 2, middle + 1), range(top + 2, bottom - 1), over=WALL)
    paint(DOOR, [middle], [top + 1], over=WALL)
    paint(FLOOR, [0], rng.shuffled(ys[1:-1] or ys)[: 1 + height // 28], over=WALL)
    paint(PELLET, xs[: len(side) : 7], sorted({*ys[:-3:8], ys[0], ys[-1]}))
    below = ys.index(bottom) + 1
    home_row = next((y for y in ys[below:] if cells[y][middle] == FOOD), bottom)
    paint(FLOOR, [middle - 1], [home_row])
    paint(FLOOR, [middle], [top])
    paint(FRUIT, [middle], [bottom])
    inside = [(middle, top + 2), (left + 2, bottom - 2), (right - 2, bottom - 2)]
    return MazeLevel(
        format=LEVEL.version,
        game=game,
        name=f"Maze {seed}",
        rows=tuple(map("".join, cells)),
        players=(Start(middle - 1, home_row), Start(width - middle, home_row)),
        ghosts=tuple(GhostStart(x, y) for x, y in [(middle, top), *inside]),
    )


def generate_arena(
    game: str, width: int, height: int, strategies: Sequence[str], seed: int
) -> MazeLevel:
    """With no house, and up to six ghosts round the edge. Its sides are multiples of three."""
    rng = Random(seed)
    xs, ys = _spaced(1, width - 2), _spaced(1, height - 2)
    across = [(x, to) for x, to in pairwise(xs) if x < width // 2 < to]
    starting = {((x, y), (to, y)) for x, to in across for y in (ys[0], ys[-1])}  # Each is a start.
    cells = carve(width, height, corridors(xs, ys, starting, [], rng))
    right, bottom, middle = xs[-1], ys[-1], ys[len(ys) // 2]
    row, column = rng.shuffled(ys[1:-1])[0], rng.shuffled(xs[1 : len(xs) // 2])[0]
    tunnels = dict.fromkeys([(0, row), (column, 0), (column, height - 1)], FLOOR)
    pellets = dict.fromkeys([(xs[0], ys[-2]), (xs[1], ys[1])], PELLET)
    for (x, y), tile in (tunnels | pellets).items():
        cells[y][x] = cells[y][width - 1 - x] = tile
    player = Start(width // 2, bottom)
    cells[player.y][player.x] = FLOOR
    starts = [(1, 1), (right, 1), (width // 2, 1), (1, middle), (right, middle), (xs[1], 1)]
    ghosts = zip(starts, strategies, strict=False)
    return MazeLevel(
        format=LEVEL.version,
        game=game,
        name=maze_name(seed),
        rows=tuple(map("".join, cells)),
        players=(player,),
        ghosts=tuple(GhostStart(x, y, strategy) for (x, y), strategy in ghosts),
    )


def maze_name(seed: int) -> str:
    moods, places = _MOODS.split(), _PLACES.split()
    return f"{moods[seed % len(moods)]} {places[seed % len(places)]}"


def _spaced(first: int, last: int) -> list[int]:
    """From first to last, in steps as near to three as can be."""
    steps = max(1, (last - first) // 3)
    return sorted({first + (last - first) * step // steps for step in range(steps + 1)})


def corridors(
    xs: Sequence[int],
    ys: Sequence[int],
    kept: set[Corridor],
    first: list[Corridor],
    rng: Random,
) -> set[Corridor]:
    """A symmetric lattice, thinned by walling corridors up in mirrored pairs, `first` first.

    Walling one up joins the two blocks beside it. As no block is ever joined to itself, no wall
    closes a loop, and so the maze stays connected.
    """
    between: dict[Corridor, tuple[Tile, Tile]] = {}

    def cell(column: int, row: int) -> Tile:
        return (column, row) if 0 <= column < len(xs) - 1 and 0 <= row < len(ys) - 1 else _OUTSIDE

    for row, y in enumerate(ys):
        for column, (x, next_x) in enumerate(pairwise(xs)):
            between[(x, y), (next_x, y)] = cell(column, row - 1), cell(column, row)
    for column, x in enumerate(xs):
        for row, (y, next_y) in enumerate(pairwise(ys)):
            between[(x, y), (x, next_y)] = cell(column - 1, row), cell(column, row)
    exits = Counter(end for corridor in between for end in corridor)
    blocks: dict[Tile, frozenset[Tile]] = {}
    open_ones = set(between)
    for corridor in first + rng.shuffled(list(between)):
        one, other = sorted((xs[0] + xs[-1] - x, y) for x, y in corridor)
        pair = sorted({corridor, (one, other)})
        lost = Counter(end for each in pair for end in each)
        if (
            corridor in kept
            or corridor not in open_ones
            or any(exits[e] - lost[e] < 2 for e in lost)
        ):
            continue
        if joined := _joined(blocks, [between[each] for each in pair]):
            blocks |= joined
            exits -= lost
            open_ones -= set(pair)
    return open_ones


def _joined(
    blocks: dict[Tile, frozenset[Tile]], joins: list[tuple[Tile, Tile]]
) -> dict[Tile, frozenset[Tile]]:
    """Each cell's new block, or nothing if a join would close a loop or make too large a block."""
    changed: dict[Tile, frozenset[Tile]] = {}
    for cells in joins:
        one, other = (changed.get(cell) or blocks.get(cell) or frozenset([cell]) for cell in cells)
        if one & other or len(one | other) > _LARGEST_BLOCK:
            return {}
        changed |= dict.fromkeys((one | other) - {_OUTSIDE}, one | other)
    return changed


def carve(width: int, height: int, corridors: Iterable[Corridor]) -> list[list[str]]:
    cells = [[WALL] * width for _ in range(height)]
    for (x, y), (to_x, to_y) in corridors:
        for row in range(y, to_y + 1):
            cells[row][x : to_x + 1] = FOOD * (to_x + 1 - x)
    return cells
