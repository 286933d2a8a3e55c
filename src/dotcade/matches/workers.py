"""Other processes, which can be stopped at once and never outlive this one."""

import multiprocessing
import os
import shutil
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any


class Worker:
    """Runs `work(pipe, *arguments)`, where `pipe` is the other end of this one's.

    The `scratch` folder is deleted when it ends.
    """

    def __init__(
        self, work: Callable[..., None], *arguments: object, scratch: Path | None = None
    ) -> None:
        context: Any = multiprocessing.get_context("fork" if _can_fork() else "spawn")
        self.pipe, far_end = context.Pipe()
        self._scratch = scratch
        self.process = context.Process(
            target=_run, args=(work, far_end, scratch, *arguments), daemon=True
        )
        self.process.start()
        far_end.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()
        _delete(self._scratch)


def _can_fork() -> bool:
    """Forking saves a fifth of a second, and is safe with no other thread and no window."""
    threads = Path("/proc/self/task").glob("*")
    return sys.platform == "linux" and "pygame" not in sys.modules and len(list(threads)) == 1


def _run(
    work: Callable[..., None], pipe: Connection, scratch: Path | None, *arguments: object
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C comes here too, but is the parent's.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A fork has the parent's handler and streams.
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    multiprocessing.current_process().daemon = False  # Or a bot could start no process of its own.
    watcher = threading.Thread(target=_exit_with_parent, args=(scratch,), daemon=True)
    watcher.start()
    with suppress(EOFError, ConnectionError):
        work(pipe, *arguments)
    if scratch is not None:
        watcher.join(0.2)  # The parent may be why the pipe broke.


def _exit_with_parent(scratch: Path | None) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    _delete(scratch)
    os._exit(1)


def _delete(scratch: Path | None) -> None:
    if scratch is not None:
        shutil.rmtree(scratch, ignore_errors=True)


def reply(pipe: Connection, answer: object) -> None:
    """A worker ends by being killed, so whatever its bot has printed must be out by now."""
    with suppress(OSError, ValueError):  # The bot may have closed it.
        print(end="", flush=True)
    pipe.send(answer)
