"""The traceback of the bot that ended a replay, under the position where it did."""

import re

from dotcade.levels.problems import printable
from dotcade.palette import CREAM, MUTED, ORANGE, RED, TEXT, Colour
from dotcade.render.layout import Box
from dotcade.replay.failure import Failure
from dotcade.replay.replay import Replay
from dotcade.ui.widgets.plain import Label, Panel, Widget

_PITCH = 20
_MAX_CALLS = 3
_CALL = re.compile(r'^  File "(.*)", (line \d+.*)(?:\n    (.*))?', re.MULTILINE)


def card_height(failure: Failure) -> int:
    return 80 + _PITCH * len(_lines(failure))


def failure_card(bar: Box, replay: Replay) -> list[Widget]:
    """It stands on top of `bar`."""
    failure = replay.failure
    assert failure is not None
    card = bar.row(-card_height(failure), card_height(failure) - 4)
    who = replay.bots.get(failure.seat, "The bot")
    did = "was too slow" if failure.status == "too slow" else "failed"
    title = f"{who} {did} on tick {replay.ticks:,}, with seed {replay.seed}"
    widgets: list[Widget] = [Panel(card, RED), Label(card.row(8, 28, 20), title[:200], 21)]
    for number, (indent, words, colour) in enumerate(_lines(failure)):
        line = card.part(20 + indent, 38 + _PITCH * number, card.width - 40 - indent, _PITCH)
        widgets.append(Label(line, printable(words[:200]), 16, colour))
    last = card.row(card.height - 34, 24, 20)
    return [*widgets, Label(last, printable(failure.message[:200]), 18, ORANGE)]


def _lines(failure: Failure) -> list[tuple[int, str, Colour]]:
    """The last few calls, each with its code."""
    lines: list[tuple[int, str, Colour]] = []
    for file, where, code in _CALL.findall(failure.traceback)[-_MAX_CALLS:]:
        lines.append((0, f"{file if len(file) < 80 else '…' + file[-78:]}, {where}", MUTED))
        lines += [(24, code, CREAM)] if code else []
    return lines or [(0, failure.place, TEXT)]
