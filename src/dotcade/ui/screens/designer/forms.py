"""The designer's forms."""

from typing import Any

from msgspec.structs import replace

from dotcade.catalog import GAMES
from dotcade.designer.commands import NumberField, NumberForm
from dotcade.designer.editor import Editor
from dotcade.levels.rules import usable_rules
from dotcade.ui.context import Context
from dotcade.ui.screens.dialogs import Field, Form, number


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


def ask_for_numbers(ui: Context, form: NumberForm) -> None:
    fields = [Field(label, f"{value:g}", hint) for label, value, hint in form.fields]

    def submit(values: dict[str, str | bool]) -> None:
        form.submit(*(number(values, field.label) for field in fields))

    ui.stack.open(Form(ui, form.title, fields, submit, form.verb))


def size_form(editor: Editor[Any]) -> NumberForm:
    (width, height), hint = editor.extent(), editor.size_hint()
    fields = [NumberField("Width", width, hint), NumberField("Height", height, hint)]
    return NumberForm("Size", fields, editor.resize)
