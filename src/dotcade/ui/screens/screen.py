"""What every screen does: keeping the focus, and passing input to its controls."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from dotcade.matches.match import Match
from dotcade.render.frame import Frame
from dotcade.render.layout import Box
from dotcade.replay.failure import Failure
from dotcade.ui.clock import GameClock
from dotcade.ui.context import Context
from dotcade.ui.input.events import FocusLost, Input, Key, Pad, Pointer, is_press
from dotcade.ui.input.keys import Intent
from dotcade.ui.screens.focus import next_toward
from dotcade.ui.widgets.controls import Button, Control, Slider, TextBox
from dotcade.ui.widgets.plain import Label, Widget

if TYPE_CHECKING:
    from dotcade.designer.frame import LevelFrame
    from dotcade.lab.frame import LabFrame

# Behind the widgets: a pattern, a game's board alone, its whole scene, that scene frozen, the
# screen below frozen, the level being designed, or the lab's picture.
Backdrop = Literal["pattern", "attract", "scene", "frozen", "below", "level", "lab"]

_FIRST_REPEAT, _NEXT_REPEAT = 0.38, 0.09  # Seconds that a held direction waits.


class Screen(ABC):
    backdrop: Backdrop = "pattern"
    clock: GameClock | None = None  # Of the game that it shows, if any.
    lists_saved_files = False  # If so, what is being saved is finished before it comes up.
    title_face: Literal["title", "text"] = "title"  # Users' words need the letters of "text".
    inset = 0  # Units at the bottom that the scene leaves to the widgets.
    notices_at = 0.5  # How far across the window their middle is.

    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.focus = ""  # A control's name. With no such control, the first has the focus.
        self.age = 0.0  # Seconds since it came to the front.
        self._pressed = ""
        # The control under the pointer, and the age at which it came there.
        self._hover = ("", 0.0)
        self._held: Intent | None = None
        self._repeats_in = 0.0

    @abstractmethod
    def widgets(self) -> list[Widget]: ...

    def frame(self) -> Frame:
        """What the painter is to draw, on a screen with a game."""
        assert self.clock is not None
        return self.clock.frame()

    def level_frame(self) -> LevelFrame:
        """What the canvas is to draw, on a screen with a level."""
        raise NotImplementedError

    def lab_frame(self) -> LabFrame:
        """What to draw, on the lab's screen."""
        raise NotImplementedError

    def picture_box(self) -> tuple[int, int, int, int]:
        """Where that goes, in pixels."""
        raise NotImplementedError

    def live_match(self) -> Match | None:
        """The one whose bots it asks."""
        return None

    def interrupt(self) -> list[Failure]:
        """Stop any user's code that it is waiting for, and say where that was."""
        match = self.live_match()
        return [place] if match and (place := match.interrupt()) else []

    def scene_size(self) -> tuple[int, int]:
        """In pixels."""
        return self.ui.size[0], self.ui.size[1] - round(self.inset * self.ui.unit)

    def controls(self) -> list[Control]:
        return [widget for widget in self.widgets() if isinstance(widget, Control)]

    def focused(self, controls: list[Control]) -> Control | None:
        named = (control for control in controls if control.name == self.focus)
        return next(named, controls[0] if controls else None)

    def hovered(self, controls: list[Control]) -> Control | None:
        return next((control for control in controls if control.name == self._hover[0]), None)

    def tipped(self, controls: list[Control]) -> Control | None:
        """The control whose tooltip is showing."""
        control = self.focused(controls) or self.hovered(controls)
        return control if control and control.tip and self.age > self._hover[1] + 0.35 else None

    def on_enter(self) -> None:
        """It has come to the front."""
        self.age, self._held, self._pressed, self._hover = 0.0, None, "", ("", 0.0)

    def on_cover(self) -> None:  # noqa: B027
        """Another screen has come in front of it, so it is not updated for now."""

    def on_exit(self) -> None:  # noqa: B027
        """It has been closed for good."""

    def follows_pointer(self) -> bool:
        """Whether the focus goes to whatever the pointer passes over."""
        return True

    def is_typing(self) -> bool:
        return False

    def typing_box(self) -> Box | None:
        boxes = self.controls() if self.is_typing() else []
        return next((b.box for b in boxes if isinstance(b, TextBox) and b.caret >= 0), None)

    def take_file(self, path: Path) -> bool:
        """Whether it has its own use for a file that was dropped on the window."""
        return False

    def may_quit(self) -> bool:
        """A screen with work to lose says no, and asks the person."""
        return True

    def kept_in(self) -> Path | None:
        """The file in which leaving it keeps unfinished work."""
        return None

    def back(self) -> None:
        self.ui.stack.close()

    def update(self, seconds: float) -> None:
        self.age += seconds
        self._repeats_in -= seconds
        if self._held is not None and self._repeats_in <= 0:
            self._repeats_in = _NEXT_REPEAT
            self.intend(self._held)

    def handle(self, given: Input) -> None:
        if isinstance(given, Pointer):
            self._point(given)
        if not isinstance(given, Key | Pad | FocusLost):
            return
        intent = self.ui.bindings.intent(given)
        self._held = None
        if intent is not None and is_press(given):
            if intent not in ("confirm", "back"):
                self._held, self._repeats_in = intent, _FIRST_REPEAT
            self.intend(intent)

    def intend(self, intent: Intent) -> None:
        controls = self.controls()
        control = self.focused(controls)
        if intent == "back":
            self.ui.cue("back")
            self.back()
        elif control is None:
            return
        elif intent == "confirm":
            self._press(control)
        elif isinstance(control, Slider) and intent in ("left", "right"):
            control.set(control.value + (control.step if intent == "right" else -control.step))
        else:
            self._move_focus(next_toward(control, controls, intent))

    def _point(self, pointer: Pointer) -> None:
        controls = self.controls()
        held = next((control for control in controls if control.name == self._pressed), None)
        under = next((each for each in controls if each.box.has(pointer.x, pointer.y)), None)
        if (name := under.name if under else "") != self._hover[0]:
            self._hover = name, self.age
        if pointer.button != "left":
            return
        if under and held is None and (self.follows_pointer() or pointer.phase == "down"):
            self._move_focus(under)
        if pointer.phase == "down":
            off_track = isinstance(under, Slider) and pointer.x < under.track.x - 16
            held = None if off_track else under
        self._pressed = held.name if held is not None and pointer.phase != "up" else ""
        if isinstance(held, Slider):
            held.drag(pointer.x)
        elif pointer.phase == "up" and held is not None and held is under:
            self._press(held)

    def _press(self, control: Control) -> None:
        self.focus = control.name
        self.ui.cue("confirm")
        control.press()

    def _move_focus(self, control: Control) -> None:
        if control.name != self.focus:
            self.focus = control.name
            self.ui.cue("move")

    def page(self, title: str, width: float = 900, taken: float = 0) -> tuple[Box, list[Widget]]:
        """A full-screen menu's box, and its heading and way back, with room `taken` between."""
        page = self.ui.canvas.centred(width, 672)
        return page, [
            Label(page.part(0, 0, width - 140 - taken, 56), title, 40, face=self.title_face),
            Button(page.part(width - 120, 6, 120, 44), "Back", self.back),
        ]
