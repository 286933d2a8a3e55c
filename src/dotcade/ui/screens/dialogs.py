"""Questions and forms, in front of another screen."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dotcade.levels.level import MAX_AUTHOR_CHARACTERS, MAX_DESCRIPTION_CHARACTERS
from dotcade.palette import MUTED, ORANGE
from dotcade.render.layout import Box
from dotcade.storage.home import StorageError, remove
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import Input, Key
from dotcade.ui.input.text_entry import TextEntry
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import Button, Callback, Switch, TextBox, do_nothing
from dotcade.ui.widgets.plain import Label, Panel, Paragraph, Widget

_AUTHOR = "Author"


class Question(Screen):
    """The first answer has the focus. Going back does nothing, as the `refusal` usually does."""

    backdrop = "below"

    def __init__(
        self,
        ui: Context,
        title: str,
        words: str,
        answers: Mapping[str, Callback],
        refusal: str = "Cancel",
    ) -> None:
        super().__init__(ui)
        self._title, self._words = title, words
        self._answers = {**answers, refusal: answers.get(refusal, do_nothing)}

    def widgets(self) -> list[Widget]:
        panel = self.ui.canvas.centred(max(600, 140 * len(self._answers) + 50), 250)
        boxes = panel.row(170, 52, 30).columns(len(self._answers), 10)
        return [
            Panel(panel),
            Label(panel.row(24, 48, 30), self._title, 30, align="centre"),
            Paragraph(panel.row(76, 80, 30), self._words[:220], 19, MUTED, centred=True),
            *(
                Button(box, words, partial(self._answer, words))
                for box, words in zip(boxes, self._answers, strict=True)
            ),
        ]

    def _answer(self, words: str) -> None:
        self.ui.stack.close()
        self._answers[words]()


def confirm(ui: Context, title: str, words: str, verb: str, action: Callback) -> None:
    """Ask before something that cannot be undone. A slip of Enter cancels."""
    question = Question(ui, title, words, {verb: action})
    question.focus = "Cancel"
    ui.stack.open(question)


def ask_to_delete_file(ui: Context, name: str, path: Path, then: Callback) -> None:
    def delete() -> None:
        remove(path)
        then()

    confirm(ui, f"Delete {name}?", "This cannot be undone.", "Delete", delete)


class Field(NamedTuple):
    label: str
    value: str | bool
    hint: str = ""
    max_length: int = 1000
    choices: tuple[str, ...] = ()  # With some, the value is one of them.


class Form(Screen):
    """`submit` takes the values by label. If it raises ValueError, the form shows why and stays."""

    backdrop = "below"

    def __init__(
        self,
        ui: Context,
        title: str,
        fields: list[Field],
        submit: Callable[[dict[str, str | bool]], object],
        verb: str = "Apply",
    ) -> None:
        super().__init__(ui)
        self._title, self._fields, self._submit, self._verb = title, fields, submit, verb
        self._entries = {
            f.label: TextEntry(f.value, f.max_length)
            for f in fields
            if isinstance(f.value, str) and not f.choices
        }
        self._chosen = {f.label: f.value for f in fields if f.choices}
        self._switches = {f.label: f.value for f in fields if isinstance(f.value, bool)}
        self._problem = ""
        self.focus = self._last_typed = fields[0].label

    def widgets(self) -> list[Widget]:
        pitch = min(58, (self.ui.canvas.height - 260) // len(self._fields))
        height, high = 216 + pitch * len(self._fields), pitch - 8
        # High on the screen, where no on-screen keyboard hides it.
        panel = self.ui.canvas.row(30, height).centred(720, height)
        widgets: list[Widget] = [
            Panel(panel),
            Label(panel.row(18, 48, 30), self._title, 30, face="title"),
        ]
        longest = max(len(field.label) for field in self._fields)
        for number, (label, _, hint, _, choices) in enumerate(self._fields):
            row = panel.row(80 + pitch * number, high, 30)
            if label in self._switches:
                widgets.append(
                    Switch(row, label, partial(self._flip, label), self._switches[label])
                )
                continue
            if choices:
                widgets += self._choice_row(row, label, choices)
                continue
            left = row.width - 150 if hint else 44 + 10 * longest
            box = row.part(left, 0, row.width - left, high)
            widgets += [
                Label(row.part(22, 0, 300 if hint else left - 30, high), label, 20, face="strong"),
                Label(row.part(250, 0, row.width - 416, high), hint, 16, MUTED, align="right"),
                text_box(box, label, self._entries[label], self.focus == label, do_nothing),
            ]
        done, cancel = panel.row(panel.height - 76, 52, 150).columns(2, 12)
        return [
            *widgets,
            Paragraph(
                panel.row(panel.height - 136, 56, 30), self._problem[:160], 17, ORANGE, centred=True
            ),
            Button(done, self._verb, self._finish),
            Button(cancel, "Cancel", self.back),
        ]

    def _choice_row(self, row: Box, label: str, choices: tuple[str, ...]) -> list[Widget]:
        boxes = row.part(row.width - 400, 0, 400, row.height).columns(len(choices), 6)
        widgets: list[Widget] = [Label(row.part(22, 0, 230, row.height), label, 20, face="strong")]
        for box, choice in zip(boxes, choices, strict=True):
            pick, chosen = (
                partial(self._chosen.update, {label: choice}),
                self._chosen[label] == choice,
            )
            widgets.append(Button(box, choice, pick, chosen, key=f"{label} {choice}"))
        return widgets

    def is_typing(self) -> bool:
        return self.focus in self._entries

    def handle(self, given: Input) -> None:
        if self.is_typing() and self._entries[self.focus].handle(given):
            self._last_typed = self.focus
            return
        if self.is_typing() and given in (Key(keys.ENTER), Key(keys.KEYPAD_ENTER)):
            self._finish()
        elif isinstance(given, Key) and given == Key(keys.TAB):
            self.intend("up" if given.shift else "down")
        else:
            super().handle(given)

    def follows_pointer(self) -> bool:
        return False

    def _flip(self, label: str) -> None:
        self._switches[label] = not self._switches[label]

    def _finish(self) -> None:
        values: dict[str, str | bool] = {
            label: entry.text for label, entry in self._entries.items()
        }
        self.ui.stack.close()
        try:
            self._submit(values | self._switches | self._chosen)
        except (ValueError, StorageError) as cause:
            self._problem = str(cause)[:1].upper() + str(cause)[1:]
            self.focus = self._last_typed
            self.ui.stack.open(self)


def text_box(box: Box, key: str, entry: TextEntry, active: bool, press: Callback) -> TextBox:
    return TextBox(
        box, entry.text, press, entry.caret if active else -1, active and entry.selected, key=key
    )


def number(values: Mapping[str, str | bool], label: str) -> float:
    value = values[label]
    return float(value) if isinstance(value, bool) else parsed_number(value, label)


def parsed_number(typed: str, label: str) -> float:
    with suppress(ValueError):
        if math.isfinite(found := float(typed.replace("−", "-"))):
            return found
    raise ValueError(f"{label}: give a number such as 12 or 0.5, not {typed!r:.30}")


def credit_fields(ui: Context, author: str, description: str) -> list[Field]:
    """With no author yet, it suggests the last one that was given."""
    author = author or ui.settings.choices.get(_AUTHOR, "")
    return [
        Field(_AUTHOR, author, max_length=MAX_AUTHOR_CHARACTERS),
        Field("Description", description, max_length=MAX_DESCRIPTION_CHARACTERS),
    ]


def given_credits(ui: Context, values: Mapping[str, str | bool]) -> dict[str, str]:
    """From those fields, by the keys of a level or a pack."""
    author, description = (str(values[label]).strip() for label in (_AUTHOR, "Description"))
    ui.change(choices={**ui.settings.choices, _AUTHOR: author})
    return {"author": author, "description": description}
