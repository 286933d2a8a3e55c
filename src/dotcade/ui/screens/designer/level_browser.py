"""The list of levels to load, and looking after them."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.levels.codes import share_code
from dotcade.levels.key import LevelKey
from dotcade.levels.level import Level
from dotcade.levels.problems import printable
from dotcade.render.layout import Box
from dotcade.storage import library
from dotcade.storage.home import Damaged
from dotcade.storage.library import Entry
from dotcade.ui.context import Context
from dotcade.ui.screens.dialogs import Field, Form, Question, ask_to_delete_file
from dotcade.ui.screens.file_browser import ask_to_export
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.choices import Choice, choice_row
from dotcade.ui.widgets.controls import Callback, LevelCard
from dotcade.ui.widgets.plain import Widget

_ALL = "All"
_CHAT_CHARACTERS = 2000


class LevelList(Paged):
    """The user's own come first, then those of packs, and then the built-in ones."""

    def __init__(
        self, ui: Context, title: str, games: list[str], tools: Mapping[str, Callback]
    ) -> None:
        super().__init__(ui, title, tools)
        self._games = games
        self._game = _ALL
        self._items: list[Entry | Damaged] = []

    @abstractmethod
    def choose(self, entry: Entry) -> None: ...

    def badge(self, entry: Entry) -> str:
        return ""

    def on_enter(self) -> None:
        super().on_enter()
        self._show(self._game)

    def _show(self, game: str) -> None:
        (saved, damaged), built_in = library.saved(), library.built_in()
        own = [entry.level for entry in saved + built_in]
        in_packs = [entry for entry in library.in_packs() if entry.level not in own]
        self._game = game
        listed: list[Entry | Damaged] = [*saved, *damaged, *in_packs, *built_in]
        self._items = [e for e in listed if isinstance(e, Damaged) or self._is_wanted(e.level.game)]

    def _is_wanted(self, game: str) -> bool:
        return game in self._games and self._game in (_ALL, GAMES[game].title)

    def count(self) -> int:
        return len(self._items)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        entry = self._items[index]
        if isinstance(entry, Damaged):
            name = printable(entry.path.name)
            ask = partial(self._ask_to_delete, name, entry.path)
            return [LevelCard(box, name, ask, None, entry.message, key=key)]
        level, is_own = entry.level, entry.path is not None
        detail = level.game.title() if is_own else "In a pack" if entry.pack else "Built in"
        press, badge = partial(self.choose, entry), self.badge(entry)
        return [LevelCard(box, level.name, press, LevelKey(level), detail, is_own, badge, key=key)]

    def footer(self, row: Box) -> list[Widget]:
        games = [_ALL, *(GAMES[game].title for game in self._games)]
        return choice_row(row, [Choice("Show", dict.fromkeys(games, ""), self._game, self._show)])

    def _ask_to_delete(self, name: str, path: Path) -> None:
        ask_to_delete_file(self.ui, name, path, lambda: self._show(self._game))


class LevelBrowser(LevelList):
    def __init__(
        self,
        ui: Context,
        games: list[str],
        take: Callable[[Entry], None],
        tools: Mapping[str, Callback],
    ) -> None:
        super().__init__(ui, "Load a level", games, tools)
        self._take = take

    def choose(self, entry: Entry) -> None:
        answers: dict[str, Callback] = {
            "Open": partial(self._open, entry),
            "Duplicate": partial(self._duplicate, entry),
            "Share": partial(ask_to_share, self.ui, entry.level),
        }
        words = "A built-in level opens as a copy."
        if entry.pack:
            words = f"It is in the pack {entry.pack}, and opens as a copy."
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


def ask_to_share(ui: Context, level: Level) -> None:
    code = share_code(level)

    def copy() -> None:
        ui.clipboard.copy_text(code)
        ui.notify("The share code is copied. Paste it into a message.", good=True)

    export = partial(ask_to_export, ui, library.export_name(level), partial(library.export, level))
    words = (
        f"Its share code has {len(code):,} characters. Whoever has it can paste it into Dotcade."
    )
    if len(code) > _CHAT_CHARACTERS:
        words += " That is too long for some chats, so you may rather export a file."
    ui.stack.open(
        Question(ui, f"Share {level.name}", words, {"Copy the code": copy, "Export": export})
    )
