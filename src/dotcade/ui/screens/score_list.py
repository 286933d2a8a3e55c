"""Every high-score table, with a replay for each row."""

from collections.abc import Callable, Mapping
from functools import partial

from dotcade.catalog import GAMES
from dotcade.games.modes import ORIGINAL, is_arcade, is_full_run
from dotcade.palette import MUTED, TEXT
from dotcade.render.layout import Box
from dotcade.render.wording import points, result_text, time_text
from dotcade.replay.files import read_replay
from dotcade.replay.replay import Replay
from dotcade.storage import replays
from dotcade.storage.score_tables import ScoreTable, tables_of
from dotcade.storage.scores import HighScore, Scores
from dotcade.ui.context import Context
from dotcade.ui.front_end import FrontEnd, icon_in
from dotcade.ui.input.keys import Intent
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.choices import Choice, choice_row
from dotcade.ui.widgets.controls import ListRow, do_nothing
from dotcade.ui.widgets.plain import Label, Widget

_EVERY_GAME = "All"
_LIST_WIDTH = 360


class ScoreList(Paged):
    """The tables are listed on the left, and the one that last had the focus is on the right."""

    columns, rows = 1, 7
    if_empty = "Finish a game, and its score is here."

    def __init__(
        self,
        ui: Context,
        front_ends: Mapping[str, FrontEnd],
        scores: Scores,
        view: Callable[[Replay], None],
    ) -> None:
        super().__init__(ui, "Scores")
        self._front_ends = front_ends
        self._view = view
        self._all = sorted(tables_of(scores.every_table() or []), key=_prominence, reverse=True)
        self._kept = {path.stem for path in replays.paths()}
        self._filter(_EVERY_GAME)

    def _filter(self, game: str) -> None:
        self._game, self._slot = game, 0
        self._tables = [t for t in self._all if game in (_EVERY_GAME, t.rows[0].game.title())]

    def count(self) -> int:
        return len(self._tables)

    def widgets(self) -> list[Widget]:
        if self.focus.startswith("item"):
            self._slot = int(self.focus.split()[1])
        page, _ = self.wide_page()
        pane = page.part(_LIST_WIDTH + 24, 72, page.width - _LIST_WIDTH - 24, 534)
        shown = self._table(self._tables[self._shown()], pane) if self._tables else []
        return [*super().widgets(), *shown]

    def _shown(self) -> int:
        return min(self.on_page().start + self._slot, self.count() - 1)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        table = self._tables[index]
        first = table.rows[0]
        icon = icon_in(self._front_ends, first.game)
        box, mark = box.part(0, 0, _LIST_WIDTH, box.height), "→" if index == self._shown() else " "
        return [ListRow(box, first.level, do_nothing, icon, _about(table), mark, key=key)]

    def _table(self, table: ScoreTable, pane: Box) -> list[Widget]:
        widgets: list[Widget] = [
            Label(pane.row(0, 42, 4), table.rows[0].level, 30, TEXT),
            Label(pane.row(42, 26, 4), _about(table), 17, MUTED),
        ]
        for rank, high in enumerate(table.rows, 1):
            facts = [
                result_text(high.won, high.stage, table.is_of_runs).capitalize(),
                time_text(high.ticks),
                high.day,
            ]
            widgets.append(
                ListRow(
                    pane.row(77 * rank, 73),
                    f"{rank}.  {high.name or 'Unsigned'}",
                    partial(self._watch, high),
                    "continue" if high.replay in self._kept else "food",
                    "  ·  ".join(filter(None, facts)),
                    points(high.score),
                    "Replay" if high.replay in self._kept else "",
                    key=f"score {rank}",
                )
            )
        return widgets

    def footer(self, row: Box) -> list[Widget]:
        games = dict.fromkeys([_EVERY_GAME, *map(str.title, self._front_ends)], "")
        return choice_row(row, [Choice("Game", games, self._game, self._filter)])

    def follows_pointer(self) -> bool:
        return False

    def intend(self, intent: Intent) -> None:
        focused = self.focused(self.controls())
        side = focused.name.split()[0] if focused else ""
        if side == "item" and intent in ("right", "confirm"):
            self.focus = "score 1"
        elif side == "score" and intent == "left":
            self.focus = f"item {self._slot}"
        else:
            super().intend(intent)

    def _watch(self, high: HighScore) -> None:
        if high.replay is None or high.replay not in self._kept:
            self.ui.notify("That game's replay has been deleted.")
        else:
            self._view(read_replay(replays.path_of(high.replay)))


def _prominence(table: ScoreTable) -> tuple[bool, str, int]:
    """Runs come first, then the latest played, and then the plainest."""
    latest = max(high.day for high in table.rows)
    return is_full_run(table.options or {}), latest, -len(table.differences())


def _about(table: ScoreTable) -> str:
    """A menu's answer says enough without its question."""
    answers = [words.rpartition(": ")[2] for words in table.differences()]
    game, options = table.rows[0].game, table.options
    if game in GAMES and GAMES[game].has_modes and not is_arcade(options or {}):
        answers.insert(0, ORIGINAL.title())
    return "  ·  ".join([game.title(), *answers])
