"""The lab: an algorithm at work, which can be played, stepped and exported."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from dotcade.lab.frame import LabFrame, Searches
from dotcade.matches.job import Job
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.replay.failure import Failure
from dotcade.storage import library
from dotcade.storage.home import write_atomically
from dotcade.storage.names import file_stem
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import FocusLost, Input, Key, Pad, Pointer, Wheel, unrepeated
from dotcade.ui.screens import transport
from dotcade.ui.screens.dialogs import Question
from dotcade.ui.screens.file_browser import ask_to_export
from dotcade.ui.screens.lab.layout import parts_of
from dotcade.ui.screens.lab.search_topic import SearchTopic
from dotcade.ui.screens.lab.topic import Topic, Touch
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import Button, Callback, Control, Timeline, do_nothing
from dotcade.ui.widgets.plain import Label, Progress, Widget

_PATIENCE = 2.0  # Seconds for which play waits, so that a user's search starts with the others.
_TOP = 98  # Units above the picture.
_EXPORT_SIZES = {".png": (1920, 1080), ".gif": (1280, 720)}


class LabScreen(Screen):
    """`export` starts a job that gives a file's bytes, from a frame, a size and an ending."""

    backdrop = "lab"
    inset = transport.HEIGHT

    def __init__(
        self,
        ui: Context,
        search: SearchTopic,
        others: list[Topic[Any]],
        export: Callable[[LabFrame, tuple[int, int], str], Job],
    ) -> None:
        super().__init__(ui)
        self.topics: list[Topic[Any]] = [search, *others]
        self.topic = self.topics[0]
        self.speed = 1.0
        self.paused = False
        self.light, self.panel = False, True
        self._search = search
        self._subject = self.topic.subject()
        self._position = 0.0  # In steps. At infinity, it stays at the end whatever is changed.
        self._export = export
        self._exporting: tuple[Job, str] | None = None

    def lab_frame(self) -> LabFrame:
        step = int(min(self._position, self._subject.last_step))
        return LabFrame(self._subject, step, self.light, self.panel)

    def picture_box(self) -> tuple[int, int, int, int]:
        top, (width, height) = round(_TOP * self.ui.unit), self.scene_size()
        return 0, top, width, height - top

    def widgets(self) -> list[Widget]:
        bar, step = transport.transport_bar(self.ui.canvas, math.inf), self.lab_frame().step
        buttons, x = transport.transport(bar, self, self.paused, "step")
        last, right = self._subject.last_step, bar.part(bar.width - 280, 38, 280, 40)
        line = Timeline(
            bar.row(2, 32),
            "Timeline",
            do_nothing,
            step,
            0,
            max(1, last),
            1,
            self.seek,
            frozenset(),
            1,
        )
        widgets: list[Widget] = [
            *self._tabs(bar._replace(y=10, height=38)),
            *self.topic.tools(bar._replace(y=55, height=36)),
            *buttons,
            Label(bar.part(x, 38, 200, 40), f"Step {step:,} of {last:,}", 17, MUTED, "strong"),
            line,
        ]
        if self._exporting is not None:
            share = round(self._exporting[0].share, 2)
            cancel = Button(right.part(180, 0, 100, 40), "Cancel", self._stop_exporting)
            words = Label(right.part(0, 0, 166, 22), "Drawing the file…", 15, MUTED)
            return [*widgets, words, Progress(right.part(0, 27, 166, 8), share), cancel]
        return [
            *widgets,
            Button(right.part(0, 0, 80, 40), "Light", self._flip_light, self.light),
            Button(right.part(86, 0, 80, 40), "Panel", self._flip_panel, self.panel),
            Button(right.part(180, 0, 100, 40), "Export", self._ask_what_to_export),
        ]

    def _tabs(self, row: Box) -> list[Widget]:
        boxes = row.part(0, 0, 130 * len(self.topics), row.height).columns(len(self.topics), 5)
        undo, redo = row.part(row.width - 159, 0, 159, row.height).columns(2, 5)
        hint = Box(boxes[-1].right + 14, row.y, undo.x - boxes[-1].right - 28, row.height)
        return [
            *(
                Button(box, topic.title, partial(self.show, topic), topic is self.topic)
                for box, topic in zip(boxes, self.topics, strict=True)
            ),
            Label(hint, self.topic.hint, 16, MUTED, align="right"),
            Button(undo, "Undo", self.topic.undo, idle=not self.topic.can_undo(), tip="Ctrl+Z"),
            Button(redo, "Redo", self.topic.redo, idle=not self.topic.can_redo(), tip="Ctrl+Y"),
        ]

    def focused(self, controls: list[Control]) -> None:
        return None

    def show(self, topic: Topic[Any]) -> None:
        self.topic.let_go()
        for other in self.topics[1:] if self.topic is not self._search else ():
            other.change(self.topic.state)  # They have the same points.
        self.topic, self._subject = topic, topic.subject()
        self._position, self.paused = 0.0, False

    def toggle(self) -> None:
        if self.paused and self._position >= self._subject.last_step:
            self._position = 0.0
        self.paused = not self.paused

    def step(self, by: int) -> None:
        self.seek(self.lab_frame().step + by)

    def seek(self, step: float) -> None:
        self.paused = True
        self._position = math.inf if step >= self._subject.last_step else max(0, step)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        subject = self._subject = self.topic.subject()
        is_ready = not isinstance(subject, Searches) or all(found for _, found in subject.boards)
        if not self.paused and (is_ready or self.age > _PATIENCE):
            self._position += min(seconds, 0.1) * self.speed * subject.steps_a_second
            if self._position >= subject.last_step:
                self.seek(math.inf)
        if self._exporting is not None:
            self._follow_export(*self._exporting)

    def handle(self, given: Input) -> None:
        if isinstance(given, Pointer):
            self._touch(given)
        elif isinstance(given, FocusLost):
            self.topic.let_go()
        if isinstance(given, Wheel):
            self.step(-given.turns)
        elif shortcut := self._shortcut(unrepeated(given)):
            shortcut()
        else:
            super().handle(given)

    def _shortcut(self, given: Input) -> Callback | None:
        leap = max(2, self._subject.last_step // 10)
        following = self.topics[(self.topics.index(self.topic) + 1) % len(self.topics)]
        if isinstance(given, Pad) and given.down:
            by_button: dict[str, Callback] = {
                "y": partial(self.show, following),
                "shoulder left": partial(self.step, -leap),
                "shoulder right": partial(self.step, leap),
            }
            return by_button.get(given.button)
        if not isinstance(given, Key) or not given.down:
            return None
        if given.control and given.letter in ("y", "z"):
            return self.topic.redo if given.letter == "y" or given.shift else self.topic.undo
        if self.topic is self._search and 0 <= given.scancode - keys.ONE < 9:
            return partial(self._search.flip_nth, given.scancode - keys.ONE)
        by_key: dict[int, Callback] = {
            keys.F5: self._search.reload,
            keys.TAB: partial(self.show, following),
            keys.HOME: partial(self.seek, 0),
            keys.END: partial(self.seek, math.inf),
            keys.PAGE_UP: partial(self.step, -leap),
            keys.PAGE_DOWN: partial(self.step, leap),
        }
        return by_key.get(given.scancode)

    def intend(self, intent: keys.Intent) -> None:
        if intent == "back" and self._exporting is not None:
            self._stop_exporting()
        elif intent == "back":
            super().intend(intent)
        else:
            transport.follow_intent(self, intent)

    def _touch(self, pointer: Pointer) -> None:
        unit, (_, top, width, height) = self.ui.unit, self.picture_box()
        stage = parts_of((width, height), unit, self.panel).stage
        at = pointer.x * unit, pointer.y * unit - top
        if pointer.phase != "move":
            self.topic.let_go()
        if pointer.button != "middle" and (pointer.phase != "down" or stage.has(*at)):
            self.topic.touch(Touch(pointer.phase, at, pointer.button == "right", stage, unit))

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() == ".py":
            self._search.ask_to_add(path)
        else:
            self._search.open_maze(path)
        self.show(self._search)
        return True

    def interrupt(self) -> list[Failure]:
        places = (searcher.interrupt() for searcher in self._search.searchers.values())
        return [place for place in places if place and place.file]

    def on_cover(self) -> None:
        self.topic.let_go()

    def on_exit(self) -> None:
        self._stop_exporting()
        self._search.reload()

    def _flip_light(self) -> None:
        self.light = not self.light

    def _flip_panel(self) -> None:
        self.panel = not self.panel

    def _ask_what_to_export(self) -> None:
        answers: dict[str, Callback] = {
            "This step": partial(self._start_exporting, ".png"),
            "The run": partial(self._start_exporting, ".gif"),
        }
        if self.topic is self._search:
            level = self._search.state.as_level()
            write = partial(library.export, level)
            answers["The maze"] = partial(ask_to_export, self.ui, library.export_name(level), write)
        words = (
            "A step is a PNG and a run is a GIF, with the colours and the panel as they are now."
        )
        self.paused = True
        self.ui.stack.open(Question(self.ui, "Export", words, answers))

    def _start_exporting(self, suffix: str) -> None:
        frame = self.lab_frame()
        if isinstance(frame.subject, Searches):
            frame = frame._replace(subject=frame.subject._replace(pointed=None))
        name = file_stem("lab", self.topic.title) + (f"-{frame.step}" if suffix == ".png" else "")
        self._exporting = self._export(frame, _EXPORT_SIZES[suffix], suffix), name + suffix

    def _follow_export(self, job: Job, name: str) -> None:
        job.update()
        if job.running:
            return
        self._exporting = None
        if pieces := job.results(bytes):
            ask_to_export(self.ui, name, partial(write_atomically, data=pieces[0]))
        else:
            self.ui.notify("The picture could not be drawn.")

    def _stop_exporting(self) -> None:
        if self._exporting is not None:
            self._exporting[0].cancel()
        self._exporting = None
