"""Slow motion and close-ups. The game's clock keeps a camera, and the painter is told its view."""

from typing import Any

from dotcade.render.frame import CloseUp


class Camera:
    """This one never moves."""

    pace = 1.0  # How fast the game should be shown: less than 1 for slow motion.
    close_up: CloseUp | None = None
    cue = ""  # A sound for what it has just seen coming.

    def update(self, game: Any, seconds: float) -> None:
        """After the game has been shown for this much longer."""
