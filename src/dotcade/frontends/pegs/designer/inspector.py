"""The side panel's tabs for selected pegs: what they are, and how they are arranged."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from msgspec.structs import replace

from dotcade.designer.commands import (
    Dialogs,
    EditorCommand,
    Number,
    NumberField,
    NumberForm,
    Row,
    Update,
)
from dotcade.designer.panel import flips_and_turns
from dotcade.frontends.pegs.designer import edits, placing, transforms
from dotcade.frontends.pegs.designer.editor import BoardEditor
from dotcade.frontends.pegs.designer.numbers import common, measure_number
from dotcade.games.pegs.powers import POWERS
from dotcade.levels.board import MAX_PEGS, MAX_SIZE, Peg, PegKind
from dotcade.plurals import counted

_ALIGNMENTS = {
    "left": (0, 0.0),
    "centres": (0, 0.5),
    "right": (0, 1.0),
    "tops": (1, 0.0),
    "middles": (1, 0.5),
    "bottoms": (1, 1.0),
}
_MAX_REPEATS = 100


def kind_tip(kind: str) -> str:
    return "Block" if kind == "block" else f"{kind.title()} peg"


def peg_rows(editor: BoardEditor, dialogs: Dialogs) -> list[Row]:
    pegs = editor.selection.pegs
    kinds = [
        EditorCommand(
            f"Make {kind}",
            partial(editor.change_each, partial(edits.with_kind, kind=kind)),
            kind_tip(kind),
            chosen=all(peg.kind == kind for peg in pegs),
            icon=f"{editor.level.game}/{kind}",
        )
        for kind in get_args(PegKind)
    ]
    powers = [_power_command(editor, power) for power in POWERS]
    return [
        counted(len(pegs), "peg") + (", mirrored" if editor.selection.twins else ""),
        kinds,
        *_place_numbers(editor),
        *_shape_numbers(editor),
        "Extra powers",
        *(powers[at : at + 2] for at in range(0, len(powers), 2)),
    ]


def _place_numbers(editor: BoardEditor) -> list[Number]:
    def change(axis: int, update: Update) -> None:
        old = transforms.centre_of(editor.selection.pegs)[axis]
        dx, dy = (update(old) - old if each == axis else 0 for each in (0, 1))
        editor.change(editor.selection.shifted(dx, dy), as_one=True)

    pegs = editor.selection.pegs
    is_ring = pegs[0].shape == "arc" and len({(peg.x, peg.y) for peg in pegs}) == 1
    centre, tip = transforms.centre_of(pegs), "Of the ring's centre" if is_ring else "Of the middle"
    return [
        Number(label, centre[axis], partial(change, axis), -MAX_SIZE, MAX_SIZE, tip=tip)
        for axis, label in enumerate("XY")
    ]


def _shape_numbers(editor: BoardEditor) -> list[Number]:
    """Those that all of them have."""

    def resize(key: str, update: Update) -> None:
        editor.change_each(
            lambda peg: edits.resized(peg, **{key: update(edits.measures_of(peg)[key])})
        )

    def turn(update: Update) -> None:
        editor.change_each(lambda peg: edits.angled(peg, update(peg.angle)))

    pegs = editor.selection.pegs
    measures = [edits.measures_of(peg) for peg in pegs]
    numbers = [
        measure_number(key, common(each[key] for each in measures), partial(resize, key))
        for key in (measures[0] if len({tuple(each) for each in measures}) == 1 else ())
    ]
    if angles := [peg.angle for peg in pegs if peg.shape != "circle"]:
        numbers.append(
            Number("Angle", common(angles), turn, -3600, 3600, tip="In degrees clockwise")
        )
    return numbers


def _power_command(editor: BoardEditor, power: str) -> EditorCommand:
    lighting = [peg for peg in editor.selection.pegs if peg.kind != "block"]
    has_it = bool(lighting) and all(power in peg.powers for peg in lighting)

    def toggled(peg: Peg) -> Peg:
        others = tuple(each for each in peg.powers if each != power)
        return replace(peg, powers=others if has_it or peg.kind == "block" else (*others, power))

    tip = f"It also has the power {power}" if lighting else "A block never lights"
    toggle = partial(editor.change_each, toggled)
    return EditorCommand(power.title(), toggle, tip, chosen=has_it, idle=not lighting)


def arrange_rows(editor: BoardEditor, dialogs: Dialogs) -> list[Row]:
    def move(change: Callable[[Sequence[Peg]], list[Peg]], as_one: bool = True) -> None:
        editor.change(editor.selection.on_their_wheels(change(editor.selection.pegs)), as_one)

    def turn(degrees: float) -> None:
        move(lambda pegs: transforms.turned(pegs, degrees, transforms.middle_of(pegs)))

    def scale(percent: float) -> None:
        move(lambda pegs: transforms.scaled(pegs, percent / 100, transforms.middle_of(pegs)))

    def line_up(
        name: str, tip: str, change: Callable[[Sequence[Peg]], list[Peg]], least: int
    ) -> EditorCommand:
        return EditorCommand(name, partial(move, change, False), tip, idle=count < least, icon=name)

    count = len(editor.selected)
    return [
        "Flip, turn and scale",
        flips_and_turns(
            lambda over: move(partial(transforms.flipped, over=over)),
            lambda quarters: turn(90 * quarters),
        ),
        Number("Turn by", 0, lambda update: turn(update(0)), -360, 360, tip="Degrees clockwise"),
        Number("Scale, %", 100, lambda update: scale(update(100)), 1, 2000, 2),
        "Line up",
        [
            line_up(
                f"align {name}",
                f"Align their {name}{' edges' * (name[-1] != 's')}",
                partial(transforms.aligned, axis=axis, share=share),
                2,
            )
            for name, (axis, share) in _ALIGNMENTS.items()
        ],
        [
            *(
                line_up(
                    f"space {way}",
                    f"Space them evenly {way}",
                    partial(transforms.spaced, axis=axis),
                    3,
                )
                for axis, way in enumerate(("across", "down"))
            ),
            EditorCommand("Centre", partial(_centre, editor), "Put it under the cannon"),
        ],
        "Copies",
        [
            EditorCommand(
                "Mirror copy", partial(_add_mirror_images, editor), "Copy it to the other side"
            ),
            EditorCommand(
                "Repeat round", partial(_ask_to_repeat, editor, dialogs), "Copy it round a centre"
            ),
        ],
    ]


def _centre(editor: BoardEditor) -> None:
    left, _, right, _ = editor.selection.bounds
    editor.change(editor.selection.shifted((editor.level.width - left - right) / 2, 0), as_one=True)


def _add_mirror_images(editor: BoardEditor) -> None:
    images = (transforms.mirrored(peg, editor.level.width / 2) for peg in editor.selection.pegs)
    _add_copies(editor, list(images))


def _ask_to_repeat(editor: BoardEditor, dialogs: Dialogs) -> None:
    def repeat(count: float, x: float, y: float) -> None:
        pegs = editor.selection.pegs
        most = min(_MAX_REPEATS, MAX_PEGS // len(pegs))
        if not (2 <= count <= most and count.is_integer()):
            raise ValueError(f"Count: give a whole number from 2 to {max(2, most)}")
        _add_copies(editor, transforms.repeated(pegs, int(count), (x, y)))

    level, centres = editor.level, (edits.orbit_centre(peg.motion) for peg in editor.selection.pegs)
    x, y = next(filter(None, centres), (level.width / 2, level.height / 2))
    fields = [
        NumberField("Count", 6, "With the one that is there"),
        NumberField("Centre X", x, "Its orbit's, or the board's"),
        NumberField("Centre Y", y, "Its orbit's, or the board's"),
    ]
    dialogs.ask_for_numbers(NumberForm("Repeat round", fields, repeat, "Repeat"))


def _add_copies(editor: BoardEditor, copies: list[Peg]) -> None:
    """Apart from any that are there already. They join the selection."""
    space, before = editor.space, len(editor.level.pegs)
    wanted = [peg for peg in copies if not space.has_one_at(peg.middle)]
    if not wanted:
        editor.complaint = "Those copies are there already."
    elif added := editor.add(placing.judge_new(space, wanted)):
        editor.select(editor.selected.union(range(before, before + len(added))))
        if len(added) < len(wanted):
            editor.complaint = f"There was no room for {len(wanted) - len(added):,} of the copies."
