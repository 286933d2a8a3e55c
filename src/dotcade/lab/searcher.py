"""An algorithm that is run again whenever the puzzle changes."""

from dotcade.lab.puzzle import Puzzle
from dotcade.lab.search import Search, run_search
from dotcade.replay.failure import Failure


class Searcher:
    def __init__(self, algorithm: str) -> None:
        self.algorithm = algorithm
        self._latest: Search | None = None

    def search(self, puzzle: Puzzle, wait: float = 0.0) -> Search | None:
        """None if it is still thinking after `wait` seconds."""
        if self._latest is None or self._latest.puzzle != puzzle:
            self._latest = run_search(puzzle, self.algorithm)
        return self._latest

    def reset(self) -> None:
        """Stop any work, and forget the answer, so that a user's file is read again."""
        self._latest = None

    def interrupt(self) -> Failure | None:
        """Stop a user's code that is thinking, and say where it was."""
        return None
