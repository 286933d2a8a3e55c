"""Moving the focus with keys or a gamepad."""

from dotcade.ui.input.keys import Intent
from dotcade.ui.widgets.controls import Control


def next_toward(start: Control, controls: list[Control], direction: Intent) -> Control:
    """The nearest control in that direction. Past the top or bottom, it comes round again."""
    along = int(direction in ("up", "down"))
    sign = 1 if direction in ("down", "right") else -1

    def ahead(control: Control) -> float:
        return sign * (control.box.centre[along] - start.box.centre[along])

    def aside(control: Control) -> float:
        axis = 1 - along
        gap = abs(control.box.centre[axis] - start.box.centre[axis])
        return max(0.0, gap - (control.box[axis + 2] + start.box[axis + 2]) / 2) + gap / 100

    choices = [each for each in controls if ahead(each) > 10 and (along or aside(each) < 2)]
    if not choices and not along:
        return start
    return min(choices or controls, key=lambda control: ahead(control) + aside(control) / 4)
