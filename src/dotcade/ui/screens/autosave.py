"""Saving a game as it is played, and entering its score."""

from functools import partial
from pathlib import Path

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.matches.match import Match
from dotcade.replay.replay import Replay
from dotcade.storage.saved_game import SavedGame
from dotcade.storage.saver import Saver
from dotcade.storage.scores import HighScore, Scores, score_of
from dotcade.ui.widgets.controls import Callback, do_nothing

_SAVE_SECONDS = 2.0
_FALSE_START_SECONDS = 3.0


class Autosave:
    """A game that is not `listed` is kept as a replay, but Continue does not offer it."""

    def __init__(
        self,
        saver: Saver,
        scores: Scores,
        match: Match,
        listed: bool,
        continues: Path | None = None,
    ) -> None:
        self.match = match
        self._saver = saver
        self._scores = scores
        self._savers_scores = Scores(saver.report)  # Its trouble is reported through the saver.
        self.file = SavedGame(match.replay, self._savers_scores, continues)
        self._own = [self.file.name, *([continues.stem] if continues else [])]  # Its rows' replays.
        self._listed = listed
        self._is_continued = continues is not None
        self._saved = self._moment() if self._is_continued else None
        self._inherited = match.replay.ticks_played  # From a replay that was taken over.
        self._save_in = _SAVE_SECONDS
        self._done = False

    @property
    def is_failing(self) -> bool:
        return self._saver.has_failed(self.file)

    def take_speed(self, speed: int) -> int | None:
        """A score counts at the slowest speed it was played at. Returns the one to beat there."""
        replay = self.match.replay
        replay.speed = min(replay.speed, speed) if replay.commands else speed
        return next(
            (high.score for high in self.high_scores() if high.replay not in self._own), None
        )

    def high_scores(self) -> list[HighScore]:
        return self._scores.table_for(self.match.replay)

    def once_tried(self, saved: Callback = do_nothing, failed: Callback = do_nothing) -> None:
        """Call one or the other, when it is known how the saving so far has gone."""
        self._saver.then(lambda: failed() if self.is_failing else saved())

    def can_be_continued(self) -> bool:
        replay = self.match.replay
        seconds = (replay.ticks_played - self._inherited) / TICKS_PER_SECOND * 100 / replay.speed
        under_way = self._is_continued or seconds >= _FALSE_START_SECONDS
        return self._listed and under_way and self.match.game.status == "playing"

    def update(self, seconds: float) -> None:
        self._save_in -= seconds
        if self._save_in <= 0:
            self.save()

    def save(self) -> None:
        self._save_in = _SAVE_SECONDS
        if self._moment() != self._saved and (replay := self._replay()):
            self._write(replay, self._listed)

    def finish(self) -> None:
        """The game is over, or has been left."""
        if replay := self._replay():
            self._write(replay, self.can_be_continued())
            self._saver.save((self.file, "prune"), self.file.prune)
        self._done = True

    def sign(self, name: str) -> None:
        """Put a name to a game that is over."""
        self.match.replay.name = name
        self._write(self.match.sealed_replay(), unfinished=False)
        self._saver.wait()

    def _moment(self) -> tuple[int, bool]:
        return self.match.game.tick, self.match.replay.practice

    def _replay(self) -> Replay | None:
        match = self.match
        torn = match.game.tick != match.replay.ticks  # By an error in the middle of a step.
        if self._done or torn or not match.replay.commands:
            return None
        match.replay.mark_played()
        return match.sealed_replay()

    def _write(self, replay: Replay, unfinished: bool) -> None:
        self._saved = self._moment()
        saver, file = self._saver, self.file
        # The score goes first: a game that is cut off between the two can be finished again.
        if high := score_of(replay, file.name):
            saver.save((file, "score"), partial(self._savers_scores.add, high))
        saver.save(file, partial(file.write, replay, unfinished))
        if self._is_continued:
            saver.save((file, "earlier"), file.replace_earlier)
