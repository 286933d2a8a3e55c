"""The buttons around the level being designed, and their shortcuts."""

import math
from typing import Any

from dotcade.designer.commands import EditorCommand
from dotcade.designer.editor import Editor
from dotcade.palette import MUTED, ORANGE
from dotcade.render.layout import Box
from dotcade.ui.input import keys
from dotcade.ui.input.events import Key
from dotcade.ui.widgets.controls import Button, Callback, ToolButton
from dotcade.ui.widgets.plain import Label, Widget

ZOOM = 1.25
_TOOL_PITCH, _GROUP_GAP = 49, 14


def button_for(command: EditorCommand, box: Box) -> Button:
    words, press, tip, shortcut, chosen, idle, icon = command
    tip = f"{tip}  {shortcut}".strip()
    if icon:
        return ToolButton(box, words, press, chosen, idle, icon, tip=tip)
    return Button(box, words, press, chosen, idle, tip=tip)


def shortcut(key: Key, editor: Editor[Any], commands: list[EditorCommand]) -> Callback | None:
    name = key.letter.upper().replace("=", "+")
    if key.scancode == keys.F5:
        name = "F5"
    elif key.control:
        name = f"Ctrl+{name}"
    actions: dict[str, Callback] = {
        **{tool.letter.upper(): tool.choose for group in editor.palette for tool in group},
        **{command.shortcut: command.press for command in commands},
    }
    return actions.get(name) if name else None


def tool_buttons(area: Box, editor: Editor[Any]) -> list[Widget]:
    """Two abreast, and closer together if there are too many for the area."""
    groups = editor.palette
    rows = [math.ceil(len(group) / 2) for group in groups]
    pitch = min(_TOOL_PITCH, (area.height - _GROUP_GAP * (len(groups) - 1)) / sum(rows))
    buttons: list[Widget] = []
    y = 0.0
    for group, count in zip(groups, rows, strict=True):
        for number, tool in enumerate(group):
            box = area.part(_TOOL_PITCH * (number % 2), y + pitch * (number // 2), 45, pitch - 4)
            icon = f"{editor.level.game}/{tool.icon or tool.name}"
            about = tool.tip, tool.letter.upper(), tool.is_chosen()
            buttons.append(
                button_for(EditorCommand(tool.name, tool.choose, *about, icon=icon), box)
            )
        y += pitch * count + _GROUP_GAP
    return buttons


def status_line(area: Box, editor: Editor[Any]) -> list[Widget]:
    """Below the level's area."""
    facts = editor.status()
    if editor.pointer is not None:
        x, y = map(math.floor, editor.pointer)
        facts = f"({x}, {y})   {facts}"
    hint, colour = (warning, ORANGE) if (warning := editor.warning()) else (editor.tool.hint, MUTED)
    return [
        Label(Box(10, area.bottom + 3, area.right - 170, 26), hint, 15, colour),
        Label(Box(area.right - 150, area.bottom + 3, 150, 26), facts, 15, MUTED, align="right"),
    ]
