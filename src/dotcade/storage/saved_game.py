"""The file of a game that is being played."""

from pathlib import Path

from dotcade.replay.replay import Replay, ReplayError
from dotcade.replay.writing import ReplayWriter
from dotcade.storage import replays
from dotcade.storage.home import StorageError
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
        self._failure = ""

    def write(self, replay: Replay, unfinished: bool) -> None:
        try:
            replays.keep(self.name, self._writer.write(replay), unfinished)
        except (StorageError, ReplayError) as cause:
            self._failure = str(cause)
            raise
        self._failure = ""

    def replace_earlier(self) -> None:
        """Call it after `write`. It fails for as long as that does, to be tried again with it."""
        if self._continues is None:
            return
        if self._failure:
            raise StorageError(self._failure)
        earlier = replays.describe(self._continues)
        summary = earlier.summary
        # Otherwise another copy has played on in it, or has replaced it too.
        if summary is not None and (summary.played, summary.ticks) == self._as_read:
            if earlier.pinned:
                replays.pin(self.path, True)
            try:
                self._scores.follow(earlier.path.stem, self.name)
            finally:
                replays.give_up(earlier.path)
            replays.delete(earlier.path)
        self._continues = None

    def prune(self) -> None:
        if (high_scores := self._scores.replays()) is not None:
            replays.prune({self.name, *high_scores})
