"""The designer's main screen."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from dotcade.designer.commands import EditorCommand
from dotcade.designer.editor import Editor
from dotcade.designer.frame import LevelFrame
from dotcade.games.setup import Setup
from dotcade.levels.level import MAX_NAME_CHARACTERS
from dotcade.levels.problems import Problem
from dotcade.palette import YELLOW
from dotcade.render.layout import Box
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import (
    FocusLost,
    Input,
    Key,
    Pad,
    Pointer,
    Wheel,
    is_press,
    unrepeated,
)
from dotcade.ui.input.text_entry import TextEntry
from dotcade.ui.screens.designer import toolbars
from dotcade.ui.screens.designer.level_saver import LevelSaver
from dotcade.ui.screens.designer.pointing import Pointing
from dotcade.ui.screens.designer.review import Review
from dotcade.ui.screens.designer.side_panel import WIDTH, SidePanel
from dotcade.ui.screens.dialogs import text_box
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import Button, Callback, Control
from dotcade.ui.widgets.plain import Label, Widget

_NUDGES = {keys.UP: (0, -1), keys.LEFT: (-1, 0), keys.DOWN: (0, 1), keys.RIGHT: (1, 0)}


class EditorScreen(Screen):
    """`notes` are about how its file was read, and stand until that is saved as it now is."""

    backdrop = "level"

    def __init__(
        self,
        ui: Context,
        editor: Editor[Any],
        level_saver: LevelSaver,
        review: Review,
        try_out: Callable[[Setup], None],
        load: Callback,
        notes: Sequence[Problem],
    ) -> None:
        super().__init__(ui)
        self.editor = editor
        self.document = editor.document
        self.level_saver = level_saver
        self._try_out = try_out
        self._load = load
        self._notes = notes
        self._as_read = self.document.saved
        self.review = review
        self.review.follow(editor.level, notes)
        self.side = SidePanel(ui, editor, review)
        self.naming: TextEntry | None = None
        self.pointing = Pointing(self.editor)
        self._by_pad = False
        self._kept: tuple[object, list[Widget]] | None = None

    @property
    def area(self) -> Box:
        """Where the level is shown."""
        canvas = self.ui.canvas
        return canvas.part(112, 62, canvas.width - 112 - WIDTH - 20, canvas.height - 62 - 32)

    def widgets(self) -> list[Widget]:
        """A drag needs the time, so those round the level are kept for as long as it lasts."""
        key = self.ui.canvas, self.document.unsaved, self.editor.has_selection()
        if not self.editor.is_dragging or self._kept is None or self._kept[0] != key:
            self._kept = key if self.editor.is_dragging else None, self._bars()
        return [*self._kept[1], *toolbars.status_line(self.area, self.editor)]

    def _bars(self) -> list[Widget]:
        canvas, editor = self.ui.canvas, self.editor
        side = canvas.part(canvas.width - WIDTH - 10, 62, WIDTH, canvas.height - 68)
        return [
            *self._top_bar(canvas.row(10, 42, 10)),
            *toolbars.tool_buttons(Box(10, 62, 94, self.area.height), editor),
            *self.side.widgets(side),
        ]

    def _top_bar(self, bar: Box) -> list[Widget]:
        entry = self.naming or TextEntry(self.document.level.name, 0)
        name = bar.part(102, 0, min(520, bar.width - 590), 42)
        unsaved = "Unsaved" if self.document.unsaved else ""
        boxes = bar.part(bar.width - 394, 0, 394, 42).columns(4, 6)
        return [
            Button(bar.part(0, 0, 94, 42), "Back", self.back, tip="Leave the designer  Esc"),
            text_box(name, "Name", entry, self.naming is not None, self.rename),
            Label(Box(name.right + 10, name.y, 74, 42), unsaved, 15, YELLOW),
            *map(toolbars.button_for, self._file_commands(), boxes, strict=True),
        ]

    def _file_commands(self) -> list[EditorCommand]:
        return [
            EditorCommand("SAVE", self.save, "Save", "Ctrl+S"),
            EditorCommand(
                "LOAD", self.load, "Load, import, share or delete levels, and make packs", "Ctrl+O"
            ),
            EditorCommand("RESET", self.editor.reset, "Clear it. This can be undone."),
            EditorCommand("START", self.start, "Play it as it stands", "F5", chosen=True),
        ]

    def level_frame(self) -> LevelFrame:
        review = self.review
        unreached = review.unreached if review.level is self.editor.level else []
        return LevelFrame(self.editor, review.problems, unreached, self.pointing.will_delete)

    def focused(self, controls: list[Control]) -> Control | None:
        return super().focused(controls) if self._by_pad else None

    def is_typing(self) -> bool:
        return self.naming is not None or self.side.steppers.typing is not None

    def take_file(self, path: Path) -> bool:
        return self.editor.take_file(path)

    # Actions

    def rename(self) -> None:
        self.naming = self.naming or TextEntry(self.document.level.name, MAX_NAME_CHARACTERS)

    def save(self) -> None:
        self.editor.settle()
        self.level_saver.save()

    def load(self) -> None:
        self.editor.settle()
        self._load()

    def start(self) -> None:
        self.editor.settle()
        self._review()
        tested = self.review.playable()
        setup = Setup(
            tested.kind,
            tested.level,
            {**tested.options, **tested.kind.window_options(tested.options)},
        )
        self._try_out(setup)

    def _prove(self) -> None:
        self.editor.cancel()
        self.editor.deselect()  # So that the panel shows it.
        self._review()
        self.review.prove()

    def back(self) -> None:
        self.editor.settle()
        self.level_saver.before_leaving(partial(self.ui.stack.close, self))

    def may_quit(self) -> bool:
        if not self.document.unsaved:
            return True
        while self.ui.stack.top is not self:
            self.ui.stack.close()
        self.level_saver.before_leaving(self.ui.stack.quit)
        return False

    def on_enter(self) -> None:
        super().on_enter()
        self._measure()
        self.pointing.leave()
        self.level_saver.follow_file()

    def on_cover(self) -> None:
        self._complain()
        self.level_saver.keep_draft()

    def on_exit(self) -> None:
        self.level_saver.keep_draft()
        self.review.stop()

    def kept_in(self) -> Path:
        return self.level_saver.draft.path

    # Input

    def handle(self, given: Input) -> None:
        self._measure()
        if self.naming is not None and self._type(self.naming, given):
            return
        if self.side.steppers.handle_typing(given) or self.ui.stack.top is not self:
            return
        key = unrepeated(given)
        if isinstance(key, Key) and key.down:
            self._shortcut(key, repeated=key is not given)
        elif isinstance(given, Pointer):
            self._point_at(given)
        elif isinstance(given, Wheel):
            turns = max(-9, min(9, given.turns))
            if not self.side.steppers.turn_wheel(turns, self._hover[0]):
                self.editor.viewport.zoom(toolbars.ZOOM**turns, self.pointing.at)
        elif isinstance(given, FocusLost):
            self._pressed = ""
            self.pointing.leave()
        elif isinstance(given, Pad):
            self._by_pad = True
            super().handle(given)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._measure()
        self.pointing.update(seconds)
        self.side.steppers.update(seconds, self._pressed)
        self.editor.update(seconds)
        self._complain()
        if not (self.editor.is_dragging or self._pressed):
            self._review()
        self.level_saver.update(seconds)
        self.review.update()

    def _complain(self) -> None:
        if self.editor.complaint:
            self.ui.notify(self.editor.complaint)
            self.editor.complaint = ""

    def _review(self) -> None:
        document = self.document
        if self.review.level is not document.level:
            notes = self._notes if document.saved is self._as_read else ()
            self.review.follow(document.level, notes)

    def _measure(self) -> None:
        x, y, width, height = (side * self.ui.unit for side in self.area)
        self.editor.viewport.area = (x, y, width, height)
        self.editor.viewport.extent = self.editor.shown_extent()

    def _type(self, entry: TextEntry, given: Input) -> bool:
        if entry.handle(given):
            if entry.text.strip():
                self.document.edit(replace(self.document.level, name=entry.text), gesture=entry)
            return True
        pressed = given.phase == "down" if isinstance(given, Pointer) else is_press(given)
        if pressed:
            self.naming = None
        return pressed and isinstance(given, Key) and not given.control

    def _point_at(self, pointer: Pointer) -> None:
        self._by_pad = False
        if self.pointing.is_down or (self.area.has(pointer.x, pointer.y) and not self._pressed):
            self._hover = ("", 0.0)
            self.pointing.handle(pointer, (pointer.x * self.ui.unit, pointer.y * self.ui.unit))
        else:
            self.pointing.leave()
            self.side.steppers.point(pointer, self._pressed)
            super().handle(pointer)
            if pointer.touch and pointer.phase == "up":  # No finger is there to explain.
                self._hover = ("", 0.0)

    def _shortcut(self, key: Key, repeated: bool) -> None:
        editor = self.editor
        action: Callable[[], object] | None = None
        if key.scancode in _NUDGES:
            action = partial(editor.nudge, *_NUDGES[key.scancode], key.shift)
        elif key.control and key.letter in ("z", "y"):
            action = editor.redo if key.shift or key.letter == "y" else editor.undo
        elif repeated:
            return
        elif key.scancode in (keys.DELETE, keys.BACKSPACE):
            action = editor.delete
        elif key.scancode == keys.ESCAPE:
            action = self._escape
        elif key.control and key.letter == "p":
            action = self._prove
        else:
            action = toolbars.shortcut(key, editor, [*self._file_commands(), *self.side.commands()])
        if action is not None:
            action()

    def _escape(self) -> None:
        if self.editor.is_dragging:
            self.editor.cancel()
        elif self.editor.has_selection():
            self.editor.deselect()
        else:
            self.back()
