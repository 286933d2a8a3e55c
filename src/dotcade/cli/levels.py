"""The `levels` and `check` commands."""

import json
import sys
from typing import Annotated

import typer

from dotcade.api import check_level
from dotcade.cli.arguments import AsJson
from dotcade.cli.tables import print_table
from dotcade.storage import library


def levels(as_json: AsJson = False) -> None:
    """List the built-in and saved levels."""
    saved, damaged = library.saved()
    rows = [(e.level.game, e.level.name, e.path is None) for e in library.built_in() + saved]
    if as_json:
        print(json.dumps([dict(zip(("game", "name", "built_in"), r, strict=True)) for r in rows]))
    else:
        print_table(
            ["Game", "Name", "From"],
            [(game, name, "built in" if built_in else "saved") for game, name, built_in in rows],
        )
        print(f"Saved levels are in {library.levels_folder()}")
    for path, message in damaged:
        print(f"dotcade: {path}: {message}", file=sys.stderr)


def check(
    names: Annotated[list[str], typer.Argument(metavar="L...", help="Levels' files or names.")],
    as_json: AsJson = False,
) -> None:
    """Say what is wrong with levels. Fails if any cannot be played."""
    reports = []
    for name in names:
        problems = check_level(name)
        ok = all(problem.severity != "error" for problem in problems)
        listed = [{"severity": each.severity, "message": each.message} for each in problems]
        reports.append({"level": name, "ok": ok, "problems": listed})
        if not as_json:
            print(f"{name}: {'ok' if ok else 'cannot be played'}")
            for problem in problems:
                print(f"  {problem.severity}: {problem.message}")
    if as_json:
        print(json.dumps(reports))
    if not all(report["ok"] for report in reports):
        raise typer.Exit(1)
