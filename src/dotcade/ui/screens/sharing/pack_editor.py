"""Making a pack."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from dotcade.levels.key import LevelKey
from dotcade.levels.level import MAX_NAME_CHARACTERS, Level
from dotcade.levels.pack import Pack
from dotcade.levels.problems import LevelError
from dotcade.palette import MUTED
from dotcade.plurals import counted
from dotcade.render.layout import Box
from dotcade.storage import library, packs
from dotcade.storage.home import remove
from dotcade.storage.library import Entry
from dotcade.storage.packs import PackEntry
from dotcade.ui.context import Context
from dotcade.ui.screens.designer.level_browser import LevelList
from dotcade.ui.screens.dialogs import Field, Form, confirm, credit_fields, given_credits
from dotcade.ui.screens.file_browser import ask_to_export
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.controls import Button, Callback, LevelCard
from dotcade.ui.widgets.plain import Label, Widget

_BUTTONS = 44  # The height of the row under each card.


class PackEditor(Paged):
    """Every change is saved at once. A pack holds its own copy of each level."""

    title_face = "text"
    if_empty = "It has no levels yet. Choose Add levels."

    def __init__(
        self,
        ui: Context,
        entry: PackEntry,
        games: list[str],
        play: Callable[[PackEntry], None],
        edit: Callable[[Entry], None],
    ) -> None:
        super().__init__(ui, entry.pack.name)
        self.pack, self.path = entry
        self._games = games
        self._play = play
        self._edit = edit
        self._saved: list[Entry] = []
        self._is_playable = cache(lambda key: library.is_playable(key.level))
        self.focus = "Add levels"

    def on_enter(self) -> None:
        super().on_enter()
        self._saved = library.saved()[0]

    def count(self) -> int:
        return len(self.pack.levels)

    def tools(self) -> dict[str, Callback]:
        play: dict[str, Callback] = {"Play": lambda: self._play(PackEntry(self.pack, self.path))}
        return play if self.pack.levels else {}

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        level = self.pack.levels[index]
        newer = self._newer_than(level)
        buttons: dict[str, tuple[Callback, bool]] = {
            "←": (partial(self._move, index, -1), index == 0),
            "→": (partial(self._move, index, 1), index == self.count() - 1),
            **(
                {}
                if newer is None
                else {"Update": (partial(self._ask_to_update, index, newer), False)}
            ),
            "Remove": (partial(self._ask_to_remove, index), False),
        }
        boxes = box.row(box.height - _BUTTONS + 4, _BUTTONS - 4).columns(len(buttons), 6)
        note = "" if self._is_playable(LevelKey(level)) else "It cannot be played yet"
        note = note if newer is None else "Your saved level of this name differs"
        edit = partial(self._edit, next((e for e in self._saved if e.level == level), Entry(level)))
        card = box.row(0, box.height - _BUTTONS)
        words, detail = f"{index + 1}. {level.name}", level.game.title()
        return [
            LevelCard(card, words, edit, LevelKey(level), detail, note=note, key=key),
            *(
                Button(place, name, press, idle=idle, key=f"{key} {name}")
                for place, (name, (press, idle)) in zip(boxes, buttons.items(), strict=True)
            ),
        ]

    def footer(self, row: Box) -> list[Widget]:
        add, details, export, delete = row.part(0, 0, 600, row.height).columns(4, 8)
        words = f"{counted(self.count(), 'level')}. Changes are saved as you go."
        return [
            Button(add, "Add levels", lambda: self.ui.stack.open(_Picker(self, self._games)), True),
            Button(details, "Details", self._ask_for_details, tip="Name, author and description"),
            Button(export, "Export", partial(export_pack, self.ui, self.pack), tip="As one file"),
            Button(delete, "Delete", self._ask_to_delete, idle=self.path is None),
            Label(row.part(610, 0, row.width - 610, row.height), words, 17, MUTED, align="right"),
        ]

    def change(self, **changes: object) -> None:
        if self.path is not None and self.path.exists():
            stored = packs.read(self.path)
            if stored != self.pack:
                self.pack, self.title = stored, stored.name
                raise LevelError(
                    "Something else had changed this pack, so here it is as it now stands."
                )
        pack = replace(self.pack, **changes)
        self.path = packs.save(pack, self.path)
        self.pack, self.title = pack, pack.name

    def _newer_than(self, level: Level) -> Level | None:
        named = [
            e.level for e in self._saved if (e.level.name, e.level.game) == (level.name, level.game)
        ]
        return named[0] if named and level not in named else None

    def _put(self, index: int, *instead: Level) -> None:
        self.change(levels=(*self.pack.levels[:index], *instead, *self.pack.levels[index + 1 :]))

    def _move(self, index: int, step: int) -> None:
        levels = list(self.pack.levels)
        if 0 <= index + step < len(levels):
            levels.insert(index + step, levels.pop(index))
            self.change(levels=tuple(levels))
            self._page, slot = divmod(index + step, self.columns * self.rows)
            self.focus = f"item {slot} {'←' if step < 0 else '→'}"

    def _ask_to_update(self, index: int, newer: Level) -> None:
        words = "Your saved level will take the place of the pack's copy."
        confirm(self.ui, f"Update {newer.name}?", words, "Update", partial(self._put, index, newer))

    def _ask_to_remove(self, index: int) -> None:
        level = self.pack.levels[index]
        if any(level == entry.level for entry in self._saved + library.built_in()):
            self._put(index)
        else:
            words = "It is not among your own levels, so this cannot be undone."
            confirm(self.ui, f"Remove {level.name}?", words, "Remove", partial(self._put, index))

    def _ask_for_details(self) -> None:
        def submit(values: dict[str, str | bool]) -> None:
            name = str(values["Name"])
            if name != self.pack.name and packs.unused_name(name) != name:
                raise ValueError("another pack has that name")
            self.change(name=name, **given_credits(self.ui, values))

        pack = self.pack
        name = Field("Name", pack.name, max_length=MAX_NAME_CHARACTERS)
        fields = [name, *credit_fields(self.ui, pack.author, pack.description)]
        self.ui.stack.open(Form(self.ui, "Details", fields, submit))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            if self.path is not None:
                remove(self.path)
            self.ui.stack.close(self)

        words = "This cannot be undone. Your own saved levels stay."
        confirm(self.ui, f"Delete {self.pack.name}?", words, "Delete", delete)


class _Picker(LevelList):
    """It stays open, so that several can be added."""

    def __init__(self, editor: PackEditor, games: list[str]) -> None:
        super().__init__(editor.ui, "Add levels", games, {"Done": self.back})
        self._editor = editor

    def badge(self, entry: Entry) -> str:
        number = self._editor.pack.number_of(entry.level)
        return "" if number is None else f"Level {number + 1}"

    def choose(self, entry: Entry) -> None:
        self._editor.change(levels=(*self._editor.pack.levels, entry.level))


def export_pack(ui: Context, pack: Pack) -> None:
    if not pack.levels:
        raise LevelError("Add a level to it first.")
    ask_to_export(ui, packs.export_name(pack), partial(packs.export, pack))
