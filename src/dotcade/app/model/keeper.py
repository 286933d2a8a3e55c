"""Keeping a game's replay and its score."""

from typing import TYPE_CHECKING

from dotcade.matches.match import Match
from dotcade.replay.files import replay_bytes
from dotcade.storage import replays

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade


class Keeper:
    """A game that is continued has the `name` that it was kept under."""

    def __init__(self, arcade: "Arcade", match: Match, name: str | None) -> None:
        self.name = name or replays.new_name(match.setup.kind.name)
        self.score_id: int | None = None
        self._arcade = arcade
        self._match = match
        self._done = False

    def take_speed(self) -> int | None:
        """A score counts at the slowest speed it was played at. Returns the best one there."""
        replay, speed = self._match.replay, self._arcade.settings.speed
        replay.speed = min(replay.speed, speed) if replay.commands else speed
        best = self._arcade.scores.best(replay.setup, replay.speed)
        return None if best is None else best.score

    def keep(self, to_continue: bool) -> None:
        game, scores = self._match.game, self._arcade.scores
        if self._done or not self._match.replay.commands:
            return
        self._done = True
        replay = self._match.sealed_replay()
        over = game.status != "playing"
        # A game with no end but losing has earned its score whenever it is left.
        endless = replay.setup.options.get("rounds", 1) is None
        if (over or (endless and max(game.scores) > 0)) and not replay.practice:
            won = game.status == "won"
            self.score_id = scores.add(
                replay.setup, replay.speed, max(game.scores), game.tick, won, self.name
            )
        with self._arcade.reporting():
            unfinished = to_continue and not over and not replay.practice
            replays.keep(self.name, replay_bytes(replay), unfinished)
            if (needed := scores.replays()) is not None:
                replays.prune(needed)
