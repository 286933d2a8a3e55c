"""What the designer says about a level: its problems and its proof."""

import textwrap
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from dotcade.api import check_level
from dotcade.games.modes import ARCADE
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.levels.problems import LevelError, Problem
from dotcade.matches.job import Job
from dotcade.matches.par import Par
from dotcade.matches.proof import Proof, Rating, modes_of, prove, setup_to_prove
from dotcade.palette import GREEN, MUTED, ORANGE, RED, TEXT
from dotcade.plurals import counted
from dotcade.render.layout import Box
from dotcade.replay.replay import Replay
from dotcade.storage.medals import MedalBook
from dotcade.ui.widgets.controls import Button
from dotcade.ui.widgets.plain import Label, Paragraph, Progress, Widget

Proofs = deque[tuple[Level, Job]]  # Each with its level, as that is played.
_LINE_LETTERS, _LINE_HEIGHT, _MAX_LINES = 33, 19, 7


class Review:
    """A proof stands for as long as the level plays the same. `proofs` has the finished ones."""

    level: Level

    def __init__(
        self,
        new_job: Callable[..., Job],
        medals: MedalBook,
        view: Callable[[Replay], None],
        proofs: Proofs,
    ) -> None:
        self.problems: list[Problem] = []
        self.job: Job | None = None  # Of the level as it stands.
        self._played: Level | None = None
        self._proofs = proofs
        self._new_job = new_job
        self._medals = medals
        self._view = view
        self._was_cut_short = False

    def follow(self, level: Level, notes: Sequence[Problem]) -> None:
        self.level, self.problems = level, [*check_level(level), *notes]
        if (played := level.as_played()) != self._played:
            self.stop()
            self.job = next((job for proved, job in self._proofs if proved == played), None)
            self._played, self._was_cut_short = played, False

    @property
    def unreached(self) -> list[int]:
        return next((proof.unreached for proof in self.job.results(Proof)), []) if self.job else []

    def playable(self) -> Setup:
        try:
            return setup_to_prove(self.level)
        except LevelError as cause:
            raise LevelError(f"It cannot be played yet: {cause}.") from None

    def prove(self) -> None:
        if self.job is None or self._was_cut_short:
            self.job = self._new_job(prove, self.playable().level, modes_of(self.level))
            self._was_cut_short = False

    def update(self) -> None:
        job = self.job
        if job is None or not job.running:
            return
        known = len(job.results(Par))
        job.update()
        for par in job.results(Par)[known:]:
            self._medals.set_par(setup_to_prove(self.level, ARCADE), par.points)
        if not job.running and len(job.results(Proof)) < len(modes_of(self.level)):
            self._was_cut_short = True  # Its process has died.
        elif not job.running:
            self._proofs.append((self.level.as_played(), job))

    def stop(self) -> None:
        if self.job is not None and self.job.running:
            self.job.cancel()
            self._was_cut_short = True

    def widgets(self, column: Box) -> list[Widget]:
        proof = self._proof(column, in_full=True)
        if proof[-1].box.bottom > column.bottom - _LINE_HEIGHT:  # A tool's settings have the room.
            proof = self._proof(column, in_full=False)
        top = max(widget.box.bottom for widget in proof) + 10
        rest = Box(column.x, top, column.width, column.bottom - top)
        return proof + self.problem_widgets(rest)

    def _proof(self, column: Box, in_full: bool) -> list[Widget]:
        job, widgets, y = self.job, list[Widget](), 0.0
        for proof in job.results(Proof) if job else ():
            widgets += self._verdict(proof, column.row(y, 30))
            if in_full and (words := self._facts(proof)):
                height = _LINE_HEIGHT * len(textwrap.wrap(words, _LINE_LETTERS))
                widgets.append(Paragraph(column.row(y + 32, height, 2), words, 15, TEXT))
            y = widgets[-1].box.bottom - column.y + 8
        if job is None or self._was_cut_short:
            tip = "Have the expert bot win it in each mode, and set its par  Ctrl+P"
            widgets.append(Button(column.row(y, 42), "Prove it", self.prove, tip=tip))
        elif job.running:
            bar = column.part(0, y + 12, column.width - 92, 8)
            cancel = column.part(column.width - 80, y, 80, 32)
            widgets += [Progress(bar, round(job.share, 2)), Button(cancel, "Cancel", self.stop)]
        return widgets

    def _verdict(self, proof: Proof, row: Box) -> list[Widget]:
        words = f"{proof.mode.title()}: {'won' if proof.won else 'no win found'}"
        watch = row.part(row.width - 72, 0, 72, row.height)
        return [
            Label(
                row.part(2, 0, row.width - 78, row.height),
                words,
                17,
                GREEN if proof.won else ORANGE,
                "strong",
            ),
            Button(watch, "Watch", partial(self._watch, proof.replay), key=f"Watch {proof.mode}"),
        ]

    def _facts(self, proof: Proof) -> str:
        assert self.job is not None
        facts = [f"{counted(proof.score, 'point')} in {proof.cost}."] if proof.won else []
        if proof.mode == ARCADE:
            facts += [f"Par is {par.points:,}." for par in self.job.results(Par)]
        elif proof.unreached:
            facts.append(f"No shot reached the {counted(len(proof.unreached), 'ringed peg')}.")
        ratings = (each for each in self.job.results(Rating) if each.mode == proof.mode)
        facts += [f"{r.difficulty.title()}: a novice wins {r.win_rate:.0%}." for r in ratings]
        return " ".join(facts)

    def _watch(self, replay: Replay) -> None:
        """Under the name and in the theme that the level has now."""
        setup = Setup(replay.setup.kind, self.level, replay.setup.asked)
        self._view(replace(replay, setup=setup))

    def problem_widgets(self, area: Box) -> list[Widget]:
        if not self.problems:
            return (
                [Label(area.row(0, 22, 2), "No problems", 16, GREEN)] if area.height >= 22 else []
            )
        widgets: list[Widget] = []
        y = 0.0
        for severity, message, _ in sorted(self.problems, key=lambda problem: problem.severity):
            words = f"{message[0].upper()}{message[1:]}{'' if message.endswith('...') else '.'}"
            lines = textwrap.wrap(words, _LINE_LETTERS, max_lines=_MAX_LINES, placeholder="…")
            height = _LINE_HEIGHT * len(lines)
            if y + height > area.height - 24:
                words = counted(
                    len(self.problems) - len(widgets), "more problem" if widgets else "problem"
                )
                return [*widgets, Label(area.row(y, 22), words, 15, MUTED)]
            colour = RED if severity == "error" else ORANGE
            widgets.append(Paragraph(area.row(y, height), " ".join(lines), 15, colour))
            y += height + 12
        return widgets
