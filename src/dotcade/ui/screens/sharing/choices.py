"""Playing what someone has shared: a pack, or one level."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from dotcade.catalog import GAMES
from dotcade.games.menu import MenuChoice
from dotcade.games.modes import MODE_LABEL, is_arcade
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.levels.pack import Pack
from dotcade.matches.following import setup_in_pack
from dotcade.palette import MUTED
from dotcade.plurals import counted
from dotcade.render.layout import Box
from dotcade.storage.home import Damaged
from dotcade.storage.importing import Importer
from dotcade.storage.library import Entry
from dotcade.storage.medals import MedalBook
from dotcade.storage.scores import Scores
from dotcade.ui.context import Context
from dotcade.ui.screens.level_choice import LevelChoice, Offer
from dotcade.ui.widgets.controls import Callback
from dotcade.ui.widgets.plain import Paragraph, Widget

_LINE_LETTERS, _LINE_HEIGHT = 105, 22


class SharedChoice(LevelChoice):
    """Under its name are its author and its description."""

    title_face = "text"

    def introduce(self, shared: Level | Pack) -> None:
        words = [f"By {shared.author}" if shared.author else "", shared.description]
        self.title, self._about = shared.name, "  ·  ".join(filter(None, words))
        lines = math.ceil(len(self._about) / _LINE_LETTERS)
        self.header_height = lines and _LINE_HEIGHT * lines + 6

    def header(self, row: Box) -> list[Widget]:
        return [Paragraph(row, self._about, 17, MUTED)] if self._about else []

    def saved(self) -> tuple[list[Entry], list[Damaged]]:
        return [], []


class PackChoice(SharedChoice):
    """The options are those of its levels' game or, if they are of several, only the mode."""

    def __init__(
        self,
        ui: Context,
        pack: Pack,
        scores: Scores,
        medals: MedalBook,
        start: Callable[[Setup], None],
        tools: Mapping[str, Callback],
    ) -> None:
        super().__init__(ui, GAMES[pack.levels[0].game], scores, medals, start, tools)
        self.pack = pack
        self._is_mixed = any(level.game != self.kind.name for level in pack.levels)
        self.introduce(pack)

    def menu(self) -> list[MenuChoice]:
        return [each for each in super().menu() if each.label == MODE_LABEL or not self._is_mixed]

    def footer_lines(self) -> int:
        return 1 if self._is_mixed else super().footer_lines()

    def listed(self) -> list[Level | Offer]:
        levels, kind = self.pack.levels, self.kind
        can_run = kind.has_runs and len(levels) > 1 and all(map(kind.can_play, levels))
        if not (can_run and is_arcade(self.options) and not self.options.get("versus")):
            return [*levels]
        note = f"All {counted(len(levels), kind.level_word)}, on one set of lives"
        return [Offer("Run", note, options={"pack": self.pack}), *levels]

    def setup_for(self, level: Level | None, options: Mapping[str, Any]) -> Setup:
        if level is None:
            return super().setup_for(level, options)
        # The window's own defaults may make a game endless, and then nothing would come next.
        usual = self.kind.window_options(options)
        chosen = {key: value for key, value in options.items() if (key, value) not in usual.items()}
        return setup_in_pack(level, self.kind, chosen)


class LevelOffer(SharedChoice):
    """One level, to play, keep or edit."""

    columns, rows = 1, 1

    def __init__(
        self,
        ui: Context,
        level: Level,
        scores: Scores,
        medals: MedalBook,
        start: Callable[[Setup], None],
        edit: Callable[[Entry], None],
    ) -> None:
        super().__init__(ui, GAMES[level.game], scores, medals, start)
        self.level = level
        self._edit = edit
        self._kept: Entry | None = None
        self.introduce(level)
        self.focus = "Play"

    def on_enter(self) -> None:
        super().on_enter()
        self._kept = Importer().known(self.level)

    def listed(self) -> list[Level | Offer]:
        return [self.level]

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        """Without what the header says already."""
        return [replace(self.card(index), box=box, key=key, author="", tip="")]

    def tools(self) -> dict[str, Callback]:
        return {
            "Play": lambda: self.card(0).press(),
            "Kept" if self._kept else "Keep": self._keep,
            "Edit": lambda: self._edit(self._kept or Entry(self.level)),
        }

    def _keep(self) -> None:
        self._kept, is_new = Importer().add_level(self.level)
        name, when = self._kept.level.name, "now" if is_new else "already"
        self.ui.notify(f"{name} is {when} among your {self.kind.title} levels.", good=True)
        self.focus = "Play"
