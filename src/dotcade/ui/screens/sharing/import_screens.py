"""Choosing what to import, and seeing what became of it."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain, islice
from pathlib import Path

from dotcade.levels.problems import printable
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.render.wording import brief
from dotcade.storage import archives, library
from dotcade.storage.importing import Imported, Importer
from dotcade.storage.library import Entry
from dotcade.storage.packs import PackEntry
from dotcade.ui.context import Context
from dotcade.ui.screens.file_browser import FileBrowser
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.controls import Callback, ListRow
from dotcade.ui.widgets.plain import Label, Widget

_FILES_A_FRAME = 3
_FIGURES = {"added": "Added", "known": "Had it", "failed": ""}


class ImportBrowser(FileBrowser):
    def __init__(self, ui: Context, take: Callable[[Path], object], paste: Callback) -> None:
        super().__init__(ui, "Import", (*library.SUFFIXES, archives.ZIP), take)
        self._paste = paste

    def actions(self) -> Mapping[str, Callback]:
        return {
            "Paste a share code": self._paste,
            "Import this folder": partial(self.choose, self.folder),
        }


class ImportList(Paged):
    """It does a little of the `work` on each frame. Files are named from within `folder`."""

    columns, rows = 1, 7

    def __init__(
        self,
        ui: Context,
        work: Iterator[Imported],
        folder: Path,
        show: Callable[[Entry | PackEntry], None],
    ) -> None:
        super().__init__(ui, "Import")
        self._work = work
        self._folder = folder
        self._show = show
        self._results: list[Imported] = []
        self._is_done = False

    def take_file(self, path: Path) -> bool:
        self._work, self._is_done = chain(self._work, _taken_later(path)), False
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._is_done:
            done = list(islice(self._work, _FILES_A_FRAME))
            self._results = sorted(self._results + done, key=lambda each: each.status != "failed")
            self._is_done = len(done) < _FILES_A_FRAME

    def on_exit(self) -> None:
        """Leaving does not leave it half done."""
        failures = [each for each in self._work if each.status == "failed"]
        self.ui.warn([f"{Path(each.source).name}: {each.words}" for each in failures])

    def count(self) -> int:
        return len(self._results)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        result = self._results[index]
        name = printable(result.source.removeprefix(f"{self._folder}{os.sep}"))
        words = brief(printable(result.words))
        words = words[:1].upper() + words[1:]
        if result.entry is None:
            say = partial(self.ui.notify, f"{result.source}: {result.words}")
            return [ListRow(box, name, say, "delete", words, key=key)]
        show = partial(self._show, result.entry)
        icon = "file" if isinstance(result.entry, Entry) else "folder"
        return [ListRow(box, name, show, icon, words, _FIGURES[result.status], key=key)]

    def footer(self, row: Box) -> list[Widget]:
        added, known, failed = (sum(each.status == s for each in self._results) for s in _FIGURES)
        words = f"{added} added, {known} that you had already, and {failed} that could not be read"
        return [Label(row, words + ("." if self._is_done else "…"), 18, MUTED, align="centre")]


def _taken_later(path: Path) -> Iterator[Imported]:
    """An importer must know what has been imported before it."""
    yield from Importer().take(path)
