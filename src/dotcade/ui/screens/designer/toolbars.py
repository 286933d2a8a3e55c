"""The buttons around the level being designed, and their shortcuts."""

import math
from functools import partial
from typing import Any

from dotcade.catalog import GAMES
from dotcade.designer.commands import EditorCommand
from dotcade.designer.editor import Editor
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.ui.context import Context
from dotcade.ui.input import keys
from dotcade.ui.input.events import Key
from dotcade.ui.screens.designer import forms
from dotcade.ui.widgets.controls import Button, Callback, ToolButton
from dotcade.ui.widgets.plain import Label, Widget

ZOOM = 1.25
_TOOL_PITCH, _GROUP_GAP = 49, 14


def button_for(command: EditorCommand, box: Box) -> Button:
    tip = f"{command.tip}  {command.shortcut}".strip()
    return Button(box, command.words, command.press, command.chosen, command.idle, tip=tip)


def side_commands(ui: Context, editor: Editor[Any]) -> list[list[EditorCommand]]:
    document, viewport = editor.document, editor.viewport
    ask = partial(forms.ask_for_numbers, ui)
    level = [EditorCommand("Size", lambda: ask(forms.size_form(editor)), "Width and height")]
    if GAMES[editor.level.game].rule_keys:
        level.insert(
            0,
            EditorCommand(
                "Rules",
                lambda: ui.stack.open(forms.rules_form(ui, editor)),
                "Speeds, times and more",
            ),
        )
    return [
        [
            EditorCommand("Undo", editor.undo, "Undo", "Ctrl+Z", idle=not document.can_undo),
            EditorCommand("Redo", editor.redo, "Redo", "Ctrl+Y", idle=not document.can_redo),
        ],
        [
            EditorCommand("Copy", editor.copy, "Copy the selection", "Ctrl+C"),
            EditorCommand("Paste", editor.paste, "Paste", "Ctrl+V"),
        ],
        [
            EditorCommand("−", partial(viewport.zoom, 1 / ZOOM), "Zoom out", "-"),
            EditorCommand("Fit", viewport.fit, "Show it all", "0"),
            EditorCommand("+", partial(viewport.zoom, ZOOM), "Zoom in", "+"),
        ],
        level,
        *editor.commands(ask),
    ]


def side_buttons(column: Box, rows: list[list[EditorCommand]]) -> list[Widget]:
    return [
        button_for(command, box)
        for number, row in enumerate(rows)
        for command, box in zip(row, column.row(44 * number, 38).columns(len(row), 6), strict=True)
    ]


def shortcut(key: Key, editor: Editor[Any], commands: list[EditorCommand]) -> Callback | None:
    name = key.letter.upper().replace("=", "+")
    if key.scancode == keys.F5:
        name = "F5"
    elif key.control:
        name = f"Ctrl+{name}"
    actions: dict[str, Callback] = {
        "Ctrl+A": editor.select_all,
        "Ctrl+X": editor.cut,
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
            icon, tip = f"{editor.level.game}/{tool.name}", f"{tool.tip}  {tool.letter.upper()}"
            buttons.append(
                ToolButton(
                    box, tool.name, tool.choose, tool.is_chosen(), icon=icon, tip=tip.strip()
                )
            )
        y += pitch * count + _GROUP_GAP
    return buttons


def status_line(area: Box, editor: Editor[Any]) -> list[Widget]:
    """Below the level's area."""
    facts = editor.status()
    if editor.pointer is not None:
        x, y = map(math.floor, editor.pointer)
        facts = f"({x}, {y})   {facts}"
    hint = f"{editor.tool.hint} The wheel zooms."
    return [
        Label(Box(10, area.bottom + 3, area.right - 190, 26), hint, 15, MUTED),
        Label(Box(area.right - 180, area.bottom + 3, 180, 26), facts, 15, MUTED, align="right"),
    ]
