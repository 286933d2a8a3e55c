"""Choosing a level, and the game's options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from dotcade.games.kind import GameKind
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.matches.match import fresh_seed
from dotcade.render.layout import Box
from dotcade.render.wording import points
from dotcade.storage import library
from dotcade.storage.scores import Scores
from dotcade.ui.context import Context
from dotcade.ui.screens.paged import Paged
from dotcade.ui.widgets.choices import choice_row
from dotcade.ui.widgets.controls import LevelCard
from dotcade.ui.widgets.plain import Widget

_UNPLACED = Box(0, 0, 0, 0)


class LevelChoice(Paged):
    def __init__(
        self, ui: Context, kind: GameKind, scores: Scores, start: Callable[[Setup], None]
    ) -> None:
        super().__init__(ui, kind.title)
        self._scores = scores
        self._start = start
        self._saved, self._damaged = library.saved()
        self._cards: dict[int, LevelCard] = {}
        self.offer(kind)

    def offer(self, kind: GameKind) -> None:
        """The game's own levels first, and then those that it can borrow."""
        self.kind = kind
        self._menu = kind.menu()
        self._answers = {choice.label: next(iter(choice.answers)) for choice in self._menu}
        levels = [entry.level for entry in library.built_in() + self._saved]
        own = [level for level in levels if level.game == kind.name]
        others = [level for level in levels if kind.can_play(level) and level.game != kind.name]
        generated = [None] if kind.has_random_levels else []
        self._levels: list[Level | None] = [*own, *generated, *others]
        self._cards.clear()

    def on_enter(self) -> None:
        super().on_enter()
        self._cards.clear()  # There may be a new best score, and there is a new random level.

    def count(self) -> int:
        return len(self._levels) + len(self._damaged)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        if index not in self._cards:
            self._cards[index] = self._card(index)
        return [replace(self._cards[index], box=box, key=key)]

    def footer(self, row: Box) -> list[Widget]:
        return choice_row(
            row,
            [
                (
                    c.label,
                    {name: answer.meaning for name, answer in c.answers.items()},
                    self._answers[c.label],
                    partial(self._answer, c.label),
                )
                for c in self._menu
            ],
        )

    def _answer(self, label: str, answer: str) -> None:
        self._answers[label] = answer
        self._cards.clear()

    def _options(self) -> dict[str, Any]:
        options: dict[str, Any] = {**self.kind.arcade_options, "rules": {}}
        for choice in self._menu:
            answer = choice.answers[self._answers[choice.label]].options
            options |= {**answer, "rules": {**options["rules"], **answer.get("rules", {})}}
        return options

    def _card(self, index: int) -> LevelCard:
        if index >= len(self._levels):
            path, message = self._damaged[index - len(self._levels)]
            return refusal(self.ui, path.name, message)
        listed = self._levels[index]
        level = listed or self.kind.random_level(fresh_seed())
        try:
            setup = Setup(self.kind, level, self._options())
        except ValueError as cause:
            return refusal(self.ui, level.name, str(cause))
        press = partial(self._choose, setup, level)
        if listed is None:
            return LevelCard(
                _UNPLACED, f"Random {self.kind.level_word}", press, setup, "New each time"
            )
        best = self._scores.best(setup, self.ui.settings.speed)
        detail = "No score yet" if best is None else f"Best {points(best.score)}"
        won = best is not None and best.won
        return LevelCard(_UNPLACED, level.name, press, setup, detail, won, "Cleared" if won else "")

    def _choose(self, setup: Setup, level: Level) -> None:
        notes = next((entry.notes for entry in self._saved if entry.level is level), ())
        self._start(setup)
        self.ui.warn([problem.message for problem in [*setup.problems, *notes]])


class WatchChoice(LevelChoice):
    """Any level of any game, for the expert bot to play."""

    def __init__(
        self, ui: Context, kinds: list[GameKind], scores: Scores, start: Callable[[Setup], None]
    ) -> None:
        super().__init__(ui, kinds[0], scores, start)
        self._kinds = kinds
        self.title = "Watch the expert"

    def footer(self, row: Box) -> list[Widget]:
        kinds = {kind.title: kind for kind in self._kinds}
        return choice_row(
            row,
            [
                (
                    "Game",
                    dict.fromkeys(kinds, ""),
                    self.kind.title,
                    lambda name: self.offer(kinds[name]),
                )
            ],
        )


def refusal(ui: Context, name: str, message: str) -> LevelCard:
    return LevelCard(_UNPLACED, name, partial(ui.notify, f"{name}: {message}"), None, message)
