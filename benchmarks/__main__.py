import importlib
import os
import platform
import sys
import tempfile

from rich.console import Console
from rich.table import Table

import dotcade

SECTIONS = (
    "classic",
    "survival",
    "balance",
    "pegs",
    "environments",
    "batch",
    "tools",
    "teaching",
    "window",
)


def main() -> None:
    if not dotcade.is_compiled():
        sys.exit("These figures are for the compiled build: run `make bench`.")
    table = Table("Work", "Dotcade", "Peer", "Ratio", "Target", "Met", box=None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOTCADE_HOME"] = home
        for section in sys.argv[1:] or SECTIONS:
            print(f"Measuring {section}...", file=sys.stderr)
            for row in importlib.import_module(f"benchmarks.{section}").rows():
                table.add_row(*row[:-1], {True: "yes", False: "NO", None: ""}[row.met])
    print(f"{platform.platform()}, Python {platform.python_version()}")
    Console(width=170).print(table)


if __name__ == "__main__":
    main()
