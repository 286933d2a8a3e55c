"""Running one search, and checking the path that it gives."""

import operator
import reprlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, Literal

from msgspec.structs import replace

from dotcade.engine.maze.directions import has
from dotcade.engine.maze.flood import UNREACHED, Flood
from dotcade.lab.algorithms import BUILT_IN
from dotcade.lab.puzzle import DIRECTIONS, Puzzle, SearchProblem
from dotcade.matches.failures import BotError, failure_from
from dotcade.matches.logbook import Logbook
from dotcade.matches.user_files import UserFunction, is_file_name, located, no_such
from dotcade.plurals import counted
from dotcade.replay.failure import Failure

MAX_RECORDED = 100_000  # Expansions. Any more are counted, and not shown.
MAX_MOVES = 1_000_000
_FAILED_LAPS = 3  # Expansions for each tile, beyond which a failed search is not shown.

type Status = Literal["optimal", "longer", "no path", "invalid", "error", "too slow"]


@dataclass(eq=False)
class Search:
    """What one algorithm did on one puzzle. Tiles are the maze's numbers for them."""

    puzzle: Puzzle
    algorithm: str
    order: list[int]
    expanded: int
    status: Status
    path: list[int] = field(default_factory=list)  # From the start, for as far as it is valid.
    reason: str = ""  # Why it is wrong, if it is.
    failure: Failure | None = None

    @property
    def length(self) -> int | None:
        return len(self.path) - 1 if self.status in ("optimal", "longer") else None


@lru_cache(maxsize=4)
def shortest(puzzle: Puzzle) -> int | None:
    maze = puzzle.maze
    flood = Flood(maze)
    flood.restart(maze.tile(*puzzle.start))
    flood.spread()
    steps = flood.distance[maze.tile(*puzzle.goal)]
    return None if steps == UNREACHED else int(steps)


def found_algorithm(name: str) -> str:
    """A built-in one's name, or `file.py:name` with the file's whole path."""
    if name.lower() in BUILT_IN:
        return name.lower()
    if not is_file_name(name):
        raise no_such("algorithm", name, BUILT_IN)
    return located(name)


def run_search(puzzle: Puzzle, algorithm: str, logbook: Logbook | None = None) -> Search:
    """In a worker there is a `logbook`."""
    if algorithm not in BUILT_IN:
        return _run_users(puzzle, algorithm, logbook)
    order, moves = BUILT_IN[algorithm].search(puzzle)
    return _checked(Search(puzzle, algorithm, order, len(order), "invalid"), moves)


def failed(puzzle: Puzzle, algorithm: str, order: list[int], count: int, why: Failure) -> Search:
    """One that goes round and round is cut short, or it would leave the others no timeline."""
    shown = order[: _FAILED_LAPS * sum(puzzle.maze.floor)]
    for tile, times in Counter(order).most_common(1):
        if why.status == "too slow" and times > _FAILED_LAPS:
            again = f"{puzzle.maze.place(tile)} at least {times:,} times"
            why = replace(why, message=f"{why.message}, and expanded {again}")
    return Search(puzzle, algorithm, shown, count, why.status, reason=why.message, failure=why)


def _run_users(puzzle: Puzzle, algorithm: str, logbook: Logbook | None) -> Search:
    search = Search(puzzle, algorithm, [], 0, "invalid")

    def count(tile: int) -> None:
        search.expanded += 1
        if logbook is not None:
            logbook.set_count(search.expanded)
        if search.expanded <= MAX_RECORDED:
            search.order.append(tile)
            if logbook is not None:
                logbook.write(tile)

    try:
        answer = _call(algorithm, SearchProblem(puzzle, count), logbook)
    except BaseException as cause:
        if isinstance(cause, KeyboardInterrupt) and logbook is None:
            raise
        failure = cause.failure if isinstance(cause, BotError) else failure_from(cause)
        return failed(puzzle, algorithm, search.order, search.expanded, failure)
    return _checked(search, answer)


def _call(algorithm: str, problem: SearchProblem, logbook: Logbook | None) -> object:
    try:
        if logbook is not None:
            logbook.begin_turn(loading=True)
        function = UserFunction(algorithm)
        if logbook is not None:
            logbook.begin_turn()
        answer = function(problem)
        is_path = isinstance(answer, Iterable) and not isinstance(answer, str | dict | set)
        return list(islice(answer, MAX_MOVES + 1)) if is_path else answer
    finally:
        if logbook is not None:
            logbook.end_turn()


def _checked(search: Search, answer: object) -> Search:
    best = shortest(search.puzzle)
    if answer is None:
        search.status = "no path"
        search.reason = "" if best is None else f"there is a path of {counted(best, 'move')}"
    elif not isinstance(answer, list):
        search.reason = f"it gave {reprlib.repr(answer)}, and not a list of moves or None"
    elif reason := _walk(search, answer):
        search.reason = reason
    else:
        search.status = "optimal" if len(answer) == best else "longer"
    return search


def _walk(search: Search, moves: list[Any]) -> str:
    """Fills in the path, and says what is wrong with it."""
    maze, (_, _, start, goal) = search.puzzle.maze, search.puzzle
    if len(moves) > MAX_MOVES:
        return f"it has more than {MAX_MOVES:,} moves"
    search.path = [tile := maze.tile(*start)]
    for number, move in enumerate(moves, 1):
        try:
            way = DIRECTIONS[DIRECTIONS.index(operator.index(move))]
        except TypeError, ValueError:
            return f"move {number} is {reprlib.repr(move)}, and not Move.UP, LEFT, DOWN or RIGHT"
        if not has(maze.exits[tile], way):
            return f"move {number}, {way.name} from {maze.place(tile)}, runs into a wall"
        search.path.append(tile := maze.beside(tile, way))
    if not moves and start != goal:
        return "it gave no moves. If there is no path, give None"
    if maze.place(tile) != goal:
        return f"it ends at {maze.place(tile)}, and the goal is {goal}"
    return ""
