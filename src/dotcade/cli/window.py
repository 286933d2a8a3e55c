"""Commands that need a window."""

import sys
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Opening


def open_arcade(opening: "Opening | None" = None) -> None:
    from dotcade.app.display import NoDisplayError
    from dotcade.app.window import Window

    try:
        window = Window(opening)
    except NoDisplayError as cause:
        fail(
            f"this needs a window, and {cause}. "
            "These need none: dotcade run, dotcade check, dotcade levels, "
            "and dotcade replay with --verify or --export."
        )
    try:
        window.run()
    except KeyboardInterrupt:
        sys.exit(130)


def fail(message: str, status: int = 1) -> NoReturn:
    print(f"dotcade: {message}", file=sys.stderr)
    sys.exit(status)
