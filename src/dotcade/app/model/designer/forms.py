"""The designer's forms."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from dotcade.app.model.dialogs import Field, Form, number
from dotcade.catalog import GAMES
from dotcade.designer.editor import Editor
from dotcade.designer.maze_editor import MazeEditor
from dotcade.levels.board import MAX_UNITS, MIN_UNITS
from dotcade.levels.generator import MIN_HEIGHT, MIN_WIDTH
from dotcade.levels.maze import MAX_TILES
from dotcade.levels.rules import usable_rules

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade


def rules_form(arcade: "Arcade", editor: Editor[Any]) -> Form:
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

    return Form(arcade, "Rules", fields, submit)


def size_form(arcade: "Arcade", editor: Editor[Any]) -> Form:
    is_maze = isinstance(editor, MazeEditor)
    hint = f"Up to {MAX_TILES} tiles" if is_maze else f"{MIN_UNITS} to {MAX_UNITS:,} units"
    fields = [
        Field("Width", f"{editor.level.width:g}", hint),
        Field("Height", f"{editor.level.height:g}", hint),
    ]
    return Form(
        arcade, "Size", fields, lambda v: editor.resize(number(v, "Width"), number(v, "Height"))
    )


def generator_form(arcade: "Arcade", editor: MazeEditor) -> Form:
    fields = [
        Field(
            "Width",
            str(max(MIN_WIDTH, editor.level.width)),
            f"{MIN_WIDTH} to {MAX_TILES} tiles",
        ),
        Field(
            "Height",
            str(max(MIN_HEIGHT, editor.level.height)),
            f"{MIN_HEIGHT} to {MAX_TILES} tiles",
        ),
        Field("Seed", str(arcade.fresh_seed()), "The same seed, the same maze"),
    ]

    def submit(values: dict[str, str | bool]) -> None:
        editor.generate(*(round(number(values, field.label)) for field in fields))

    return Form(arcade, "Random maze", fields, submit, "Make it")
