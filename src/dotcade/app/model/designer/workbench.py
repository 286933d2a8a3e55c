"""The designer's main screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from dotcade.app.model import keys
from dotcade.app.model.designer import toolbars
from dotcade.app.model.designer.filing import Filing
from dotcade.app.model.designer.pointing import Pointing
from dotcade.app.model.designer.review import Review
from dotcade.app.model.designer.shelf import Shelf
from dotcade.app.model.inputs import (
    Away,
    Input,
    Key,
    Pad,
    Pointer,
    Wheel,
    is_press,
    unrepeated,
)
from dotcade.app.model.screen import Screen
from dotcade.app.model.text_entry import TextEntry
from dotcade.app.model.widgets import Box, Control, Widget
from dotcade.designer.board_editor import BoardEditor
from dotcade.designer.document import Document
from dotcade.designer.editor import Editor
from dotcade.designer.maze_editor import MazeEditor
from dotcade.games.setup import Setup
from dotcade.levels.level import MAX_NAME_CHARACTERS
from dotcade.levels.maze import MazeLevel
from dotcade.levels.problems import Problem
from dotcade.storage import library
from dotcade.storage.library import Entry

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_NUDGES = {keys.UP: (0, -1), keys.LEFT: (-1, 0), keys.DOWN: (0, 1), keys.RIGHT: (1, 0)}


def document_of(entry: Entry) -> Document[Any]:
    if entry.path is None:
        return Document(replace(entry.level, name=library.unused_name(entry.level.name)))
    return Document(entry.level, entry.path)


class Workbench(Screen):
    backdrop = "workbench"

    def __init__(
        self, arcade: "Arcade", document: Document[Any], notes: tuple[Problem, ...] = ()
    ) -> None:
        super().__init__(arcade)
        self.document = document
        is_maze = isinstance(document.level, MazeLevel)
        self.editor: Editor[Any] = MazeEditor(document) if is_maze else BoardEditor(document)
        self.filing = Filing(arcade, document)
        self._notes = notes  # About how its file was read, until that is saved as it now stands.
        self._as_read = document.saved
        self.review = Review(arcade, document.level, notes)
        self.naming: TextEntry | None = None
        self.pointing = Pointing(self.editor)
        self._by_pad = False

    @property
    def area(self) -> Box:
        """Where the level is shown."""
        canvas = self.arcade.canvas
        return canvas.part(112, 62, canvas.width - 112 - 214, canvas.height - 62 - 32)

    def widgets(self) -> list[Widget]:
        return toolbars.widgets(self)

    def focused(self, controls: list[Control]) -> Control | None:
        return super().focused(controls) if self._by_pad else None

    def is_typing(self) -> bool:
        return self.naming is not None

    # Actions

    def rename(self) -> None:
        self.naming = self.naming or TextEntry(self.document.level.name, MAX_NAME_CHARACTERS)

    def start(self) -> None:
        self._review()
        tested = self.review.playable()
        setup = Setup(tested.kind, tested.level, {**tested.options, **tested.kind.arcade_options})
        self.arcade.practise(partial(self.arcade.new_match, setup), listed=False)

    def load(self) -> None:
        self.arcade.open(Shelf(self.arcade, self.switch_to))

    def switch_to(self, entry: Entry) -> None:
        def switch() -> None:
            # Read again, as answering "Save" may just have changed that very file.
            fresh = entry if entry.path is None else library.find(entry.path)
            self.arcade.close(self)
            self.arcade.open(Workbench(self.arcade, document_of(fresh), entry.notes))

        self.filing.before_leaving(switch)

    def back(self) -> None:
        self.filing.before_leaving(partial(self.arcade.close, self))

    def may_quit(self) -> bool:
        if not self.document.unsaved:
            return True
        while self.arcade.screen is not self:
            self.arcade.close()
        self.filing.before_leaving(self.arcade.quit)
        return False

    def arrive(self) -> None:
        super().arrive()
        self.pointing.leave()
        self.filing.follow_file()

    def cover(self) -> None:
        self.filing.keep_draft()

    def leave(self) -> None:
        self.filing.keep_draft()
        self.arcade.saver.wait()
        self.review.stop()

    def kept_in(self) -> Path:
        return self.filing.draft.path

    # Input

    def handle(self, given: Input) -> None:
        self._measure()
        if self.naming is not None and self._type(self.naming, given):
            return
        key = unrepeated(given)
        if isinstance(key, Key) and key.down:
            self._shortcut(key, repeated=key is not given)
        elif isinstance(given, Pointer):
            self._point_at(given)
        elif isinstance(given, Wheel):
            self.editor.viewport.zoom(
                toolbars.ZOOM ** max(-9, min(9, given.turns)), self.pointing.at
            )
        elif isinstance(given, Away):
            self.pointing.leave()
        elif isinstance(given, Pad):
            self._by_pad = True
            super().handle(given)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._measure()
        self.pointing.update(seconds)
        if self.editor.complaint:
            self.arcade.notify(self.editor.complaint)
            self.editor.complaint = ""
        if not self.editor.is_dragging:
            self._review()
        self.filing.update(seconds)
        if self.review.prover is not None:
            self.review.prover.listen()

    def _review(self) -> None:
        document = self.document
        if self.review.level is not document.level:
            self.review.stop()
            notes = self._notes if document.saved is self._as_read else ()
            self.review = Review(self.arcade, document.level, notes)

    def _measure(self) -> None:
        viewport, level = self.editor.viewport, self.document.level
        x, y, width, height = (side * self.arcade.unit for side in self.area)
        viewport.area, viewport.extent = (x, y, width, height), (level.width, level.height)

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
            self.pointing.handle(
                pointer, (pointer.x * self.arcade.unit, pointer.y * self.arcade.unit)
            )
        else:
            self.pointing.leave()
            super().handle(pointer)

    def _shortcut(self, key: Key, repeated: bool) -> None:
        editor = self.editor
        action: Callable[[], object] | None = None
        if key.scancode in _NUDGES:
            action = partial(editor.nudge, *_NUDGES[key.scancode], key.shift)
        elif key.control and key.letter in ("z", "y"):
            action = partial(editor.travel, forward=key.shift or key.letter == "y")
        elif repeated:
            return
        elif key.scancode in (keys.DELETE, keys.BACKSPACE):
            action = editor.delete
        elif key.scancode == keys.ESCAPE:
            action = self._escape
        else:
            action = toolbars.shortcut(self, key)
        if action is not None:
            action()

    def _escape(self) -> None:
        if self.editor.is_dragging:
            self.editor.cancel()
        elif not self.editor.deselect():
            self.back()
