"""The entry point."""

import gc
import io
import signal
import sys
from typing import NoReturn


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may not fit the console.
    # Importing the command-line parser would add a fifth to the arcade's launch.
    if len(sys.argv) == 1:
        from dotcade.cli.window import open_arcade

        open_arcade()
    else:
        gc.disable()  # Until the command begins, nearly all that is made is kept.
        from dotcade.cli.commands import make_commands

        for name in ("SIGTERM", "SIGHUP"):  # So that workers are stopped, however busy they are.
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
                signal.signal(getattr(signal, name), _exit)
        make_commands(sys.argv[1])(prog_name="dotcade")


def _exit(number: int, frame: object) -> NoReturn:
    sys.exit(128 + number)
