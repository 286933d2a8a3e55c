"""The `share` and `import` commands."""

from typing import Annotated

import typer

from dotcade.cli.arguments import LEVEL_HELP, mistakes_reported
from dotcade.cli.window import complain
from dotcade.levels.codes import share_code
from dotcade.levels.problems import printable
from dotcade.storage import library


def share(level: Annotated[str, typer.Argument(metavar="L", help=LEVEL_HELP)]) -> None:
    """Print a level as a share code: one line of text, for a chat message."""
    with mistakes_reported(), library.finding(level) as entry:
        print(share_code(entry.level))
    for note in library.warnings_about(entry):
        complain(f"{level}: warning: {note.message}")


def import_levels(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="PATH_OR_CODE...", help="Levels, packs, folders, zips or codes."),
    ],
) -> None:
    """Add levels and packs to your own. Nothing is overwritten, or added twice."""
    from dotcade.storage.importing import Importer  # Zips are slow to import.

    importer, failed = Importer(), False
    for result in (each for source in sources for each in importer.take(source)):
        if result.status == "failed":
            complain(f"{result.source}: {result.words}")
            failed = True
            continue
        print(printable(f"{result.source}: {result.words}"), flush=True)
        for note in result.entry.notes if isinstance(result.entry, library.Entry) else ():
            complain(f"{result.source}: warning: {note.message}")
    if failed:
        raise typer.Exit(1)
