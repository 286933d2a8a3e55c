"""What a learning environment is told of a step, far more cheaply than by events."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class StepReport:
    """The rules add to it, and never read it. Its lists have a count for each player's seat."""

    def __init__(self) -> None:
        self.cleared = vec[i64]([0, 0])  # Of the things that must be, to win.
        self.caught = vec[i64]([0, 0])
        self.lives_lost: i64 = 0

    def catches(self) -> i64:
        return self.caught[0] + self.caught[1]

    def clear(self) -> None:
        self.cleared[0] = self.cleared[1] = self.caught[0] = self.caught[1] = self.lives_lost = 0
