"""The `search` and `geometry` commands."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dotcade.cli.arguments import LEVEL_HELP, AsJson, CsvFile, ThinkSeconds, mistakes_reported, warn
from dotcade.cli.exports import PANEL, picture_suffix, size_from
from dotcade.cli.search_report import print_searches, search_data, search_rows
from dotcade.cli.students import output_to_stderr, shortened, warn_of_absentees, with_absentees
from dotcade.cli.tables import share_bar, with_progress, write_csv
from dotcade.cli.window import complain, open_arcade
from dotcade.engine.geometry.points import Tile
from dotcade.lab import geometry as shapes
from dotcade.lab.algorithms import BUILT_IN
from dotcade.lab.frame import MAX_BOARDS, LabFrame, Searches, Slides
from dotcade.lab.lesson import Lesson
from dotcade.lab.puzzle import Puzzle, puzzle_of
from dotcade.lab.search import Search, found_algorithm
from dotcade.matches.bots import THINK_SECONDS
from dotcade.matches.submissions import submissions
from dotcade.storage import library
from dotcade.storage.home import write_atomically

if TYPE_CHECKING:
    from dotcade.app.arcade import Arcade

_LOOK_SECONDS = 0.02

Show = Annotated[bool, typer.Option("--show", help="Open the lab's window.")]
Export = Annotated[
    Path | None,
    typer.Option(metavar="OUT", help="Write a .png of a step, or a .gif.", rich_help_panel=PANEL),
]
Step = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, help="The last unless given.", rich_help_panel=PANEL),
]
Size = Annotated[str, typer.Option(metavar="WxH", rich_help_panel=PANEL)]
Light = Annotated[bool, typer.Option("--light/--dark", rich_help_panel=PANEL)]
Panel = Annotated[bool, typer.Option("--panel/--no-panel", rich_help_panel=PANEL)]


def search(
    maze: Annotated[str, typer.Argument(metavar="MAZE", help=LEVEL_HELP)],
    algorithm: Annotated[
        list[str] | None,
        typer.Option(
            metavar="A",
            help='bfs, dfs, greedy, astar, file.py:name, or "hw/*/file.py:name". May be repeated.',
        ),
    ] = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="X,Y", help="The player's start unless given.")
    ] = None,
    goal: Annotated[
        str | None, typer.Option("--to", metavar="X,Y", help="The nearest food unless given.")
    ] = None,
    think_seconds: ThinkSeconds = THINK_SECONDS,
    seed: Annotated[int, typer.Option(metavar="N", help="For your code's random numbers.")] = 0,
    csv: CsvFile = None,
    as_json: AsJson = False,
    show: Show = False,
    export: Export = None,
    step: Step = None,
    size: Size = "1280x720",
    light: Light = False,
    panel: Panel = True,
    order: Annotated[
        bool, typer.Option("--order/--costs", help="What tiles show.", rich_help_panel=PANEL)
    ] = False,
) -> None:
    """Run searches on a maze, and check their paths."""
    with mistakes_reported():
        puzzle = _puzzle(maze, _tile("--from", start), _tile("--to", goal))
        given = submissions(list(dict.fromkeys(algorithm or BUILT_IN)))
        found = [found_algorithm(each.given) for each in given]
        names = zip(found, given, strict=True)
        titles = [BUILT_IN[key].title if key in BUILT_IN else each.name for key, each in names]
        if (show or export) and len(given) > MAX_BOARDS:
            raise ValueError(f"{MAX_BOARDS} searches fit side by side, and that is {len(given)}")
        wanted = export and (export, picture_suffix(export), size_from(size))
        missing = warn_of_absentees(algorithm or [])
    searches: list[Search] = []
    if not show or export or csv or as_json:
        with output_to_stderr():
            each = (_run(puzzle, name, think_seconds, seed) for name in found)
            searches = list(with_progress(each, len(found), "Searching", in_logs=True))
        if as_json:
            print(json.dumps(search_data(given, searches)))
        else:
            print_searches(given, searches)
    with mistakes_reported():
        if csv is not None:
            write_csv(csv, with_absentees(search_rows(given, searches), missing, "reason"))
        if wanted:
            shown = Searches(puzzle, tuple(zip(titles, searches, strict=True)), order)
            _export(shown, step, light, panel, *wanted)
    if show:
        algorithms = dict(zip(found, titles, strict=True))
        lesson = Lesson(puzzle=puzzle, algorithms=algorithms, shows_order=order, seed=seed)
        _show(lesson._replace(step=step, light=light, panel=panel), think_seconds)
    if any(each.failure for each in searches):
        raise typer.Exit(1)


def geometry(
    method: Annotated[str, typer.Argument(metavar="METHOD", help="hull, or pair.")],
    point: Annotated[
        list[str] | None,
        typer.Option(metavar="X,Y", help=f"Up to {shapes.WIDTH},{shapes.HEIGHT}. Give each point."),
    ] = None,
    count: Annotated[
        int,
        typer.Option(
            metavar="N", min=shapes.MIN_POINTS, max=shapes.MAX_POINTS, help="Or so many at random."
        ),
    ] = shapes.USUAL_POINTS,
    seed: Annotated[int, typer.Option(metavar="N", help="Of those.")] = 0,
    show: Show = False,
    export: Export = None,
    step: Step = None,
    size: Size = "1280x720",
    light: Light = False,
    panel: Panel = True,
) -> None:
    """Step through QuickHull, or the search for the closest pair."""
    with mistakes_reported():
        if (method := method.lower()) not in shapes.METHODS:
            raise ValueError(f"there is no method {method!r}: use {' or '.join(shapes.METHODS)}")
        points = _points(point) if point else shapes.scattered(count, seed)
        slides = Slides.of(method, points)
        if export is not None:
            _export(slides, step, light, panel, export, picture_suffix(export), size_from(size))
    if show:
        _show(Lesson(method, points=points, step=step, light=light, panel=panel), THINK_SECONDS)
    elif export is None:
        print(", ".join(f"{name} {at}" for name, at in zip(shapes.NAMES, points, strict=False)))
        for number, slide in enumerate(slides.slides):
            print(f"{number:3}  {slide.words}")


def _tile(option: str, words: str | None) -> Tile | None:
    if words is None:
        return None
    if match := re.fullmatch(r"\(?\s*(-?\d{1,9})\s*[, ]\s*(-?\d{1,9})\s*\)?", words.strip()):
        return int(match[1]), int(match[2])
    raise ValueError(f"{option} takes X,Y in whole numbers, such as 3,5, not {words!r}")


def _points(given: list[str]) -> tuple[Tile, ...]:
    points = tuple(point for words in given if (point := _tile("--point", words)))
    if not shapes.MIN_POINTS <= len(points) <= shapes.MAX_POINTS:
        raise ValueError(f"give from {shapes.MIN_POINTS} to {shapes.MAX_POINTS} points")
    for x, y in points:
        if not (0 <= x <= shapes.WIDTH and 0 <= y <= shapes.HEIGHT):
            raise ValueError(f"{(x, y)} is not between (0, 0) and {(shapes.WIDTH, shapes.HEIGHT)}")
    return points


def _puzzle(maze: str, start: Tile | None, goal: Tile | None) -> Puzzle:
    with library.finding(maze) as entry:
        puzzle = puzzle_of(entry.level, start, goal)
    warn(maze, [problem.message for problem in library.warnings_about(entry)])
    return puzzle


def _run(puzzle: Puzzle, algorithm: str, think_seconds: float, seed: int) -> Search:
    from dotcade.lab.guarded import new_searcher  # Processes are slow to import.

    searcher = new_searcher(algorithm, think_seconds, seed)
    try:
        while (found := searcher.search(puzzle, _LOOK_SECONDS)) is None:
            pass
        return found
    except KeyboardInterrupt:
        if (place := searcher.interrupt()) and place.file:
            complain(f"the search was at {shortened(place).place}")
        raise
    finally:
        searcher.reset()


def _export(
    shown: Searches | Slides,
    step: int | None,
    light: bool,
    panel: bool,
    path: Path,
    suffix: str,
    size: tuple[int, int],
) -> None:
    from dotcade.app.lab_export import lab_file

    if step is not None and step > shown.last_step:
        raise ValueError(f"--step must be at most {shown.last_step}, which is the last")
    frame = LabFrame(shown, shown.last_step if step is None else step, light, panel)
    with share_bar("Drawing") as show_share:
        for news in lab_file(frame, size, suffix):
            if isinstance(news, bytes):
                write_atomically(path, news)
            else:
                show_share(news)
    typer.echo(f"Wrote {path}.", err=True)


def _show(lesson: Lesson, think_seconds: float) -> None:
    def opening(arcade: Arcade) -> None:
        arcade.think_seconds, arcade.ui.folder = think_seconds, Path.cwd()
        arcade.open_lab(lesson)

    open_arcade(opening)
