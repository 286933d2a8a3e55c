"""Saving without holding up a frame, and trying again when it fails."""

from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from dotcade.replay.replay import ReplayError
from dotcade.storage.home import StorageError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Job = Callable[[], object]

_RETRY_SECONDS = 3.0
_BRIEFLY = 0.5


class Saver:
    """Runs jobs in order, on a thread of its own if it is `threaded` and otherwise at once.

    A job replaces any with the same key that has not begun, or that failed.
    """

    def __init__(self, notify: Callable[..., None], threaded: bool) -> None:
        self._notify = notify
        self._threaded = threaded
        self._thread: Executor | None = None
        self._running: deque[Future[object]] = deque()
        self._waiting: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, tuple[Job, str]] = {}
        self._news: deque[Job] = deque()  # To be called on the caller's own thread.
        self._retry_in = _RETRY_SECONDS

    def save(self, key: Hashable, job: Job) -> None:
        self._waiting[key] = job
        self._run(partial(self._attempt, key))

    def report(self, words: str, **manner: bool) -> None:
        """For a job that has something to tell the user."""
        self._news.append(partial(self._notify, words, **manner))

    def then(self, callback: Job) -> None:
        """Have it called, on the caller's thread, once every job so far has been tried."""
        self._run(partial(self._news.append, callback))

    def has_failed(self, key: Hashable) -> bool:
        return key in self._failed

    def update(self, seconds: float) -> None:
        self._retry_in -= seconds
        if self._failed and self._retry_in <= 0 and not self._running:
            self._retry_in = _RETRY_SECONDS
            self._run(self._retry)
        self._collect()

    def _collect(self) -> None:
        while self._running and self._running[0].done():
            self._running.popleft().result()
        self._pass_on_news()

    def wait(self, seconds: float | None = _BRIEFLY) -> None:
        """Before a screen shows what was saved."""
        if self._running:
            with suppress(TimeoutError):
                self._running[-1].exception(seconds)
        self._collect()

    def finish(self) -> list[str]:
        """Try once more whatever has failed. Returns why, for all that is still not saved."""
        self._run(self._retry)
        self.wait(None)
        return list(dict.fromkeys(words for _, words in self._failed.values()))

    def _run(self, job: Job) -> None:
        if not self._threaded:
            job()
            self._pass_on_news()
            return
        if self._thread is None:
            from concurrent.futures import ThreadPoolExecutor  # Not needed to launch.

            self._thread = ThreadPoolExecutor(1, "saver")
        self._running.append(self._thread.submit(job))

    def _attempt(self, key: Hashable) -> None:
        job = self._waiting.pop(key, None)
        if job is None:
            return
        try:
            job()
        except (StorageError, ReplayError) as cause:
            if key not in self._failed:
                self.report(str(cause))
            self._failed[key] = job, str(cause)
        else:
            self._failed.pop(key, None)

    def _retry(self) -> None:
        for key, (job, _) in list(self._failed.items()):
            self._waiting.setdefault(key, job)
            self._attempt(key)

    def _pass_on_news(self) -> None:
        while self._news:
            self._news.popleft()()
