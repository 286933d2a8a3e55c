"""From keys and pads to the commands of a maze game."""

from collections import deque
from typing import TYPE_CHECKING

from dotcade.app.model.hands import Hands
from dotcade.app.model.keys import DIRECTIONS
from dotcade.app.model.show import Show
from dotcade.engine.game import Command
from dotcade.engine.maze.game import MazeGame
from dotcade.engine.move import Move
from dotcade.matches.match import Match

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_MAX_WAITING = 4
_STUNNED_SECONDS = 0.6  # After losing a life, so that a last frantic press does not start the next.


class Steering(Hands):
    """Presses wait their turn, one a tick, so that none is lost inside a frame."""

    counts_in = True

    def __init__(self, arcade: "Arcade", show: Show) -> None:
        super().__init__(arcade, show)
        game = show.source.game
        assert isinstance(game, MazeGame)
        self._game = game
        self._waiting: list[deque[int]] = [deque(maxlen=_MAX_WAITING) for _ in range(game.seats)]
        self._has_lightning = game.command_range(0)[1] == Move.LIGHTNING
        self._stunned = 0.0
        self._people = game.seats - len(show.source.bots if isinstance(show.source, Match) else ())

    def act(self, action: str, down: bool, running: bool) -> bool:
        direction, _, player = action.partition(" ")
        if not down:
            return False
        if direction in DIRECTIONS:
            waiting = self._waiting[min(int(player), self._people) - 1]
            if not running:
                waiting.clear()  # During a count-in, only the last choice counts.
            if self._game.started or self._stunned <= 0:
                waiting.append(DIRECTIONS.index(direction))
            return True
        # Between rounds, the same command starts the next one at once.
        wanted = ("restart", "fire") if self._game.is_between_rounds() else ("lightning", "fire")
        if action in wanted and self._has_lightning:
            self._waiting[0].append(Move.LIGHTNING)
            return True
        return False

    def update(self, seconds: float) -> None:
        if self._game.started:
            self._stunned = _STUNNED_SECONDS
        else:
            self._stunned = 0 if self._game.is_between_rounds() else self._stunned - seconds

    def commands(self) -> list[Command]:
        return [waiting.popleft() if waiting else None for waiting in self._waiting]

    def hints(self) -> list[str]:
        return [f"{self.arcade.key_for('lightning')} calls lightning"] * self._has_lightning

    def prompt(self) -> str:
        if self._game.is_between_rounds():
            return f"{self.arcade.key_for('restart')} starts the next round now"
        return "" if self._game.started or self._stunned > 0 else "Press a direction to start"
