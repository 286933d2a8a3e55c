"""Long work that a screen follows, such as a proof."""

from collections.abc import Callable, Iterator
from typing import Any

# It yields shares of the step that is under way, as floats, and its results.
Work = Callable[..., Iterator[object]]


class Job:
    """Each `update` does a little more of the work."""

    def __init__(self, work: Work, *arguments: Any) -> None:
        self.share = 0.0
        self.running = True
        self._results: list[object] = []
        self._steps = work(*arguments)

    def results[R](self, wanted: type[R]) -> list[R]:
        """Those of one type, so far."""
        return [result for result in self._results if isinstance(result, wanted)]

    def update(self) -> None:
        if self.running:
            news = next(self._steps, None)
            if news is None:
                self.cancel()
            else:
                self._take(news)

    def cancel(self) -> None:
        self.running = False

    def _take(self, news: object) -> None:
        if isinstance(news, float):
            self.share = news
        else:
            self._results.append(news)
