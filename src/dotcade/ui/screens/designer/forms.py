"""The designer's forms."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.designer.commands import NumberForm
from dotcade.designer.editor import Editor
from dotcade.levels.key import LevelKey
from dotcade.levels.level import ThemeName
from dotcade.levels.rules import usable_rules
from dotcade.palette import MUTED
from dotcade.render.layout import Box
from dotcade.render.themes import theme_name
from dotcade.ui.context import Context
from dotcade.ui.screens.dialogs import Field, Form, credit_fields, given_credits, number
from dotcade.ui.screens.file_browser import FileBrowser
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.controls import LevelCard
from dotcade.ui.widgets.plain import Label, Widget

# Each with the share of the change that is at the left, or at the top.
_SIDES = {
    "Width changes at": {"Left": 1.0, "Both sides": 0.5, "Right": 0.0},
    "Height changes at": {"Top": 1.0, "Both ends": 0.5, "Bottom": 0.0},
}


def rules_form(ui: Context, editor: Editor[Any]) -> Form:
    keys = GAMES[editor.level.game].rule_keys
    now = usable_rules(keys, editor.level.rules)
    fields = [
        Field(
            rule.label,
            bool(now[rule.key]) if rule.is_switch else f"{now[rule.key]:.15g}",
            f"Usually {rule.default:g}",
        )
        for rule in keys
    ]

    def submit(values: dict[str, str | bool]) -> None:
        rules: dict[str, object] = {}
        for rule in keys:
            value = rule.default if values[rule.label] == "" else number(values, rule.label)
            if not rule.allows(value):
                raise ValueError(f"{rule.label}: give {rule.wanted}")
            if value != rule.default:
                rules[rule.key] = bool(value) if rule.is_switch else value
        editor.document.edit(replace(editor.level, rules=rules))

    return Form(ui, "Rules", fields, submit)


def size_form(ui: Context, editor: Editor[Any]) -> Form:
    (width, height), hint = editor.extent(), editor.size_hint()
    fields = [
        Field("Width", f"{width:g}", hint),
        Field("Height", f"{height:g}", hint),
        *(Field(label, list(sides)[-1], choices=tuple(sides)) for label, sides in _SIDES.items()),
    ]

    def submit(values: dict[str, str | bool]) -> None:
        x, y = (sides[str(values[label])] for label, sides in _SIDES.items())
        editor.resize(number(values, "Width"), number(values, "Height"), (x, y))

    return Form(ui, "Size", fields, submit)


def details_form(ui: Context, editor: Editor[Any]) -> Form:
    def submit(values: dict[str, str | bool]) -> None:
        editor.document.edit(replace(editor.level, **given_credits(ui, values)))

    return Form(
        ui, "Details", credit_fields(ui, editor.level.author, editor.level.description), submit
    )


class ThemeChoice(Paged):
    """The level in each theme."""

    def __init__(self, ui: Context, editor: Editor[Any]) -> None:
        super().__init__(ui, "Choose a theme")
        self._editor = editor
        self._themed = [LevelKey(replace(editor.level, theme=name)) for name in get_args(ThemeName)]

    def count(self) -> int:
        return len(self._themed)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        themed = self._themed[index]
        name = theme_name(themed.level)
        detail = "In use" if name == theme_name(self._editor.level) else ""
        return [
            LevelCard(
                box, name.title(), partial(self._choose, themed), themed, detail, True, key=key
            )
        ]

    def footer(self, row: Box) -> list[Widget]:
        words = "A theme changes only how a level looks."
        return [Label(row, words, 17, MUTED, align="centre")]

    def _choose(self, themed: LevelKey) -> None:
        self._editor.document.edit(themed.level)
        self.back()


class EditorDialogs:
    """Those that an editor may ask for."""

    def __init__(self, ui: Context) -> None:
        self._ui = ui

    def ask_for_numbers(self, form: NumberForm) -> None:
        fields = [Field(label, f"{value:.10g}", hint) for label, value, hint in form.fields]

        def submit(values: dict[str, str | bool]) -> None:
            form.submit(*(number(values, field.label) for field in fields))

        self._ui.stack.open(Form(self._ui, form.title, fields, submit, form.verb))

    def ask_for_file(
        self, title: str, suffixes: tuple[str, ...], take: Callable[[Path], object]
    ) -> None:
        self._ui.stack.open(FileBrowser(self._ui, title, suffixes, take))
