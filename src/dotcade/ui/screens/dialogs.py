"""Questions and forms, in front of another screen."""

import math
import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dotcade.levels.problems import printable
from dotcade.palette import MUTED, ORANGE
from dotcade.render.layout import Box
from dotcade.storage.home import StorageError, export_folder, export_target
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import Input, Key
from dotcade.ui.input.text_entry import TextEntry
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.controls import Button, Callback, Switch, TextBox, do_nothing
from dotcade.ui.widgets.plain import Label, Panel, Paragraph, Widget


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


class Field(NamedTuple):
    label: str
    value: str | bool
    hint: str = ""
    max_length: int = 1000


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
            f.label: TextEntry(f.value, f.max_length) for f in fields if isinstance(f.value, str)
        }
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
        for number, (label, _, hint, _) in enumerate(self._fields):
            row = panel.row(80 + pitch * number, high, 30)
            if label in self._switches:
                widgets.append(
                    Switch(row, label, partial(self._flip, label), self._switches[label])
                )
                continue
            box = (
                row.part(row.width - 150, 0, 150, high)
                if hint
                else row.part(100, 0, row.width - 100, high)
            )
            widgets += [
                Label(row.part(22, 0, 300 if hint else 70, high), label, 20, face="strong"),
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
            self._submit(values | self._switches)
        except (ValueError, StorageError) as cause:
            self._problem = str(cause)[:1].upper() + str(cause)[1:]
            self.focus = self._last_typed
            self.ui.stack.open(self)


def ask_to_export(ui: Context, name: str, write: Callable[[Path], None]) -> None:
    """`name` is the file's name to suggest, and has the ending that the file must have."""

    def export(path: Path) -> None:
        write(path)
        ui.notify(f"Exported to {path}", good=True)

    def submit(values: dict[str, str | bool]) -> None:
        path = export_target(str(values["File"]), Path(name).suffix)
        if os.path.lexists(path):
            words = "A file of that name is there already."
            confirm(ui, f"Overwrite {path.name}?", words, "Overwrite", partial(export, path))
        else:
            export(path)

    field = Field("File", printable(str(export_folder() / name)))
    ui.stack.open(Form(ui, "Export", [field], submit, "Export"))


def text_box(box: Box, key: str, entry: TextEntry, active: bool, press: Callback) -> TextBox:
    return TextBox(
        box, entry.text, press, entry.caret if active else -1, active and entry.selected, key=key
    )


def number(values: Mapping[str, str | bool], label: str) -> float:
    try:
        found = float(values[label])
        if math.isfinite(found):
            return found
    except ValueError:
        pass
    raise ValueError(f"{label}: give a number such as 12 or 0.5, not {values[label]!r:.30}")
