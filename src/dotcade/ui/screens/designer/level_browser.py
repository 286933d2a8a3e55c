"""The list of levels to load, and looking after them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.levels.key import LevelKey
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.storage import library
from dotcade.storage.home import remove
from dotcade.storage.library import Damaged, Entry
from dotcade.ui.context import Context
from dotcade.ui.screens.dialogs import Field, Form, Question, ask_to_export, confirm
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.choices import Choice, choice_row
from dotcade.ui.widgets.controls import Callback, LevelCard
from dotcade.ui.widgets.plain import Label, Widget

_ALL = "All"


class LevelBrowser(Paged):
    def __init__(self, ui: Context, games: list[str], take: Callable[[Entry], None]) -> None:
        super().__init__(ui, "Load a level")
        self._games = games
        self._take = take
        self._game = _ALL
        self._items: list[Entry | Damaged] = []

    def on_enter(self) -> None:
        super().on_enter()
        self._show(self._game)

    def _show(self, game: str) -> None:
        saved, damaged = library.saved()
        self._game = game
        listed: list[Entry | Damaged] = [*saved, *damaged, *library.built_in()]
        self._items = [e for e in listed if isinstance(e, Damaged) or self._is_wanted(e.level.game)]

    def _is_wanted(self, game: str) -> bool:
        return game in self._games and self._game in (_ALL, GAMES[game].title)

    def count(self) -> int:
        return len(self._items)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        entry = self._items[index]
        if isinstance(entry, Damaged):
            ask = partial(self._ask_to_delete, entry.path.name, entry.path)
            return [LevelCard(box, entry.path.name, ask, None, entry.message, key=key)]
        detail = "Built in" if entry.path is None else entry.level.game.title()
        press = partial(self._ask, entry)
        return [
            LevelCard(
                box,
                entry.level.name,
                press,
                LevelKey(entry.level),
                detail,
                entry.path is not None,
                key=key,
            )
        ]

    def footer(self, row: Box) -> list[Widget]:
        games = [_ALL, *(GAMES[game].title for game in self._games)]
        hint = Label(
            row.part(row.width - 400, 0, 400, row.height),
            "Drop a file on the window to import it.",
            17,
            MUTED,
            align="right",
        )
        return [
            *choice_row(row, [Choice("Show", dict.fromkeys(games, ""), self._game, self._show)]),
            hint,
        ]

    def _ask(self, entry: Entry) -> None:
        answers: dict[str, Callback] = {
            "Open": partial(self._open, entry),
            "Duplicate": partial(self._duplicate, entry),
            "Export": partial(self._ask_to_export, entry),
        }
        words = "A built-in level opens as a copy."
        if entry.path is not None:
            words = f"One of your {entry.level.game.title()} levels."
            answers["Rename"] = partial(self._ask_to_rename, entry, entry.path)
            answers["Delete"] = partial(self._ask_to_delete, entry.level.name, entry.path)
        self.ui.stack.open(Question(self.ui, entry.level.name, words, answers))

    def _open(self, entry: Entry) -> None:
        self.ui.stack.close(self)
        self._take(entry)

    def _duplicate(self, entry: Entry) -> None:
        copy = replace(entry.level, name=library.unused_name(entry.level.name))
        library.save(copy)
        self.ui.notify(f"Saved as {copy.name}.", good=True)
        self._show(self._game)

    def _ask_to_rename(self, entry: Entry, path: Path) -> None:
        def rename(values: dict[str, str | bool]) -> None:
            level = replace(entry.level, name=str(values["Name"]))
            if (holder := library.holder_of(level.name)) and holder.path != path:
                raise ValueError("another level has that name")
            library.save(level, path)
            self._show(self._game)

        self.ui.stack.open(
            Form(self.ui, "Rename", [Field("Name", entry.level.name)], rename, "Rename")
        )

    def _ask_to_delete(self, name: str, path: Path) -> None:
        def delete() -> None:
            remove(path)
            self._show(self._game)

        confirm(self.ui, f"Delete {name}?", "This cannot be undone.", "Delete", delete)

    def _ask_to_export(self, entry: Entry) -> None:
        level = entry.level
        ask_to_export(self.ui, library.export_name(level), partial(library.export, level))
