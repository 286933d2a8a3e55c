"""The panel to the right of the level being designed."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

from dotcade.catalog import GAMES
from dotcade.designer.commands import EditorCommand, Number, Row
from dotcade.designer.editor import Editor
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.ui.context import Context
from dotcade.ui.screens.designer import forms
from dotcade.ui.screens.designer.level_browser import ask_to_share
from dotcade.ui.screens.designer.review import Review
from dotcade.ui.screens.designer.steppers import Steppers
from dotcade.ui.screens.designer.toolbars import ZOOM, button_for
from dotcade.ui.screens.screen import Screen
from dotcade.ui.widgets.plain import Label, Widget

_Maker = Callable[[Context, Editor[Any]], Screen]
WIDTH = 248
_PITCH, _HEIGHT, _HEADING, _GAP, _SPACE = 39, 35, 27, 8, 4


class SidePanel:
    def __init__(self, ui: Context, editor: Editor[Any], review: Review) -> None:
        self._ui = ui
        self._editor = editor
        self._review = review
        self._dialogs = forms.EditorDialogs(ui)
        self.steppers = Steppers(ui, editor.document, self._numbers)

    def commands(self) -> list[EditorCommand]:
        """Those in view."""
        return [each for row in self._rows() if isinstance(row, list) for each in row]

    def widgets(self, column: Box) -> list[Widget]:
        widgets: list[Widget] = []
        y = 0.0
        for row in self._rows():
            box = column.row(y, _HEIGHT)
            if isinstance(row, str):
                heading = column.row(y + 4, _HEADING - 6, 2)
                widgets += [Label(heading, row.upper(), 14, MUTED, "strong")] if row else []
                y += _HEADING if row else _GAP
                continue
            if isinstance(row, Number):
                widgets += self.steppers.widgets(row, box)
            else:
                widgets += map(button_for, row, _boxes_for(row, box), strict=True)
            y += _PITCH
        rest = column.row(y + _GAP, column.height - y - _GAP)
        is_inspecting = bool(self._editor.panel.selection_rows(self._dialogs))
        return widgets + (self._review.problem_widgets if is_inspecting else self._review.widgets)(
            rest
        )

    def _numbers(self) -> list[Number]:
        return [row for row in self._rows() if isinstance(row, Number)]

    def _rows(self) -> list[Row]:
        panel = self._editor.panel
        switches, tabs = panel.switches(), panel.tabs()
        return [
            self._edit_commands(),
            [*self._view_commands(), *(each for each in switches if each.icon)],
            [each for each in switches if not each.icon],
            *(("", tabs) if tabs else ()),
            *(panel.selection_rows(self._dialogs) or [*panel.tool_rows(), *self._level_rows()]),
        ]

    def _edit_commands(self) -> list[EditorCommand]:
        editor, document, none = (
            self._editor,
            self._editor.document,
            not self._editor.has_selection(),
        )
        return [
            EditorCommand(
                "Undo", editor.undo, "Undo", "Ctrl+Z", idle=not editor.can_undo(), icon="undo"
            ),
            EditorCommand(
                "Redo", editor.redo, "Redo", "Ctrl+Y", idle=not document.can_redo, icon="redo"
            ),
            EditorCommand("Cut", editor.cut, "Cut", "Ctrl+X", idle=none, icon="cut"),
            EditorCommand("Copy", editor.copy, "Copy", "Ctrl+C", idle=none, icon="copy"),
            EditorCommand(
                "Paste",
                editor.paste,
                "Paste",
                "Ctrl+V",
                idle=editor.pastable() is None,
                icon="paste",
            ),
            EditorCommand(
                "Delete", editor.delete, "Delete the selection", "Del", idle=none, icon="bin"
            ),
        ]

    def _view_commands(self) -> list[EditorCommand]:
        editor, viewport = self._editor, self._editor.viewport
        return [
            EditorCommand("−", partial(viewport.zoom, 1 / ZOOM), "Zoom out", "-", icon="zoom out"),
            EditorCommand("Fit", viewport.fit, "Show it all", "0", icon="fit"),
            EditorCommand("+", partial(viewport.zoom, ZOOM), "Zoom in", "+", icon="zoom in"),
            EditorCommand(
                "Select all", editor.select_all, "Select everything", "Ctrl+A", icon="all"
            ),
        ]

    def _level_rows(self) -> list[Row]:
        ui, editor, kind = self._ui, self._editor, GAMES[self._editor.level.game]
        screens: dict[str, tuple[_Maker, str]] = {
            "Rules": (forms.rules_form, "Speeds, times and more"),
            "Size": (forms.size_form, "Width and height"),
            "Theme": (forms.ThemeChoice, "Its colours"),
            "Details": (forms.details_form, "Its author and description"),
        }
        commands = [
            *(
                EditorCommand(words, partial(self._open, make), tip)
                for words, (make, tip) in screens.items()
                if kind.rule_keys or words != "Rules"
            ),
            EditorCommand(
                "Share", lambda: ask_to_share(ui, editor.level), "Its share code, or a file"
            ),
            *editor.panel.level_commands(self._dialogs),
        ]
        return [
            f"The {kind.level_word}",
            *(commands[at : at + 3] for at in range(0, len(commands), 3)),
        ]

    def _open(self, make: _Maker) -> None:
        self._ui.stack.open(make(self._ui, self._editor))


def _boxes_for(commands: list[EditorCommand], row: Box) -> list[Box]:
    """In a crowded row, a longer word has more room."""
    if len(commands) < 4 or any(command.icon for command in commands):
        return row.columns(len(commands), _SPACE)
    shares = [len(command.words) + 2 for command in commands]
    unit = (row.width + _SPACE) / sum(shares)
    starts = accumulate(shares, initial=0)
    return [
        row.part(x * unit, 0, share * unit - _SPACE, row.height)
        for x, share in zip(starts, shares, strict=False)
    ]
