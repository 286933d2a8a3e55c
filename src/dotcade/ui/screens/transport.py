"""The buttons that play, step and speed up whatever is being watched."""

from bisect import bisect_right
from functools import partial
from typing import Protocol

from dotcade.render.layout import Box
from dotcade.ui.input.keys import Intent
from dotcade.ui.widgets.controls import Button, Callback
from dotcade.ui.widgets.plain import Label, Widget

HEIGHT = 88
SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class Playable(Protocol):
    speed: float

    def back(self) -> None: ...

    def toggle(self) -> None: ...

    def step(self, by: int, /) -> None: ...


def transport_bar(canvas: Box, widest: float = 1200) -> Box:
    """It has a timeline on top, and the buttons under that."""
    return canvas.row(canvas.height - HEIGHT, HEIGHT).centred(
        min(widest, canvas.width - 24), HEIGHT
    )


def transport(bar: Box, shown: Playable, paused: bool, step: str) -> tuple[list[Widget], float]:
    """Also gives how far along the bar they reach. `step` is the word for one."""
    buttons: list[tuple[int, str, Callback, str]] = [
        (76, "Back", shown.back, "Esc"),
        (44, "|←", partial(shown.step, -1), f"A {step} back  ←"),
        (76, "Play" if paused else "Pause", shown.toggle, "Space"),
        (44, "→|", partial(shown.step, 1), f"A {step} on  →"),
        (44, "−", partial(change_speed, shown, -1), "Slower  ↓"),
    ]
    widgets: list[Widget] = []
    x = 0.0
    for width, words, press, tip in buttons:
        widgets.append(Button(bar.part(x, 38, width, 40), words, press, tip=tip, key=tip))
        x += width + (18 if words in ("Back", "→|") else 6)
    faster = partial(change_speed, shown, 1)
    return [
        *widgets,
        Label(bar.part(x, 38, 56, 40), f"{shown.speed:g}×", 19, face="strong", align="centre"),
        Button(bar.part(x + 62, 38, 44, 40), "+", faster, tip="Faster  ↑"),
    ], x + 122


def follow_intent(shown: Playable, intent: Intent) -> None:
    if intent == "confirm":
        shown.toggle()
    elif intent in ("left", "right"):
        shown.step(1 if intent == "right" else -1)
    else:
        change_speed(shown, 1 if intent == "up" else -1)


def change_speed(shown: Playable, by: int) -> None:
    shown.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, bisect_right(SPEEDS, shown.speed) - 1 + by))]
