"""The list of replays."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dotcade.app.model.paged import Paged
from dotcade.app.model.widgets import Box, Button, Label, Listing, Widget
from dotcade.catalog import GAMES
from dotcade.render.palette import MUTED
from dotcade.render.wording import clock_face, points
from dotcade.replay.files import read_replay
from dotcade.storage import replays

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_ENDINGS = {"won": "Won", "lost": "Lost", "playing": "Left"}


class ReplayList(Paged):
    columns, rows = 1, 8
    if_empty = "Every game that you play is recorded here."

    def __init__(self, arcade: "Arcade") -> None:
        super().__init__(arcade, "Replays")
        self._paths: list[Path] = []
        self._read: dict[Path, tuple[replays.Kept, bool]] = {}
        self._high_scores: set[str] = set()

    def arrive(self) -> None:
        super().arrive()
        self._paths, self._read = replays.newest_first(), {}
        self._high_scores = self.arcade.scores.replays() or set()

    def count(self) -> int:
        return len(self._paths)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        path = self._paths[index]
        if path not in self._read:
            kept = replays.describe(path)
            self._read[path] = kept, kept.pinned
        (_, summary, problem), pinned = self._read[path]
        row, watch = box.part(0, 0, box.width - 100, box.height), partial(self._watch, path)
        if summary is None:
            return [Listing(row, problem, watch, "frightened", (), key=key)]
        kind = GAMES.get(summary.game)
        note = "Practice" if summary.practice else "High score" * (path.stem in self._high_scores)
        score = " : ".join(map(points, summary.scores))
        facts = (
            note,
            _ENDINGS[summary.status],
            score,
            clock_face(summary.ticks),
            summary.began[:16].replace("T", " "),
        )
        pin = partial(self._pin, path, not pinned)
        return [
            Listing(row, summary.level, watch, kind.icon if kind else "food", facts, key=key),
            Button(
                box.part(box.width - 92, 0, 92, box.height).centred(92, 44),
                "Pinned" if pinned else "Pin",
                pin,
                pinned,
                key=f"{key} pin",
            ),
        ]

    def footer(self, row: Box) -> list[Widget]:
        words = (
            f"The last {replays.MOST_RECENT}, every high score's and those that you pin are kept."
        )
        return [Label(row, words, 17, MUTED, align="centre")]

    def _watch(self, path: Path) -> None:
        self.arcade.view(read_replay(path))

    def _pin(self, path: Path, pinned: bool) -> None:
        replays.pin(path, pinned)
        del self._read[path]
