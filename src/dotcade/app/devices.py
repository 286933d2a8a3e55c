"""From pygame's events to the arcade's inputs."""

import contextlib
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Literal

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from dotcade.designer.clipboard import Clipboard
from dotcade.storage.home import StorageError
from dotcade.ui.input.events import (
    Dropped,
    FocusLost,
    Input,
    Key,
    Pad,
    PadButton,
    Pointer,
    Repeat,
    Typed,
    Wheel,
)

_BUTTONS: dict[int, PadButton] = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "shoulder left",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "shoulder right",
}
_MOUSE_BUTTONS: dict[int, Literal["left", "middle", "right"]] = {1: "left", 2: "middle", 3: "right"}
_SHIFTS = {pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT}
_STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
# Shares of a stick's travel. The gap between them keeps a trembling stick from chattering.
_PUSHED, _LET_GO = 0.55, 0.35
_KEY_NAMES = {
    "up": "↑",
    "left": "←",
    "down": "↓",
    "right": "→",
    "return": "Enter",
    "left shift": "Shift",
}


def key_name(scancode: int) -> str:
    """What is printed on the key at a position, in the user's layout."""
    return _key_names().get(scancode, f"Key {scancode}")


@cache
def _key_names() -> dict[int, str]:
    # Indexing this wrapper by a key code gives the entry at that key's scancode.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    codes = [*range(1, 0x100), *(code for name, code in vars(pygame).items() if name[:2] == "K_")]
    names = {int(scancodes[code]): pygame.key.name(code, use_compat=False) for code in codes}
    return {code: _KEY_NAMES.get(name.lower(), name) for code, name in names.items() if name}


class SystemClipboard(Clipboard):
    def text(self) -> str:
        try:
            return pygame.scrap.get_text()
        except pygame.error, UnicodeDecodeError:
            return ""

    def copy_text(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as cause:
            raise StorageError(f"Could not copy it: {cause}") from None


class _Gamepad:
    def __init__(self, number: int, device: controller.Controller) -> None:
        self.number = number
        self._device = device  # It is closed when nothing refers to it.
        self._stick = [0.0, 0.0]
        self._direction: PadButton | None = None

    def move_stick(self, axis: int, value: int) -> Iterator[Pad]:
        self._stick[_STICK_AXES.index(axis)] = value / 32768
        x, y = self._stick
        pushes: dict[PadButton, float] = {"up": -y, "left": -x, "down": y, "right": x}
        if self._direction is not None:
            pushes[self._direction] += _PUSHED - _LET_GO
        strongest = max(pushes, key=lambda direction: pushes[direction])
        direction = strongest if pushes[strongest] > _PUSHED else None
        if direction != self._direction:
            if self._direction is not None:
                yield Pad(self.number, self._direction, down=False)
            if direction is not None:
                yield Pad(self.number, direction)
            self._direction = direction


class Devices:
    def __init__(self) -> None:
        self._pads: dict[int, _Gamepad] = {}  # By SDL's instance id.
        self._held: set[int] = set()

    def watch_for_pads(self) -> None:
        """Those already plugged in are announced just as later ones are."""
        with contextlib.suppress(pygame.error):
            controller.init()

    def inputs(self, event: Event, scale: float) -> Iterator[Input]:
        """`scale` is the canvas's units in one of the window's points."""
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP if event.scancode:
                yield from self._key_inputs(event)
            case pygame.TEXTINPUT:
                yield Typed(event.text)
            case pygame.DROPFILE:
                yield Dropped(event.file)
            case pygame.MOUSEMOTION:
                yield Pointer("move", event.pos[0] * scale, event.pos[1] * scale)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in _MOUSE_BUTTONS:
                down, shift = event.type == pygame.MOUSEBUTTONDOWN, bool(self._held & _SHIFTS)
                x, y = event.pos[0] * scale, event.pos[1] * scale
                button, touch = _MOUSE_BUTTONS[event.button], getattr(event, "touch", False)
                yield Pointer("down" if down else "up", x, y, button, shift, touch)
            case pygame.MOUSEWHEEL if event.y:
                yield Wheel(event.y)
            case pygame.WINDOWFOCUSLOST:
                yield FocusLost()
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case _ if getattr(event, "instance_id", None) in self._pads:
                yield from self._pad_inputs(event, self._pads[event.instance_id])

    def _key_inputs(self, event: Event) -> Iterator[Input]:
        down = event.type == pygame.KEYDOWN
        # Where the layout has no Latin letters, shortcuts fall back on position.
        code = event.key if event.key < 128 else ord("a") + event.scancode - pygame.KSCAN_A
        letter = (
            chr(code)
            if ord(" ") < code <= ord("z") and (event.key < 128 or code >= ord("a"))
            else ""
        )
        control = (
            bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
            and not event.mod & pygame.KMOD_ALT
        )
        key = Key(event.scancode, down, letter, control, bool(event.mod & pygame.KMOD_SHIFT))
        yield Repeat(key) if down and event.scancode in self._held else key
        if down:
            self._held.add(event.scancode)
        else:
            self._held.discard(event.scancode)
        if down and control and letter == "v":
            yield Typed(SystemClipboard().text())

    def _pad_inputs(self, event: Event, pad: _Gamepad) -> Iterator[Input]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if (
                event.button in _BUTTONS
            ):
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                yield Pad(pad.number, _BUTTONS[event.button], down)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK_AXES:
                yield from pad.move_stick(event.axis, event.value)
            case pygame.CONTROLLERDEVICEREMOVED:
                del self._pads[event.instance_id]
                yield FocusLost()

    def _plug_in(self, index: int) -> None:
        with contextlib.suppress(pygame.error):  # It may be gone again already.
            device = controller.Controller(index)
            taken = {pad.number for pad in self._pads.values()}
            number = next(number for number in count() if number not in taken)
            self._pads.setdefault(device.as_joystick().get_instance_id(), _Gamepad(number, device))
