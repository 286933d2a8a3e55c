"""Workers that share out calls of one function."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from multiprocessing.connection import Connection, wait
from typing import Any

from dotcade.matches.workers import Worker, reply


class Pool(Executor):
    """For `map` alone. The standard library's executor cannot stop work that has begun."""

    def __init__(self, size: int) -> None:
        self._workers = [Worker(_serve) for _ in range(size)]

    def map(self, fn: Callable[..., Any], *iterables: Iterable[Any], **_: Any) -> Iterator[Any]:
        waiting = deque(enumerate(zip(*iterables, strict=True)))
        idle: list[Any] = [worker.pipe for worker in self._workers]
        busy: dict[Any, int] = {}
        done: dict[int, Any] = {}
        for due in range(len(waiting)):
            while due not in done:
                while idle and waiting:
                    pipe, (number, arguments) = idle.pop(), waiting.popleft()
                    pipe.send((fn, arguments))
                    busy[pipe] = number
                ready: list[Any] = wait(busy)
                for pipe in ready:
                    done[busy.pop(pipe)] = pipe.recv()
                    idle.append(pipe)
            if isinstance(result := done.pop(due), Exception):
                raise result
            yield result

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for worker in self._workers:
            worker.stop()


def _serve(pipe: Connection) -> None:
    while True:
        function, arguments = pipe.recv()
        try:
            result = function(*arguments)
        except Exception as cause:
            result = cause
        reply(pipe, result)
