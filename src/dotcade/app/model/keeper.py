"""Saving a game as it is played, and entering its score."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dotcade.engine.game import TICKS_PER_SECOND
from dotcade.matches.match import Match
from dotcade.replay.replay import Replay
from dotcade.storage.saved_game import SavedGame
from dotcade.storage.scores import Scores, score_of

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_SAVE_SECONDS = 2.0
_FALSE_START_SECONDS = 3.0


class Keeper:
    """A game that is not `listed` is kept as a replay, but Continue does not offer it."""

    def __init__(
        self, arcade: "Arcade", match: Match, listed: bool, continues: Path | None
    ) -> None:
        self._scores = Scores(arcade.saver.report)  # It is used on the saver's thread.
        self.file = SavedGame(match.replay, self._scores, continues)
        self._arcade = arcade
        self._match = match
        self._listed = listed
        self._is_continued = continues is not None
        self._saved = self._moment() if self._is_continued else None
        self._inherited = match.replay.ticks_played  # From a replay that was taken over.
        self._save_in = _SAVE_SECONDS
        self._done = False

    @property
    def is_failing(self) -> bool:
        return self._arcade.saver.has_failed(self.file)

    def take_speed(self) -> int | None:
        """A score counts at the slowest speed it was played at. Returns the best one there."""
        replay, speed = self._match.replay, self._arcade.settings.speed
        replay.speed = min(replay.speed, speed) if replay.commands else speed
        return next((high.score for high in self._arcade.scores.table_for(replay)), None)

    def can_be_continued(self) -> bool:
        replay = self._match.replay
        seconds = (replay.ticks_played - self._inherited) / TICKS_PER_SECOND * 100 / replay.speed
        under_direction = self._is_continued or seconds >= _FALSE_START_SECONDS
        return self._listed and under_direction and self._match.game.status == "playing"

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
            self._arcade.saver.save((self.file, "prune"), self.file.prune)
        self._done = True

    def _moment(self) -> tuple[int, bool]:
        return self._match.game.tick, self._match.replay.practice

    def _replay(self) -> Replay | None:
        match = self._match
        torn = match.game.tick != match.replay.ticks  # By an error in the middle of a step.
        if self._done or torn or not match.replay.commands:
            return None
        match.replay.played = time.time()
        return match.sealed_replay()

    def _write(self, replay: Replay, unfinished: bool) -> None:
        self._saved = self._moment()
        saver, file = self._arcade.saver, self.file
        # The score goes first: a game that is cut off between the two can be finished again.
        if high := score_of(replay, file.name):
            saver.save((file, "score"), partial(self._scores.add, high))
        saver.save(file, partial(file.write, replay, unfinished))
        if self._is_continued:
            saver.save((file, "earlier"), file.replace_earlier)
