"""What a learning environment is told of a step, far more cheaply than by events."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class StepReport:
    """The rules add to it, and never read it."""

    def __init__(self) -> None:
        # For each player's seat: the things cleared that must be, less the times caught.
        self.progress: Final = vec[i64]([0, 0])
        self.catches: i64 = 0
        self.lives_lost: i64 = 0

    def note_cleared(self, seat: i64, count: i64) -> None:
        self.progress[seat] += count

    def note_catch(self, seat: i64, costs_a_life: bool) -> None:
        self.progress[seat] -= 1
        self.catches += 1
        self.lives_lost += i64(costs_a_life)

    def clear(self) -> None:
        self.progress[0] = self.progress[1] = self.catches = self.lives_lost = 0
