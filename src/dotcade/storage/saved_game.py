"""The file of a game that is being played."""

from pathlib import Path

from dotcade.replay.replay import Replay
from dotcade.replay.writing import ReplayWriter
from dotcade.storage import replays
from dotcade.storage.scores import Scores


class SavedGame:
    """Each sitting has a file of its own, so two copies never write over one another.

    `continues` is the file of the sitting before, which this one replaces.
    """

    def __init__(self, replay: Replay, scores: Scores, continues: Path | None) -> None:
        self.name = replays.new_name(replay.setup.kind.name)
        self.path = replays.path_of(self.name)
        self._scores = scores
        self._continues = continues
        self._as_read = (replay.played, replay.ticks)
        self._writer = ReplayWriter()

    def write(self, replay: Replay, unfinished: bool) -> None:
        replays.keep(self.name, self._writer.write(replay), unfinished)
        earlier, self._continues = self._continues, None
        if earlier is not None:
            self._take_over_from(replays.describe(earlier))

    def prune(self) -> None:
        if (high_scores := self._scores.replays()) is not None:
            replays.prune({self.name, *high_scores})

    def _take_over_from(self, earlier: replays.Kept) -> None:
        summary = earlier.summary
        if summary is None or (summary.played, summary.ticks) != self._as_read:
            return  # Another copy has played on in it, or has replaced it too.
        replays.pin(self.path, earlier.pinned)
        replays.give_up(earlier.path)
        self._scores.follow(earlier.path.stem, self.name)
        replays.delete(earlier.path)
