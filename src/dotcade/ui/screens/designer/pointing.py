"""The pointer, over the level being designed."""

import math
from typing import Any

from dotcade.designer.editor import Editor
from dotcade.engine.geometry.points import Point
from dotcade.ui.input.events import Pointer

_LONG_PRESS_SECONDS = 0.6
_STILL, _STILL_FINGER = 5, 12  # Pixels.


class Pointing:
    """Places here are in pixels."""

    def __init__(self, editor: Editor[Any]) -> None:
        self.at: Point | None = None
        self.is_down = False
        self._editor = editor
        self._panning = False
        self._held: tuple[Point, float] | None = None  # Where it went down, and for how long.

    def handle(self, pointer: Pointer, at: Point) -> None:
        editor = self._editor
        if pointer.phase != "move":
            editor.by_touch = pointer.touch
        if self._panning and self.at is not None:
            editor.viewport.pan(at[0] - self.at[0], at[1] - self.at[1])
        self.at = at
        if self._held and math.dist(at, self._held[0]) > (
            _STILL_FINGER if editor.by_touch else _STILL
        ):
            self._held = None
        place = editor.viewport.on_level(*at)
        if pointer.phase == "down":
            editor.release()
            self.is_down = True
            self._panning = pointer.button == "middle" or (
                editor.tool.pans and pointer.button == "left"
            )
            if not self._panning:
                self._held = (at, 0.0) if pointer.button == "left" else None
                editor.press(place, erasing=pointer.button == "right", adding=pointer.shift)
            return
        editor.hover(place)
        if pointer.phase == "up":
            if self.will_delete:
                editor.press(place, erasing=True)
            editor.release()
            self.is_down, self._panning, self._held = False, False, None
            if pointer.touch and not editor.tool.keeps_pointer:
                editor.hover(None)

    def leave(self) -> None:
        self._editor.cancel()
        self._editor.hover(None)
        self.at, self.is_down, self._panning, self._held = None, False, False, None

    def update(self, seconds: float) -> None:
        if self._held is not None:
            self._held = self._held[0], self._held[1] + seconds

    @property
    def will_delete(self) -> bool:
        """Whether letting go now would delete. Dragging away instead still moves it."""
        held_long = self._held is not None and self._held[1] > _LONG_PRESS_SECONDS
        return held_long and self._editor.tool.can_delete_by_holding()
