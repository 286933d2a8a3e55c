"""Choosing a file to open, or a place to export to."""

import os
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

from dotcade.levels.problems import printable
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.storage import folders
from dotcade.storage.home import export_folder, export_target
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import Input, Key
from dotcade.ui.input.text_entry import TextEntry
from dotcade.ui.screens.dialogs import confirm, text_box
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.controls import Button, Callback, FileRow, do_nothing
from dotcade.ui.widgets.plain import Label, Widget

_PATH_LETTERS = 70


class FileBrowser(Paged):
    """`take` is given a file with one of the `suffixes`, once the browser has closed."""

    columns, rows = 3, 8
    header_height = 50

    def __init__(
        self, ui: Context, title: str, suffixes: Collection[str], take: Callable[[Path], object]
    ) -> None:
        super().__init__(ui, title)
        self.if_empty = f"There is no folder here, and no file that ends in {', '.join(suffixes)}"
        self.folder = ui.folder or export_folder()
        self._suffixes = suffixes
        self._take = take
        self._places = folders.places()
        self._folders: list[Path] = []
        self._files: list[Path] = []

    def on_enter(self) -> None:
        super().on_enter()
        self._folders, self._files = folders.contents(self.folder, self._suffixes)

    def count(self) -> int:
        return len(self._folders) + len(self._files)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        if index < len(self._folders):
            path = self._folders[index]
            return [FileRow(box, printable(path.name), partial(self._go, path), "folder", key=key)]
        path = self._files[index - len(self._folders)]
        return [FileRow(box, printable(path.name), partial(self.choose, path), "file", key=key)]

    def header(self, row: Box) -> list[Widget]:
        row, path = row.row(row.height - 46, 44), printable(str(self.folder))
        path = path if len(path) <= _PATH_LETTERS else f"…{path[-_PATH_LETTERS:]}"
        is_top, actions = self.folder.parent == self.folder, self.actions()
        room = row.width - 100 - 200 * len(actions)
        return [
            Button(
                row.part(0, 0, 84, 44), "Up", partial(self._go, self.folder.parent), idle=is_top
            ),
            Label(row.part(100, 0, room - 10, 44), path, 19, MUTED),
            *(
                Button(row.part(110 + room + 200 * n, 0, 190, 44), words, press)
                for n, (words, press) in enumerate(actions.items())
            ),
        ]

    def actions(self) -> Mapping[str, Callback]:
        """Buttons beside the folder's path."""
        return {}

    def footer(self, row: Box) -> list[Widget]:
        boxes = row.columns(max(7, len(self._places)), 8)
        return [
            Button(box, name, partial(self._go, path), path == self.folder)
            for box, (name, path) in zip(boxes, self._places.items(), strict=False)
        ]

    def choose(self, path: Path) -> None:
        self.ui.folder = self.folder
        self.ui.stack.close(self)
        self._take(path)

    def _go(self, folder: Path) -> None:
        self._folders, self._files = folders.contents(folder, self._suffixes)
        self.folder, self._page = folder, 0


class ExportBrowser(FileBrowser):
    """`name` is the file's name to suggest, and has the ending that the file must have."""

    rows = 7
    header_height = 104

    def __init__(self, ui: Context, name: str, write: Callable[[Path], None]) -> None:
        self._suffix = Path(name).suffix
        super().__init__(ui, "Export", [self._suffix], self._write)
        self.if_empty = ""
        self.focus = "Export"
        self._name = TextEntry(name, 200)
        self._write_file = write

    def header(self, row: Box) -> list[Widget]:
        """The name is at the top, where no on-screen keyboard hides it."""
        box = row.part(0, 4, row.width - 200, 46)
        return [
            text_box(box, "File", self._name, self.is_typing(), do_nothing),
            Button(row.part(row.width - 190, 4, 190, 46), "Export", self._export, chosen=True),
            *super().header(row),
        ]

    def is_typing(self) -> bool:
        return self.focus == "File"

    def follows_pointer(self) -> bool:
        return not self.is_typing()

    def handle(self, given: Input) -> None:
        if self.is_typing() and given in (Key(keys.ENTER), Key(keys.KEYPAD_ENTER)):
            self._export()
        elif not (self.is_typing() and self._name.handle(given)):
            super().handle(given)

    def choose(self, path: Path) -> None:
        if os.path.lexists(path):
            words = "A file of that name is there already."
            overwrite = partial(self._write, path)
            confirm(self.ui, f"Overwrite {printable(path.name)}?", words, "Overwrite", overwrite)
        else:
            self._write(path)

    def _export(self) -> None:
        self.choose(export_target(self.folder, self._name.text, self._suffix))

    def _write(self, path: Path) -> None:
        """If it fails, the browser stays, for another place to be chosen."""
        self._write_file(path)
        self.ui.folder = self.folder
        self.ui.stack.close(self)
        self.ui.notify(f"Exported to {path}", good=True)


def ask_to_export(ui: Context, name: str, write: Callable[[Path], None]) -> None:
    ui.stack.open(ExportBrowser(ui, name, write))
