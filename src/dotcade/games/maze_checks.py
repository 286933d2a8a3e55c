"""What can be wrong with a maze."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from dotcade.engine.maze.flood import reachable
from dotcade.engine.maze.graph import Maze
from dotcade.engine.maze.items import FOOD, within
from dotcade.engine.maze.layout import count_items
from dotcade.levels.maze import DOOR, WALL, MazeLevel, Start
from dotcade.levels.problems import Problem, error, warning

NEEDS_TWO = "player 1 can reach no food, so this maze needs two players"


@lru_cache(maxsize=8)
def maze_of(rows: tuple[str, ...], solid: str, for_bots: bool) -> Maze:
    """The graph of the tiles that are not among `solid`. Those `for_bots` are cached apart."""
    is_floor = bytes(chr(code) not in solid for code in range(256))
    return Maze(len(rows[0]), len(rows), "".join(rows).encode().translate(is_floor))


def check_maze(
    level: MazeLevel, items: bytes, solid: str, strategies: Collection[str]
) -> list[Problem]:
    """`solid` is the tiles that stop a player."""
    problems = [*_check_players(level, solid), *_check_ghosts(level, strategies)]
    starts = [start for start in level.players if not _misplaced(level, start, solid)]
    maze = maze_of(level.rows, solid, False)
    if not count_items(items, FOOD):
        problems.append(error("the maze has no food"))
    elif starts:
        reach = reachable(maze, [maze.tile(start.x, start.y) for start in starts])
        kept = within(items, reach)
        problems += _check_reach(level, items, kept)
        if len(starts) > 1 and count_items(kept, FOOD):
            alone = reachable(maze, [maze.tile(starts[0].x, starts[0].y)])
            if not count_items(within(items, alone), FOOD):
                problems.append(warning(NEEDS_TWO, (starts[0].x, starts[0].y)))
    return [*problems, *_check_ghosts_reach(level, starts)]


def _check_players(level: MazeLevel, solid: str) -> Iterable[Problem]:
    if not level.players:
        yield error("the maze has no player")
    for number, start in enumerate(level.players, 1):
        if where := _misplaced(level, start, solid):
            yield error(
                f"player {number} starts {where}, at ({start.x}, {start.y})", (start.x, start.y)
            )


def _check_ghosts(level: MazeLevel, strategies: Collection[str]) -> Iterable[Problem]:
    for number, ghost in enumerate(level.ghosts, 1):
        shared = Start(ghost.x, ghost.y) in level.players
        if where := _misplaced(level, ghost, WALL) or (shared and "on a player's start"):
            yield error(
                f"ghost {number} starts {where}, at ({ghost.x}, {ghost.y})", (ghost.x, ghost.y)
            )
        if ghost.strategy not in (None, *strategies):
            yield error(
                f"ghost {number} has the unknown strategy {ghost.strategy!r:.40}: "
                f"{level.game} has {', '.join(strategies)}"
            )


def _check_ghosts_reach(level: MazeLevel, players: list[Start]) -> Iterable[Problem]:
    if not (players and level.ghosts):
        return
    maze = maze_of(level.rows, WALL, False)  # Ghosts pass doors.
    reach = reachable(maze, [maze.tile(start.x, start.y) for start in players])
    for number, ghost in enumerate(level.ghosts, 1):
        if not _misplaced(level, ghost, WALL) and not reach[maze.tile(ghost.x, ghost.y)]:
            yield warning(
                f"ghost {number}, at ({ghost.x}, {ghost.y}), is walled in and cannot reach "
                "any player",
                (ghost.x, ghost.y),
            )


def _check_reach(level: MazeLevel, items: bytes, kept: bytes) -> Iterable[Problem]:
    if not count_items(kept, FOOD):
        yield error("no player can reach any food")
    elif kept != items:
        lost = [divmod(t, level.width) for t, item in enumerate(items) if item != kept[t]]
        places = ", ".join(f"({x}, {y})" for y, x in lost[:5])
        if len(lost) > 5:
            places += ", ..."
        amount = "1 item is" if len(lost) == 1 else f"{len(lost)} items are"
        yield warning(
            f"{amount} left out, as no player can reach {places}", *((x, y) for y, x in lost)
        )


def _misplaced(level: MazeLevel, start: Start, solid: str) -> str:
    if not (0 <= start.x < level.width and 0 <= start.y < level.height):
        return "outside the maze"
    tile = level.rows[start.y][start.x]
    return "" if tile not in solid else "in a door" if tile == DOOR else "in a wall"
