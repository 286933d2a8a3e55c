"""The buttons around the level being designed, and their shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dotcade.app.model import keys
from dotcade.app.model.designer import forms
from dotcade.app.model.dialogs import text_box
from dotcade.app.model.inputs import Key
from dotcade.app.model.text_entry import TextEntry
from dotcade.app.model.widgets import Box, Button, Label, ToolButton, Widget
from dotcade.designer.board_editor import BoardEditor
from dotcade.designer.maze_editor import MazeEditor, tile_at
from dotcade.palette import MUTED, YELLOW

if TYPE_CHECKING:
    from dotcade.app.model.designer.workbench import Workbench

ZOOM = 1.25


class Command(NamedTuple):
    words: str
    press: Callable[[], object]
    tip: str
    shortcut: str = ""
    chosen: bool = False
    idle: bool = False

    def button(self, box: Box) -> Button:
        return Button(
            box,
            self.words,
            self.press,
            self.chosen,
            self.idle,
            tip=f"{self.tip}  {self.shortcut}".strip(),
        )


def widgets(bench: "Workbench") -> list[Widget]:
    canvas = bench.arcade.canvas
    side = canvas.part(canvas.width - 204, 62, 194, canvas.height - 72)
    rows = _side_commands(bench)
    buttons = [
        command.button(box)
        for number, row in enumerate(rows)
        for command, box in zip(row, side.row(44 * number, 38).columns(len(row), 6), strict=True)
    ]
    below = side.row(44 * len(rows) + 8, side.height - 44 * len(rows) - 8)
    return [*_top(bench), *_palette(bench), *buttons, *bench.review.widgets(below), *_status(bench)]


def shortcut(bench: "Workbench", key: Key) -> Callable[[], object] | None:
    editor = bench.editor
    name = (
        "F5"
        if key.scancode == keys.F5
        else "Ctrl+" * key.control + key.letter.upper().replace("=", "+")
    )
    commands = [*_file_commands(bench), *(each for row in _side_commands(bench) for each in row)]
    actions: dict[str, Callable[[], object]] = {
        "Ctrl+A": editor.select_all,
        "Ctrl+X": editor.cut,
        "Ctrl+P": bench.review.prove if bench.review.prover is None else tuple,
        **{
            t.letter.upper(): partial(editor.choose, t.name)
            for group in editor.tools()
            for t in group
        },
        **{command.shortcut: command.press for command in commands},
    }
    return actions.get(name) if name else None


def _file_commands(bench: "Workbench") -> list[Command]:
    return [
        Command("SAVE", bench.filing.save, "Save", "Ctrl+S"),
        Command("LOAD", bench.load, "Load, rename, export or delete", "Ctrl+O"),
        Command("RESET", bench.editor.reset, "Clear it. This can be undone."),
        Command("START", bench.start, "Play it as it stands", "F5", chosen=True),
    ]


def _side_commands(bench: "Workbench") -> list[list[Command]]:
    arcade, editor, viewport = bench.arcade, bench.editor, bench.editor.viewport
    rows = [
        [
            Command(
                "Undo",
                partial(editor.travel, forward=False),
                "Undo",
                "Ctrl+Z",
                idle=not editor.document.can_undo,
            ),
            Command(
                "Redo",
                partial(editor.travel, forward=True),
                "Redo",
                "Ctrl+Y",
                idle=not editor.document.can_redo,
            ),
        ],
        [
            Command("Copy", editor.copy, "Copy the selection", "Ctrl+C"),
            Command("Paste", editor.paste, "Paste", "Ctrl+V"),
        ],
        [
            Command("−", partial(viewport.zoom, 1 / ZOOM), "Zoom out", "-"),
            Command("Fit", viewport.fit, "Show it all", "0"),
            Command("+", partial(viewport.zoom, ZOOM), "Zoom in", "+"),
        ],
        [
            Command(
                "Rules",
                lambda: arcade.open(forms.rules_form(arcade, editor)),
                "Speeds, times and more",
            ),
            Command(
                "Size", lambda: arcade.open(forms.size_form(arcade, editor)), "Width and height"
            ),
        ],
    ]
    if isinstance(editor, BoardEditor):
        snap = partial(setattr, editor, "snapping", not editor.snapping)
        rows.append([Command("Snap to grid", snap, "Snap places and angles", "G", editor.snapping)])
    elif isinstance(editor, MazeEditor):
        mirror = partial(setattr, editor, "mirroring", not editor.mirroring)
        generate = partial(forms.generator_form, arcade, editor)
        rows += [
            [
                Command("Mirror", mirror, "Paint both sides at once", "M", editor.mirroring),
                Command("Fill", editor.fill, "Fill the floor with food", "F"),
            ],
            [
                Command(
                    "Random maze", lambda: arcade.open(generate()), "Start from a generated maze"
                )
            ],
        ]
    return rows


def _top(bench: "Workbench") -> list[Widget]:
    bar = bench.arcade.canvas.row(10, 42, 10)
    entry = bench.naming or TextEntry(bench.document.level.name, 0)
    boxes = bar.part(bar.width - 394, 0, 394, 42).columns(4, 6)
    name = bar.part(102, 0, min(520, bar.width - 590), 42)
    return [
        Button(bar.part(0, 0, 94, 42), "Back", bench.back, tip="Leave the designer  Esc"),
        text_box(name, "Name", entry, bench.naming is not None, bench.rename),
        Label(Box(name.right + 10, name.y, 74, 42), "Unsaved" * bench.document.unsaved, 15, YELLOW),
        *(command.button(box) for command, box in zip(_file_commands(bench), boxes, strict=True)),
    ]


def _palette(bench: "Workbench") -> list[Widget]:
    editor, y = bench.editor, 62
    buttons: list[Widget] = []
    for group in editor.tools():
        for number, (name, icon, tip, letter) in enumerate(group):
            box = Box(10 + 49 * (number % 2), y + 49 * (number // 2), 45, 45)
            words = f"{tip}  {letter.upper()}".strip()
            buttons.append(
                ToolButton(
                    box,
                    name,
                    partial(editor.choose, name),
                    editor.is_chosen(name),
                    icon=icon,
                    tip=words,
                )
            )
        y += 49 * ((len(group) + 1) // 2) + 14
    return buttons


def _status(bench: "Workbench") -> list[Widget]:
    editor, level, area = bench.editor, bench.document.level, bench.area
    facts = f"{level.width:g} × {level.height:g}"
    if isinstance(editor, BoardEditor):
        facts = f"{len(level.pegs):,} pegs"
    if editor.pointer is not None:
        x, y = tile_at(editor.pointer)
        facts = f"({x}, {y})   {facts}"
    return [
        Label(
            Box(10, area.bottom + 3, area.right - 190, 26),
            f"{editor.hint()} The wheel zooms.",
            15,
            MUTED,
        ),
        Label(Box(area.right - 180, area.bottom + 3, 180, 26), facts, 15, MUTED, align="right"),
    ]
