"""What a bot can draw for the X-ray."""

from typing import Final

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Drawing:
    """A game's `draw`. This one, for a game that nobody records, does not read its arguments."""

    @property
    def on(self) -> bool:
        """Whether what is drawn will be kept."""
        return False

    def tiles(self, tiles: object, colour: object = "cyan") -> None:
        """Mark each `(x, y)`: a tile of a maze, or a point on a board."""

    def path(self, tiles: object, colour: object = "white") -> None:
        """Draw a line through them."""

    def note(self, words: object) -> None:
        """Show a few words beside the bot."""


NO_DRAWING: Final = Drawing()
