"""The side panel's tab for how the selected pegs move."""

from functools import partial
from typing import get_args

from dotcade.designer.commands import (
    Dialogs,
    EditorCommand,
    Number,
    NumberField,
    NumberForm,
    Row,
    Update,
)
from dotcade.frontends.pegs.designer import edits, motions
from dotcade.frontends.pegs.designer.editor import BoardEditor
from dotcade.frontends.pegs.designer.numbers import common
from dotcade.levels.board import MAX_SIZE, Peg
from dotcade.levels.motion import MAX_SECONDS, MotionType

_TYPES = {
    None: "It stays where it is",
    "slide": "To and fro",
    "orbit": "Round a centre, as on a wheel, or swinging from it",
    "spin": "Each about its own middle",
}
# Each key's label, limits, step and tip.
_NUMBERS: dict[str, tuple[str, float, float, float, str]] = {
    "seconds": ("Seconds", 1, MAX_SECONDS, 0.5, "Of a whole cycle"),
    "dx": ("Across", -MAX_SIZE, MAX_SIZE, 5, "How far it goes each way"),
    "dy": ("Down", -MAX_SIZE, MAX_SIZE, 5, "How far it goes each way"),
    "x": ("Centre X", -MAX_SIZE, MAX_SIZE, 1, "What it goes round"),
    "y": ("Centre Y", -MAX_SIZE, MAX_SIZE, 1, "What it goes round"),
    "swing": ("Swing", 0, 180, 5, "Degrees each way. At 0 it goes all round"),
    "phase": ("Phase", 0, 1, 0.05, "The share of a cycle that is done at the start"),
}
_KEYS = {"slide": ("dx", "dy"), "orbit": ("x", "y", "swing"), "spin": ("swing",)}
_SWITCHES = {"reverse": "It goes the other way", "upright": "It does not turn as it goes round"}


def motion_rows(editor: BoardEditor, dialogs: Dialogs) -> list[Row]:
    types = {peg.motion.type if peg.motion else None for peg in editor.selection.pegs}
    buttons = [
        EditorCommand(
            (name or "still").title(),
            partial(_give, editor, name),
            _TYPES[name],
            chosen=types == {name},
        )
        for name in (None, *get_args(MotionType))
    ]
    rows: list[Row] = ["How it moves", buttons]
    if None in types:
        return rows
    own = _KEYS[str(types.pop())] if len(types) == 1 else ()
    wave = partial(_ask_for_a_wave, editor, dialogs)
    return [
        *rows,
        *(_number(editor, key) for key in ("seconds", *own, "phase")),
        [_switch(editor, key) for key in _SWITCHES if key == "reverse" or "x" in own],
        [
            EditorCommand("Wave", wave, "Set them going one after another"),
            EditorCommand(
                "Its group", partial(_select_group, editor), "Select all that move with it"
            ),
        ],
    ]


def _give(editor: BoardEditor, wanted: MotionType | None) -> None:
    editor.change(motions.with_motion(editor.selection.pegs, wanted))


def _number(editor: BoardEditor, key: str) -> Number:
    def value_of(peg: Peg) -> float:
        return getattr(peg.motion, key) or 0.0

    def changed(update: Update, peg: Peg) -> Peg:
        value = edits.rounded(update(value_of(peg)))
        other = {"dx": "dy", "dy": "dx"}.get(key)
        if other and not value and not getattr(peg.motion, other):  # It must go somewhere.
            return motions.changed(peg, **{key: 0.0, other: value_of(peg)})
        return motions.changed(peg, **{key: value or None if key == "swing" else value})

    label, low, high, step, tip = _NUMBERS[key]
    value = common(map(value_of, editor.selection.pegs))
    return Number(
        label,
        value,
        lambda update: editor.change_each(partial(changed, update)),
        low,
        high,
        step,
        tip,
    )


def _switch(editor: BoardEditor, key: str) -> EditorCommand:
    is_on = all(getattr(peg.motion, key) for peg in editor.selection.pegs)
    toggle = partial(editor.change_each, lambda peg: motions.changed(peg, **{key: not is_on}))
    return EditorCommand(key.title(), toggle, _SWITCHES[key], chosen=is_on)


def _ask_for_a_wave(editor: BoardEditor, dialogs: Dialogs) -> None:
    def wave(waves: float) -> None:
        if abs(waves) > 100:
            raise ValueError("Waves: give a number from -100 to 100")
        editor.change(motions.in_a_wave(editor.selection.pegs, waves))

    field = NumberField("Waves", 1, "From one end to the other")
    dialogs.ask_for_numbers(NumberForm("Wave", [field], wave))


def _select_group(editor: BoardEditor) -> None:
    shared = {peg.motion for peg in editor.selection.pegs}
    editor.select(n for n, peg in enumerate(editor.level.pegs) if peg.motion in shared)
