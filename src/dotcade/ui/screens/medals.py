"""A level's medals on screen."""

from dotcade.games.kind import GameKind
from dotcade.palette import MUTED, TEXT, YELLOW
from dotcade.plurals import counted
from dotcade.render.layout import Box
from dotcade.render.wording import points
from dotcade.storage.medals import Medals
from dotcade.ui.widgets.plain import Icon, Label, Widget


def medal_icons(medals: Medals) -> tuple[str, ...]:
    return tuple(
        f"{'medal' if won else 'unearned'} {name}" for name, won in medals._asdict().items()
    )


def medal_row(
    row: Box, kind: GameKind, medals: Medals, before: Medals, par: int | None
) -> list[Widget]:
    names = ("Clear it", "Beat par" if par is None else f"Par {points(par)}", kind.flawless[0])
    widgets: list[Widget] = []
    for number, box in enumerate(row.columns(len(medals), 0)):
        is_new = medals[number] and not before[number]
        state = "NEW MEDAL" if is_new else "WON" if medals[number] else "NOT YET"
        widgets += [
            Icon(box.part(14, 4, 42, 42), medal_icons(medals)[number]),
            Label(box.part(68, 2, 140, 20), state, 13, YELLOW if is_new else MUTED, "strong"),
            Label(box.part(68, 22, 140, 26), names[number], 20, TEXT if medals[number] else MUTED),
        ]
    return widgets


def next_medal(kind: GameKind, medals: Medals, score: int, par: int | None) -> str:
    if not medals.cleared:
        return "Clear it for the first medal."
    if not medals.par and par is not None and score < par:
        return f"Another {counted(par - score, 'point')} would beat par."
    if not medals.flawless:
        return f"Clear it {kind.flawless[1]}, for another medal."
    return "All three medals are yours." if all(medals) else ""
