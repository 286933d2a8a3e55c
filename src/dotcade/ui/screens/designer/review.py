"""What the designer says about a level: its problems and its proof."""

import textwrap
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from dotcade.api import check_level
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError, Problem
from dotcade.matches.proof import setup_to_prove
from dotcade.matches.prover import Prover
from dotcade.palette import GREEN, MUTED, ORANGE, RED, TEXT
from dotcade.render.layout import Box
from dotcade.replay.replay import Replay
from dotcade.ui.widgets.controls import Button
from dotcade.ui.widgets.plain import Label, Paragraph, Progress, Widget

_LINE_LETTERS, _LINE_HEIGHT, _MAX_LINES = 26, 19, 7  # Of a problem.


class Review:
    """Of one version of a level. Another edit gets another review."""

    def __init__(
        self,
        level: Level,
        notes: Sequence[Problem],
        new_prover: Callable[[Level], Prover],
        view: Callable[[Replay], None],
    ) -> None:
        self.level = level
        self.problems = [*check_level(level), *notes]
        self.prover: Prover | None = None
        self._new_prover = new_prover
        self._view = view

    @cached_property
    def setup(self) -> Setup:
        """Raises LevelError if it cannot be played."""
        return setup_to_prove(self.level)

    @property
    def unreached(self) -> list[int]:
        return self.prover.proof.unreached if self.prover and self.prover.proof else []

    def prove(self) -> None:
        self.prover = self._new_prover(self.playable().level)

    def playable(self) -> Setup:
        try:
            return self.setup
        except LevelError as cause:
            raise LevelError(f"It cannot be played yet: {cause}.") from None

    def stop(self) -> None:
        if self.prover is not None and self.prover.running:
            self.prover.cancel()
            if self.prover.proof is None:
                self.prover = None

    def widgets(self, column: Box) -> list[Widget]:
        proof = self._proof(column)
        top = max(widget.box.bottom for widget in proof) + 12
        return proof + self._problems(Box(column.x, top, column.width, column.bottom - top))

    def _proof(self, column: Box) -> list[Widget]:
        prover = self.prover
        if prover is None or not (prover.running or prover.proof):
            tip = "Have the expert bot win it  Ctrl+P"
            return [Button(column.row(0, 44), "Prove it", self.prove, tip=tip)]
        if prover.proof is None:
            return [
                Button(column.row(0, 44), "Cancel", self.stop),
                Progress(column.row(52, 8), round(prover.share, 2)),
            ]
        proof = prover.proof
        more = [prover.rating.words.capitalize() + "."] if prover.rating else []
        if proof.unreached:
            more.append(f"Nothing it tried reached the {len(proof.unreached)} ringed.")
        verdict, colour = proof.words.capitalize() + ".", GREEN if proof.won else ORANGE
        widgets: list[Widget] = [
            Button(column.row(0, 44), "Watch it", partial(self._view, proof.replay)),
            Paragraph(column.row(48, 46), verdict, 16, colour),
        ]
        for number, words in enumerate(more):
            widgets.append(Paragraph(column.row(96 + 46 * number, 46), words, 15, TEXT))
        if prover.running:
            widgets.append(Progress(column.row(100 + 46 * len(more), 8), round(prover.share, 2)))
        return widgets

    def _problems(self, area: Box) -> list[Widget]:
        if not self.problems:
            return [Label(area.row(0, 26), "No problems", 16, GREEN)]
        widgets: list[Widget] = []
        y = 0.0
        for severity, message, _ in sorted(self.problems, key=lambda problem: problem.severity):
            words = f"{message[0].upper()}{message[1:]}."
            lines = textwrap.wrap(words, _LINE_LETTERS, max_lines=_MAX_LINES, placeholder="…")
            height = _LINE_HEIGHT * len(lines)
            if y + height > area.height - 24:
                more = len(self.problems) - len(widgets)
                words = "1 more problem" if more == 1 else f"{more} more problems"
                return [*widgets, Label(area.row(y, 22), words, 15, MUTED)]
            colour = RED if severity == "error" else ORANGE
            widgets.append(Paragraph(area.row(y, height), " ".join(lines), 15, colour))
            y += height + 12
        return widgets
