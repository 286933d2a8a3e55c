"""The numbers of the side panel, which are stepped, dragged or typed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from dotcade.designer.commands import Number
from dotcade.designer.document import Document
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import Input, Key, Pointer, is_press
from dotcade.ui.input.text_entry import TextEntry
from dotcade.ui.screens.dialogs import Field, Form, parsed_number, text_box
from dotcade.ui.widgets.controls import Button
from dotcade.ui.widgets.plain import Label, Widget

_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.05  # Seconds that a held button waits.
_SLOW_REPEATS, _STRIDE = 20, 5  # After so many, each is of so many steps.
_SLOP, _UNITS_A_STEP = 8, 3  # Of a drag.
_LABEL, _BUTTON = 92, 34


class Steppers:
    """`numbers` gives those that are in view."""

    def __init__(
        self, ui: Context, document: Document[Any], numbers: Callable[[], list[Number]]
    ) -> None:
        self._ui = ui
        self._document = document
        self._numbers = numbers
        self.typing: tuple[str, TextEntry] | None = None  # With the label of its number.
        self._press = Pointer("up", 0, 0)  # The latest.
        self._gesture = object()  # All that one press changes is one step of the history.
        self._dragged = self._repeats = 0  # Steps, since that press.
        self._was_dragged = False
        self._repeats_in = 0.0

    def widgets(self, number: Number, row: Box) -> list[Widget]:
        label, is_typed = number.label, self.typing and self.typing[0] == number.label
        entry = self.typing[1] if self.typing and is_typed else TextEntry(_shown(number), 0)
        less, more = (row.part(x, 0, _BUTTON, row.height) for x in (_LABEL, row.width - _BUTTON))
        box = Box(less.right + 3, row.y, more.x - less.right - 6, row.height)
        field = text_box(box, f"{label} value", entry, bool(is_typed), partial(self._type, number))
        return [
            Label(row.part(2, 0, _LABEL - 6, row.height), label, 15, MUTED, "strong"),
            Button(less, "−", partial(self._click, number, -1), key=f"{label} −"),
            replace(field, tip="" if is_typed else number.tip),
            Button(more, "+", partial(self._click, number, 1), key=f"{label} +"),
        ]

    def point(self, pointer: Pointer, pressed: str) -> None:
        """`pressed` is the name of the control that is being held."""
        if pointer.phase == "down":
            self._press, self._gesture, self._dragged, self._repeats = pointer, object(), 0, 0
            self._repeats_in, self._was_dragged = _FIRST_REPEAT, False
        elif pressed.endswith(" value") and (number := self._number_of(pressed)):
            self._was_dragged |= abs(pointer.x - self._press.x) > _SLOP
            if self._was_dragged:
                steps = round((pointer.x - self._press.x) / _UNITS_A_STEP)
                self._step(number, steps - self._dragged, self._gesture)
                self._dragged = steps

    def update(self, seconds: float, pressed: str) -> None:
        self._repeats_in -= seconds
        if (
            self._repeats_in <= 0
            and pressed[-1:] in ("−", "+")
            and (number := self._number_of(pressed))
        ):
            self._repeats, self._repeats_in = self._repeats + 1, _NEXT_REPEAT
            steps = _STRIDE if self._repeats > _SLOW_REPEATS else 1
            self._step(number, steps if pressed.endswith("+") else -steps, self._gesture)

    def turn_wheel(self, turns: int, hovered: str) -> bool:
        """Whether it was over a number."""
        if number := self._number_of(hovered):
            self.typing = None
            self._step(number, turns, None)
        return number is not None

    def handle_typing(self, given: Input) -> bool:
        """Whether the input is used up. Whatever else is pressed enters the number first."""
        if self.typing is None:
            return False
        label, entry = self.typing
        if entry.handle(given):
            return True
        if not (given.phase == "down" if isinstance(given, Pointer) else is_press(given)):
            return False
        self.typing = None
        number = self._number_of(f"{label} value")
        if number and given != Key(keys.ESCAPE) and entry.text != _shown(number):
            self._report(partial(self._enter, number, entry.text))
        labels = [each.label for each in self._numbers()]
        if isinstance(given, Key) and given.scancode == keys.TAB and label in labels:
            at = labels.index(label) + (-1 if given.shift else 1)
            self._type(self._numbers()[at % len(labels)])
        return isinstance(given, Key) and not given.control

    def _number_of(self, control: str) -> Number | None:
        label = control.rpartition(" ")[0]
        return (
            next((each for each in self._numbers() if each.label == label), None) if label else None
        )

    def _click(self, number: Number, steps: int) -> None:
        if not self._repeats:
            self._step(number, steps, None)
        self._repeats = 0

    def _type(self, number: Number) -> None:
        if self._was_dragged:
            self._was_dragged = False
        elif self._press.touch:  # A form is high up, clear of an on-screen keyboard.
            field = Field(number.label, _shown(number), _range_of(number))
            self._ui.stack.open(
                Form(
                    self._ui,
                    number.label,
                    [field],
                    lambda given: self._enter(number, str(given[number.label])),
                )
            )
        else:
            self.typing = number.label, TextEntry(_shown(number), 12)

    def _enter(self, number: Number, typed: str) -> None:
        value = parsed_number(typed, number.label)
        if not number.low <= value <= number.high:
            raise ValueError(f"{number.label}: give a number from {_range_of(number)}")
        number.change(lambda old: value)

    def _step(self, number: Number, steps: int, gesture: object) -> None:
        def stepped(old: float) -> float:
            return min(number.high, max(number.low, round(old + steps * number.step, 6)))

        if steps:
            with self._document.during(gesture):
                self._report(partial(number.change, stepped))

    def _report(self, change: Callable[[], object]) -> None:
        try:
            change()
        except ValueError as cause:
            self._ui.warn([str(cause)])


def _shown(number: Number) -> str:
    return number.unset if number.value is None else f"{round(number.value, 3) + 0.0:.8g}"


def _range_of(number: Number) -> str:
    return f"{number.low:g} to {number.high:g}"
