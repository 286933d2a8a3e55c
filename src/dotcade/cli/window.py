"""Commands that need a window."""

import sys
from typing import TYPE_CHECKING, NoReturn

from dotcade.levels.problems import printable

if TYPE_CHECKING:
    from dotcade.app.arcade import Opening


def open_arcade(opening: Opening | None = None) -> None:
    from dotcade.app.display import NoDisplayError
    from dotcade.app.window import Window

    try:
        window = Window(opening)
    except NoDisplayError as cause:
        fail(
            f"this needs a window, and {cause}. "
            "These need none: dotcade run, dotcade search, dotcade check, dotcade levels, "
            "dotcade scores, and dotcade replay with --verify or --export."
        )
    window.run()
    for failure in window.interrupted:
        complain(f"your code was at {failure.place}")
    for words in window.unsaved:
        complain(words)
    if window.stopped_by or window.unsaved or window.arcade.has_bot_failed:
        sys.exit(128 + window.stopped_by if window.stopped_by else 1)


def complain(message: str) -> None:
    print(f"dotcade: {printable(message)}", file=sys.stderr)


def fail(message: str, status: int = 1) -> NoReturn:
    complain(message)
    sys.exit(status)
