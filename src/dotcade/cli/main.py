"""The entry point."""

import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may not fit the console.
    # Importing the command-line parser would add a fifth to the arcade's launch.
    if len(sys.argv) == 1:
        from dotcade.cli.window import open_arcade

        open_arcade()
    else:
        from dotcade.cli.commands import commands

        commands(prog_name="dotcade")
