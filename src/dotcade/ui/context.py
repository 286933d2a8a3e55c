"""What every screen needs. One that needs more is given it by whoever opens it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dotcade.designer.clipboard import Clipboard
from dotcade.render.layout import MIN_HEIGHT, MIN_WIDTH, Box, unit_for
from dotcade.storage.settings import Settings, SettingsFile
from dotcade.ui.input.keys import Bindings
from dotcade.ui.notices import Notices
from dotcade.ui.stack import ScreenStack

_MAX_WARNINGS = 3


class Context:
    def __init__(self, stack: ScreenStack[Any], bindings: Bindings, clipboard: Clipboard) -> None:
        self.stack = stack
        self.clipboard = clipboard
        self.folder: Path | None = None  # Where a file was last chosen.
        self.notices = Notices()
        self.cues: list[str] = []  # Sounds for the speaker to take.
        self.bindings = bindings
        self._settings = SettingsFile(self.notify)
        bindings.load(self.settings.keys)
        self.resize((MIN_WIDTH, MIN_HEIGHT))

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size  # In pixels.
        self.unit = unit_for(*size)
        self.canvas = Box(0, 0, size[0] / self.unit, size[1] / self.unit)

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change(self, **settings: object) -> None:
        self._settings.change(**settings)
        self.bindings.load(self.settings.keys)

    def cue(self, sound: str) -> None:
        self.cues.append(sound)

    def notify(self, words: str, good: bool = False) -> None:
        self.notices.add(words, good)

    def warn(self, warnings: Sequence[str]) -> None:
        """About a level that is being played."""
        shown = list(warnings[:_MAX_WARNINGS])
        if len(warnings) > _MAX_WARNINGS:
            shown[-1] = f"there are {len(warnings) - _MAX_WARNINGS + 1} more warnings"
        for words in shown:
            self.notify(f"{words[0].upper()}{words[1:]}.")
