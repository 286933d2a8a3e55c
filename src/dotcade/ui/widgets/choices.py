"""A row of questions, each with a button for every answer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.ui.widgets.controls import Button
from dotcade.ui.widgets.plain import Label, Widget


class Choice(NamedTuple):
    label: str
    answers: dict[str, str]  # Each with its tip.
    chosen: str
    pick: Callable[[str], object]


def choice_row(row: Box, choices: list[Choice]) -> list[Widget]:
    widgets: list[Widget] = []
    x = 0.0
    for label, answers, chosen, pick in choices:
        box = row.part(x, 0, 16 + 9.5 * len(label), row.height)
        widgets.append(Label(box, label.upper(), 15, MUTED, "strong"))
        x += box.width
        for answer, tip in answers.items():
            box = row.part(x, 0, max(50, 24 + 9 * len(answer)), row.height)
            widgets.append(
                Button(
                    box,
                    answer,
                    partial(pick, answer),
                    answer == chosen,
                    key=f"{label} {answer}",
                    tip=tip,
                )
            )
            x += box.width + 6
        x += 22
    return widgets
