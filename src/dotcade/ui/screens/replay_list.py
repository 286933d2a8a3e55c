"""The lists of recorded games: those to watch, and those to continue."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from dotcade.catalog import GAMES
from dotcade.levels.problems import printable
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.render.wording import points, time_text
from dotcade.replay.files import read_replay
from dotcade.replay.format import SUFFIX, Summary
from dotcade.replay.replay import Replay
from dotcade.storage import replays
from dotcade.storage.replays import SavedReplay
from dotcade.storage.scores import Scores
from dotcade.ui.context import Context
from dotcade.ui.front_end import FrontEnd, icon_in
from dotcade.ui.screens.dialogs import confirm
from dotcade.ui.screens.file_browser import ask_to_export
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.controls import Button, Callback, ListRow
from dotcade.ui.widgets.plain import Label, Widget

_BUTTON = 88


class GameList(Paged):
    columns, rows = 1, 7
    about = ""

    def __init__(
        self,
        ui: Context,
        title: str,
        front_ends: Mapping[str, FrontEnd],
        scores: Scores,
        read: Callable[[], list[SavedReplay]],
    ) -> None:
        super().__init__(ui, title)
        self._front_ends = front_ends
        self._scores = scores
        self._read = read
        self._games: list[SavedReplay] = []
        self._pinned: set[Path] = set()
        self._high_scores: set[str] = set()

    @abstractmethod
    def choose(self, kept: SavedReplay) -> None: ...

    @abstractmethod
    def buttons(self, kept: SavedReplay) -> dict[str, Callback]: ...

    def on_enter(self) -> None:
        super().on_enter()
        self.refresh()

    def refresh(self) -> None:
        self._games = self._read()
        self._pinned = {kept.path for kept in self._games if kept.pinned}
        self._high_scores = self._scores.replays() or set()

    def count(self) -> int:
        return len(self._games)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        kept = self._games[index]
        buttons = self.buttons(kept)
        row = box.part(0, 0, box.width - len(buttons) * (_BUTTON + 6) - 2, box.height)
        widgets: list[Widget] = [self._list_row(kept, row, key)]
        for number, (words, press) in enumerate(buttons.items()):
            place = box.part(row.width + 8 + number * (_BUTTON + 6), 0, _BUTTON, box.height)
            chosen = words == "Pinned"
            name = f"{key} pin" if chosen else f"{key} {words.lower()}"  # So it keeps the focus.
            widgets.append(Button(place.centred(_BUTTON, 44), words, press, chosen, key=name))
        return widgets

    def footer(self, row: Box) -> list[Widget]:
        return [Label(row, self.about, 17, MUTED, align="centre")]

    def ask_to_delete(self, kept: SavedReplay, words: str, delete: Callback) -> None:
        def answer() -> None:
            delete()
            self.refresh()

        name = "this file" if kept.summary is None else f"this game of {kept.summary.level}"
        confirm(self.ui, f"Delete {name}?", words, "Delete", answer)

    def _list_row(self, kept: SavedReplay, box: Box, key: str) -> ListRow:
        summary, press = kept.summary, partial(self.choose, kept)
        if summary is None:
            return ListRow(box, "Cannot be read", press, "frightened", kept.problem, key=key)
        when = f"{datetime.fromtimestamp(summary.played):%Y-%m-%d %H:%M}"
        length = time_text(max(0, summary.ticks - summary.waited))
        high = kept.path.stem in self._high_scores
        return ListRow(
            box,
            summary.level,
            press,
            icon_in(self._front_ends, summary.game),
            "  ·  ".join([summary.game.title(), *self.facts(summary), length, when]),
            " : ".join(map(points, summary.scores)),
            "Practice" if summary.practice else "High score" if high else "",
            key=key,
        )

    def facts(self, summary: Summary) -> list[str]:
        return [f"Stage {summary.stage}"] if (summary.stage or 1) > 1 else []


class ReplayList(GameList):
    if_empty = "Every game that you play is recorded here."
    about = (
        f"The last {replays.MAX_RECENT} are kept, with every high score's, every unfinished "
        "game and those that you pin."
    )

    def __init__(
        self,
        ui: Context,
        front_ends: Mapping[str, FrontEnd],
        scores: Scores,
        view: Callable[[Replay], None],
    ) -> None:
        super().__init__(ui, "Replays", front_ends, scores, replays.newest_first)
        self._view = view

    def choose(self, kept: SavedReplay) -> None:
        self._view(read_replay(kept.path))

    def facts(self, summary: Summary) -> list[str]:
        result = "Left" if summary.status == "playing" else "Won" if summary.won else "Lost"
        return [result, *super().facts(summary)]

    def buttons(self, kept: SavedReplay) -> dict[str, Callback]:
        export, name = partial(replays.export, kept.path), printable(kept.path.name)
        if kept.summary is not None and kept.summary.game in GAMES:
            when = datetime.fromtimestamp(kept.summary.played)
            name = f"{kept.summary.game}-{when:%Y-%m-%d-%H%M%S}{SUFFIX}"
        return {
            "Pinned" if kept.path in self._pinned else "Pin": partial(self._pin, kept),
            "Export": partial(ask_to_export, self.ui, name, export),
            "Delete": partial(self._delete, kept),
        }

    def _pin(self, kept: SavedReplay) -> None:
        replays.pin(kept.path, not kept.pinned)
        self._pinned ^= {kept.path}

    def _delete(self, kept: SavedReplay) -> None:
        words = "This cannot be undone."
        if kept.unfinished:
            words += " The game can then no longer be continued."
        if kept.path.stem in self._high_scores:
            words += " Its score stays in the table."
        self.ask_to_delete(kept, words, partial(replays.delete, kept.path))


class ContinueList(GameList):
    if_empty = "There is no unfinished game."
    about = "Every game is saved as you play it, and stays here until you finish or delete it."

    def __init__(
        self,
        ui: Context,
        front_ends: Mapping[str, FrontEnd],
        scores: Scores,
        resume: Callable[[Path], None],
    ) -> None:
        super().__init__(ui, "Continue", front_ends, scores, replays.unfinished)
        self._resume = resume

    def choose(self, kept: SavedReplay) -> None:
        if kept.summary is None:
            self.ui.notify(kept.problem)
            return
        self.ui.stack.close(self)
        self._resume(kept.path)

    def buttons(self, kept: SavedReplay) -> dict[str, Callback]:
        return {"Delete": partial(self._delete, kept)}

    def _delete(self, kept: SavedReplay) -> None:
        if kept.pinned or kept.path.stem in self._high_scores:
            words = "It can then no longer be continued. Its replay stays."
            self.ask_to_delete(kept, words, partial(replays.give_up, kept.path))
        else:
            self.ask_to_delete(kept, "This cannot be undone.", partial(replays.delete, kept.path))
