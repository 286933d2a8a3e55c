"""Saving the level being designed, and never losing it."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from dotcade.designer.document import Document
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError
from dotcade.storage import library
from dotcade.storage.drafts import Draft
from dotcade.storage.saver import Saver
from dotcade.ui.context import Context
from dotcade.ui.screens.dialogs import Question, confirm
from dotcade.ui.widgets.controls import Callback, do_nothing

_DRAFT_SECONDS = 0.7


class LevelSaver:
    def __init__(self, ui: Context, saver: Saver, document: Document[Any]) -> None:
        self._ui = ui
        self._saver = saver
        self._document = document
        self.draft = Draft()
        self._drafted: Level | None = document.level
        self._due = 0.0
        self._given_up = False
        # Its file and name, if something else has saved there.
        self._changed: tuple[Path, str] | None = None

    def update(self, seconds: float) -> None:
        self._due -= seconds
        if self._due <= 0:
            self.keep_draft()

    def keep_draft(self) -> None:
        document = self._document
        # Another copy of the arcade cannot tell this draft from one left behind, and may take it.
        taken = document.unsaved and not self.draft.path.exists()
        if self._given_up or (document.level is self._drafted and not taken):
            return
        self._drafted, self._due = document.level, _DRAFT_SECONDS
        source = (document.path, document.saved) if document.path and document.saved else None
        keep = partial(self.draft.keep, document.level, source)
        self._saver.save(self.draft, keep if document.unsaved else self.draft.discard)

    def take_over(self, left_behind: Draft) -> None:
        """The other draft goes only once this one holds its level."""
        self.keep_draft()

        def discard() -> None:
            if not self._saver.has_failed(self.draft):
                left_behind.discard()

        self._saver.save(left_behind, discard)

    def save(self, then: Callback = do_nothing) -> None:
        """Under a new name it is a new level, and the old one stays."""
        self.follow_file()
        document, name = self._document, self._document.level.name
        path = document.path if document.saved and document.saved.name == name else None
        if path is not None and library.can_save_to(path):
            self._write(path, then)
        elif self._changed and self._changed[1] == name and self._changed[0].exists():
            self._ask_about_changed(self._changed[0], then)
        elif (holder := library.holder_of(name)) is None or holder.path is None:
            self._write_a_copy(then)
        else:
            words = "One of your saved levels has that name."
            write = partial(self._write, holder.path, then)
            confirm(self._ui, f"Overwrite {name}?", words, "Overwrite", write)

    def _ask_about_changed(self, path: Path, then: Callback) -> None:
        answers: dict[str, Callback] = {
            "Save a copy": partial(self._write_a_copy, then),
            "Overwrite": partial(self._write, path, then),
        }
        words = "Something else has saved to it since you opened it."
        self._ui.stack.open(Question(self._ui, "Its file has changed", words, answers))

    def _write_a_copy(self, then: Callback) -> None:
        level = self._document.level
        self._document.edit(replace(level, name=library.unused_name(level.name)))
        self._write(None, then)

    def follow_file(self) -> None:
        """Take a new name from its file. A file that is otherwise changed is no longer its own."""
        document = self._document
        if document.path is None or document.saved is None:
            return
        try:
            stored: Level | None = library.find(document.path).level
        except LevelError:
            stored = None
        if stored is None or replace(stored, name=document.saved.name) != document.saved:
            if library.can_save_to(document.path):
                self._changed = document.path, document.saved.name
            document.path = document.saved = None
        elif stored.name != document.saved.name:
            unsaved = document.unsaved
            document.edit(replace(document.level, name=stored.name))
            document.saved = stored if unsaved else document.level

    def before_leaving(self, then: Callback) -> None:
        """Do something that closes the document, asking first if that would lose anything."""
        if not self._document.unsaved:
            then()
            return

        def discard() -> None:
            self._given_up = True
            self._saver.save(self.draft, self.draft.discard)
            then()

        answers: dict[str, Callback] = {"Save": partial(self.save, then), "Discard": discard}
        name = self._document.level.name
        self._ui.stack.open(Question(self._ui, f"Save {name}?", "It has unsaved changes.", answers))

    def _write(self, path: Path | None, then: Callback) -> None:
        level = self._document.level
        saved_to = library.save(level, path)
        self._document.mark_saved(saved_to)
        self._drafted = self._changed = None
        self.keep_draft()
        in_library = saved_to.parent == library.levels_folder()
        words = f"Saved {level.name} in {'your levels' if in_library else saved_to.name}."
        if path not in (None, saved_to):
            words += " The text file is kept beside it."
        self._ui.notify(words, good=True)
        then()
