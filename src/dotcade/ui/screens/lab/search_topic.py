"""Searches side by side, on a maze that can be changed."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from dotcade.catalog import GAMES
from dotcade.engine.geometry.points import Point, Tile
from dotcade.games.mazes import MazeKind
from dotcade.lab.algorithms import BUILT_IN
from dotcade.lab.frame import MAX_BOARDS, Searches
from dotcade.lab.lesson import Lesson
from dotcade.lab.puzzle import Puzzle, puzzle_of
from dotcade.lab.search import found_algorithm
from dotcade.lab.searcher import Searcher
from dotcade.levels.files import TEXT_SUFFIXES
from dotcade.levels.maze import FLOOR, WALL
from dotcade.levels.problems import LevelError, printable
from dotcade.matches.bots import bot_name
from dotcade.matches.failures import BotError
from dotcade.render.layout import Box, Placement
from dotcade.storage import library
from dotcade.storage.library import Entry
from dotcade.ui.context import Context
from dotcade.ui.screens.designer.level_browser import LevelList
from dotcade.ui.screens.dialogs import Field, Form
from dotcade.ui.screens.file_browser import FileBrowser
from dotcade.ui.screens.lab.layout import boards_in
from dotcade.ui.screens.lab.topic import Topic, Touch
from dotcade.ui.widgets.controls import Button, Callback
from dotcade.ui.widgets.plain import Widget

_REACH = 10  # Units from the start or the goal, within which it is taken hold of.
_RIGHT_TOOLS = 322


class SearchTopic(Topic[Puzzle]):
    """`shown` has the name of each algorithm to begin with."""

    title = "Search"
    hint = "Drag the start or the goal, or paint walls."

    def __init__(
        self,
        ui: Context,
        puzzle: Puzzle,
        shown: Mapping[str, str],
        new_searcher: Callable[[str], Searcher],
    ) -> None:
        super().__init__(puzzle)
        self.shows_order = False
        self._ui = ui
        self._new_searcher = new_searcher
        self._names = {name: each.title for name, each in BUILT_IN.items()} | dict(shown)
        self.searchers = {algorithm: new_searcher(algorithm) for algorithm in shown}
        self._focus, self._pointed = -1, list[Tile]()
        self._drag: tuple[Placement, Callable[[Tile], Puzzle]] | None = None
        self._last: Point = (0, 0)

    def subject(self) -> Searches:
        boards = (
            (self._names[name], each.search(self.state)) for name, each in self.searchers.items()
        )
        focus = min(self._focus, len(self.searchers) - 1)
        pointed = next(filter(self._is_inside, self._pointed), None)
        return Searches(self.state, tuple(boards), self.shows_order, focus, pointed)

    def tools(self, row: Box) -> list[Widget]:
        widgets: list[Widget] = []
        widths = [max(56, min(190, 26 + 9 * len(name))) for name in self._names.values()]
        squeeze, x = min(1, (row.width - _RIGHT_TOOLS - 130) / sum(widths)), 0.0
        for (algorithm, name), width in zip(self._names.items(), widths, strict=True):
            box, flip = (
                row.part(x, 0, width * squeeze - 5, row.height),
                partial(self.flip, algorithm),
            )
            widgets.append(
                Button(box, printable(name), flip, algorithm in self.searchers, key=algorithm)
            )
            x += width * squeeze
        right = row.part(row.width - _RIGHT_TOOLS, 0, _RIGHT_TOOLS, row.height)
        reload, maze, costs, order = right.columns(4, 5)
        has_files = any(algorithm not in BUILT_IN for algorithm in self.searchers)
        return [
            *widgets,
            Button(
                row.part(x, 0, 110, row.height), "Add a file", self._browse, tip="Your own search"
            ),
            Button(reload, "Reload", self.reload, idle=not has_files, tip="Run files again  F5"),
            Button(maze, "Maze", self._choose_maze),
            Button(costs, "Costs", partial(self._number, False), not self.shows_order),
            Button(order, "Order", partial(self._number, True), self.shows_order),
        ]

    def flip(self, algorithm: str) -> None:
        """Show it or hide it."""
        if algorithm in self.searchers and len(self.searchers) > 1:
            self.searchers.pop(algorithm).reset()
        elif algorithm not in self.searchers and len(self.searchers) == MAX_BOARDS:
            self._ui.notify(f"There is room for {MAX_BOARDS} searches. Hide one first.")
        elif algorithm not in self.searchers:
            both = self.searchers | {algorithm: self._new_searcher(algorithm)}
            self.searchers = {name: both[name] for name in self._names if name in both}
            self._focus = list(self.searchers).index(algorithm)

    def flip_nth(self, number: int) -> None:
        for algorithm in list(self._names)[number : number + 1]:
            self.flip(algorithm)

    def open_maze(self, path: Path) -> None:
        self.change(_far_puzzle(library.find(path)))

    def reload(self) -> None:
        for algorithm, searcher in self.searchers.items():
            if algorithm not in BUILT_IN:
                searcher.reset()

    def ask_to_add(self, path: Path) -> None:
        """A file is code, so it is run only once this has been answered."""

        def add(values: dict[str, str | bool]) -> None:
            try:
                algorithm = found_algorithm(f"{path}:{str(values['Function']).strip()}")
            except BotError as cause:
                raise ValueError(str(cause)) from None
            self._names.setdefault(algorithm, bot_name(algorithm).removesuffix(":search"))
            if algorithm not in self.searchers:
                self.flip(algorithm)
            self.reload()

        fields = [Field("Function", "search", max_length=80)]
        self._ui.stack.open(Form(self._ui, f"Run {printable(path.name)}", fields, add, "Run"))

    def touch(self, touch: Touch) -> None:
        rows = self.state.rows
        boards = boards_in(touch.stage, touch.unit, len(self.searchers), len(rows[0]), len(rows))
        self._pointed = []
        for number, (_, place) in enumerate(boards):
            if self._is_inside(tile := _tile_at(place, touch.at)):
                self._focus, self._pointed = number, [tile]
                if touch.phase == "down":
                    self._drag, self._last = (place, self._tool_at(place, touch)), touch.at
        if self._drag is not None and touch.phase != "up":
            self._drag_to(*self._drag, touch.at)

    def let_go(self) -> None:
        super().let_go()
        self._drag = None

    def _tool_at(self, place: Placement, touch: Touch) -> Callable[[Tile], Puzzle]:
        tile, reach = _tile_at(place, touch.at), _REACH * touch.unit
        ends = {"start": self.state.start, "goal": self.state.goal}
        gap, end = min((math.dist(place.pixel(*at), touch.at), end) for end, at in ends.items())
        if not touch.is_right and (tile == ends[end] or gap < reach):
            return partial(self._with_end, end)
        return partial(self._painted, FLOOR if touch.is_right or self.state.is_wall(tile) else WALL)

    def _drag_to(self, place: Placement, tool: Callable[[Tile], Puzzle], to: Point) -> None:
        """Through every tile on the way, as a quick hand skips some."""
        (x, y), self._last = self._last, to
        count = min(600, math.ceil(2 * math.dist((x, y), to) / place.scale)) or 1
        shares = (n / count for n in range(1, count + 1))
        points = ((x + (to[0] - x) * share, y + (to[1] - y) * share) for share in shares)
        for tile in filter(self._is_inside, (_tile_at(place, point) for point in points)):
            self.change(tool(tile), is_dragged=True)

    def _with_end(self, end: str, tile: Tile) -> Puzzle:
        if self.state.is_wall(tile):
            return self.state
        return self.state._replace(start=tile) if end == "start" else self.state._replace(goal=tile)

    def _painted(self, character: str, tile: Tile) -> Puzzle:
        is_end = tile in (self.state.start, self.state.goal)
        return self.state if is_end else self.state.with_tile(tile, character)

    def _is_inside(self, tile: Tile) -> bool:
        return 0 <= tile[0] < len(self.state.rows[0]) and 0 <= tile[1] < len(self.state.rows)

    def _number(self, by_order: bool) -> None:
        self.shows_order = by_order

    def _choose_maze(self) -> None:
        ui = self._ui

        def browse() -> None:
            ui.stack.close()
            ui.stack.open(FileBrowser(ui, "Open a maze", [".json", *TEXT_SUFFIXES], self.open_maze))

        def start_again() -> None:
            ui.stack.close()
            self.change(Lesson().puzzle)

        ui.stack.open(_MazeList(ui, self.change, {"File": browse, "The Trap": start_again}))

    def _browse(self) -> None:
        self._ui.stack.open(FileBrowser(self._ui, "Your search", [".py"], self.ask_to_add))


def _tile_at(place: Placement, at: Point) -> Tile:
    x, y = place.on_board(*at)
    return math.floor(x + 0.5), math.floor(y + 0.5)


def _far_puzzle(entry: Entry) -> Puzzle:
    """The nearest food is usually one step away, which shows nothing."""
    try:
        return puzzle_of(entry.level, far=True)
    except ValueError as cause:
        raise LevelError(f"{entry.level.name}: {cause}") from None


class _MazeList(LevelList):
    def __init__(
        self, ui: Context, take: Callable[[Puzzle], None], tools: Mapping[str, Callback]
    ) -> None:
        games = [name for name, kind in GAMES.items() if isinstance(kind, MazeKind)]
        super().__init__(ui, "Choose a maze", games, tools)
        self._take = take

    def choose(self, entry: Entry) -> None:
        self._take(_far_puzzle(entry))
        self.ui.stack.close(self)
