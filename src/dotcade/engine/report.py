"""What a learning environment is told of a step, far more cheaply than by events."""

from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class StepReport:
    """The rules add to it, and never read it."""

    def __init__(self) -> None:
        self.catches: i64 = 0
        self.lives_lost: i64 = 0
        self._progress: i64 = 0
        self._second_progress: i64 = 0

    def progress(self, player: i64) -> i64:
        """The things that a seat cleared which must be, less the times that it was caught."""
        return self._second_progress if player else self._progress

    def add_progress(self, player: i64, amount: i64) -> None:
        if player:
            self._second_progress += amount
        else:
            self._progress += amount

    def note_catch(self, player: i64, costs_a_life: bool) -> None:
        self.add_progress(player, -1)
        self.catches += 1
        self.lives_lost += i64(costs_a_life)

    def clear(self) -> None:
        self.catches = self.lives_lost = self._progress = self._second_progress = 0
