"""What was last copied."""

from dotcade.levels.codes import has_code
from dotcade.levels.level import Level


class Clipboard:
    """It outlives any editor. In a window, its text is the system's."""

    def __init__(self) -> None:
        self.piece: Level | None = None  # Part of a level, as a level of its own.
        self._text = ""

    def text(self) -> str:
        return self._text

    def copy_text(self, text: str) -> None:
        self._text = text

    def copy_piece(self, piece: Level) -> None:
        """It takes the place of a share code, which would otherwise be pasted first."""
        self.piece = piece
        if has_code(self.text()):
            self.copy_text(piece.name)
