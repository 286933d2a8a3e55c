"""What a scene shows that the game itself does not know."""

from typing import NamedTuple


class Caption(NamedTuple):
    best: int | None = None
    hints: tuple[str, ...] = ()
    banner: str = ""  # Across the middle of the board.
    banner_size: int = 22
    headline: bool = True  # Whether to show the words of the game's own overlay.
