"""Giving the lab's screen its processes and its exports."""

from collections.abc import Callable
from functools import partial

from dotcade.app.lab_export import lab_file
from dotcade.lab.geometry import METHODS
from dotcade.lab.guarded import new_searcher
from dotcade.lab.lesson import Lesson
from dotcade.lab.searcher import Searcher
from dotcade.matches.job import Job
from dotcade.ui.context import Context
from dotcade.ui.screens.lab.geometry_topic import GeometryTopic
from dotcade.ui.screens.lab.lab_screen import LabScreen
from dotcade.ui.screens.lab.search_topic import SearchTopic


def new_lab(
    ui: Context, lesson: Lesson | None, think_seconds: float | None, new_job: Callable[..., Job]
) -> LabScreen:
    """With no `think_seconds`, users' searches run in this process."""
    lesson = lesson or Lesson()
    searcher: Callable[[str], Searcher] = Searcher
    if think_seconds is not None:
        searcher = partial(new_searcher, think_seconds=think_seconds, seed=lesson.seed)
    search = SearchTopic(ui, lesson.puzzle, lesson.algorithms, searcher)
    search.shows_order = lesson.shows_order
    others = {method: GeometryTopic(method, lesson.points) for method in METHODS}
    screen = LabScreen(ui, search, [*others.values()], partial(new_job, lab_file))
    screen.light, screen.panel = lesson.light, lesson.panel
    screen.show(others.get(lesson.topic, search))
    if lesson.step is not None:
        screen.seek(lesson.step)
    return screen
