"""What each seat is paid for a step, and whether that step ends the episode."""

from typing import Final

from mypy_extensions import i64

from dotcade.engine.game import PLAYING, Game
from dotcade.engine.report import StepReport

_WIN_BONUS: Final = 10.0
_LIFE_POINTS: Final = 200  # For the ghosts, as a life costs no points. It is Classic's penalty.


class Rewards:
    """It judges one step at a time, of any game: `open` it before, and ask after."""

    def __init__(self, pays_progress: bool, end_on_catch: bool) -> None:
        self.report: Final = StepReport()
        self.win_bonus = _WIN_BONUS if pays_progress else 0.0
        self._pays_progress = pays_progress
        self._end_on_catch = end_on_catch
        self._score: i64 = 0  # Before the step.
        self._second_score: i64 = 0

    def open(self, game: Game) -> None:
        self.report.clear()
        self._score, self._second_score = game.points[0], game.points[-1]

    def is_over(self, game: Game) -> bool:
        return game.outcome != PLAYING or (self._end_on_catch and self.report.catches > 0)

    def has_won(self, game: Game, seat: i64) -> bool:
        """Once it is over."""
        if game.outcome == PLAYING:
            return seat >= len(game.points)
        return seat in game.winners

    def gain(self, game: Game, seat: i64) -> i64:
        """A ghost gains what the players lose."""
        players = len(game.points)
        if seat < players:
            return self.players_gain(game, seat)
        gain = self.report.lives_lost * _LIFE_POINTS * i64(not self._pays_progress)
        for player in range(players):
            gain -= self.players_gain(game, player)
        return gain

    def players_gain(self, game: Game, player: i64) -> i64:
        if self._pays_progress:
            return self.report.progress(player)
        return game.points[player] - (self._second_score if player else self._score)
