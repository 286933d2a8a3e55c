"""The list of packs."""

from collections.abc import Callable, Mapping
from functools import partial

from dotcade.catalog import GAMES
from dotcade.levels.key import LevelKey
from dotcade.levels.pack import Pack
from dotcade.levels.problems import printable
from dotcade.palette import MUTED
from dotcade.plurals import counted
from dotcade.render.layout import Box
from dotcade.render.wording import brief
from dotcade.storage import packs
from dotcade.storage.home import Damaged
from dotcade.storage.medals import MedalBook, Medals
from dotcade.storage.packs import PackEntry
from dotcade.ui.context import Context
from dotcade.ui.screens.dialogs import ask_to_delete_file
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.controls import Callback, LevelCard
from dotcade.ui.widgets.plain import Label, Widget


class PackList(Paged):
    """The user's own come first."""

    def __init__(
        self,
        ui: Context,
        medals: MedalBook,
        take: Callable[[PackEntry], None],
        tools: Mapping[str, Callback],
    ) -> None:
        super().__init__(ui, "Packs", tools)
        self._medals = medals
        self._take = take
        self._items: list[PackEntry | Damaged] = []
        self._won: dict[int, str] = {}  # Of the packs that have been shown.

    def on_enter(self) -> None:
        super().on_enter()
        self._medals.refresh()
        self._read()

    def _read(self) -> None:
        saved, damaged = packs.saved()
        self._items, self._won = [*saved, *packs.built_in(), *damaged], {}

    def count(self) -> int:
        return len(self._items)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        entry = self._items[index]
        if isinstance(entry, Damaged):
            name = printable(entry.path.name)
            ask = partial(ask_to_delete_file, self.ui, name, entry.path, self._read)
            return [LevelCard(box, name, ask, None, entry.message, key=key)]
        pack, press = entry.pack, partial(self._take, entry)
        if not pack.levels:
            return [LevelCard(box, pack.name, press, None, "It has no levels yet.", key=key)]
        if index not in self._won:
            most = len(Medals()) * sum(GAMES[level.game].has_modes for level in pack.levels)
            self._won[index] = f"{self._medals.won_on(pack.levels)} of {most} medals"
        cover, won, tip = (
            LevelKey(pack.levels[0]),
            self._won[index],
            brief(pack.description),
        )
        return [LevelCard(box, pack.name, press, cover, won, note=_about(pack), key=key, tip=tip)]

    def footer(self, row: Box) -> list[Widget]:
        words = "A pack is a set of levels that are played in order. It is one file, to give away."
        return [Label(row, words, 17, MUTED, align="centre")]


def _about(pack: Pack) -> str:
    words = {GAMES[level.game].level_word for level in pack.levels}
    size = counted(len(pack.levels), words.pop() if len(words) == 1 else "level")
    return f"{size}, by {pack.author}" if pack.author else size
