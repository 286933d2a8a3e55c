"""The level being designed, with its whole history."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dotcade.levels.level import Level


class Document[L: Level]:
    """Levels never change, so the history is a list of them, which share all that is alike."""

    def __init__(self, level: L, path: Path | None = None, saved: bool = True) -> None:
        self.path = path  # The file that it came from or was last saved to.
        self.saved: L | None = level if saved else None
        self._history = [level]
        self._at = 0
        self._gesture: object = None
        self._held: object = None

    @property
    def level(self) -> L:
        return self._history[self._at]

    @property
    def unsaved(self) -> bool:
        return self.level is not self.saved

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._history) - 1

    def edit(self, level: L, gesture: object = None) -> None:
        """Edits in a row with the same `gesture`, such as those of one drag, are one step."""
        if level == self.level:
            return
        gesture = gesture or self._held
        if gesture is None or gesture != self._gesture or self.level is self.saved:
            self._at += 1
        self._history[self._at :] = [level]
        self._gesture = gesture

    @contextmanager
    def during(self, gesture: object) -> Iterator[None]:
        """The edits within it have this gesture."""
        self._held = gesture
        try:
            yield
        finally:
            self._held = None

    def undo(self) -> None:
        self._at, self._gesture = max(0, self._at - 1), None

    def redo(self) -> None:
        self._at, self._gesture = min(len(self._history) - 1, self._at + 1), None

    def mark_saved(self, path: Path) -> None:
        self.path, self.saved = path, self.level
