"""Other processes, which can be stopped at once and never outlive this one."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from dotcade.matches.bots import BotError

DIED = "a process died while its bot was playing"


class Worker:
    """Runs `work(pipe, *arguments)`, where `pipe` is the other end of this one's."""

    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_run, args=(work, far_end, *arguments), daemon=True)
        self._process.start()
        far_end.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _run(work: Callable[..., None], pipe: Connection, *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C comes here too, but is the parent's.
    multiprocessing.current_process().daemon = False  # Or a bot could start no process of its own.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        work(pipe, *arguments)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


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
                try:
                    while idle and waiting:
                        pipe, (number, arguments) = idle.pop(), waiting.popleft()
                        pipe.send((fn, arguments))
                        busy[pipe] = number
                    ready: list[Any] = wait(busy)
                    for pipe in ready:
                        done[busy.pop(pipe)] = pipe.recv()
                        idle.append(pipe)
                except EOFError, OSError:
                    raise BotError(DIED) from None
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


def reply(pipe: Connection, answer: object) -> None:
    """A worker ends by being killed, so whatever its bot has printed must be out by now."""
    print(end="", flush=True)
    pipe.send(answer)
