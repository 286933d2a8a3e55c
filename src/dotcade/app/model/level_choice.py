"""Choosing a level, and the game's options."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from dotcade.app.model.controls_card import ControlsCard
from dotcade.app.model.paged import Paged, choice_row
from dotcade.app.model.widgets import Box, LevelCard, Widget
from dotcade.catalog import GAMES
from dotcade.games.kind import GameKind
from dotcade.games.setup import Setup
from dotcade.levels.generator import generate_maze
from dotcade.levels.level import Level
from dotcade.levels.maze import MazeLevel
from dotcade.render.wording import points
from dotcade.storage import library

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_NOWHERE = Box(0, 0, 0, 0)
_RANDOM_SIZE = (31, 29)


class LevelChoice(Paged):
    def __init__(self, arcade: "Arcade", kind: GameKind) -> None:
        super().__init__(arcade, kind.title)
        self._saved, self._damaged = library.saved()
        self._cards: dict[int, LevelCard] = {}
        self.offer(kind)

    def offer(self, kind: GameKind) -> None:
        """The game's own levels first, and then those that it can borrow."""
        self.kind = kind
        self._answers = {choice.label: next(iter(choice.answers)) for choice in kind.menu}
        levels = [entry.level for entry in library.built_in() + self._saved]
        own = [level for level in levels if level.game == kind.name]
        others = [
            level
            for level in levels
            if isinstance(level, kind.level_type) and level.game != kind.name
        ]
        self._levels: list[Level | None] = [*own, *[None] * (kind.level_type is MazeLevel), *others]
        self._cards.clear()

    def arrive(self) -> None:
        super().arrive()
        self._cards.clear()  # There may be a new best score, and there is a new random maze.

    def count(self) -> int:
        return len(self._levels) + len(self._damaged)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        if index not in self._cards:
            self._cards[index] = self._card(index)
        return [replace(self._cards[index], box=box, key=key)]

    def footer(self, row: Box) -> list[Widget]:
        menu = self.kind.menu
        return choice_row(
            row,
            [
                (
                    c.label,
                    {name: answer.meaning for name, answer in c.answers.items()},
                    self._answers[c.label],
                    partial(self._answer, c.label),
                )
                for c in menu
            ],
        )

    def _answer(self, label: str, answer: str) -> None:
        self._answers[label] = answer
        self._cards.clear()

    def _options(self) -> dict[str, Any]:
        options: dict[str, Any] = {**self.kind.arcade_options, "rules": {}}
        for choice in self.kind.menu:
            answer = choice.answers[self._answers[choice.label]].options
            options |= {**answer, "rules": {**options["rules"], **answer.get("rules", {})}}
        return options

    def _card(self, index: int) -> LevelCard:
        if index >= len(self._levels):
            path, message = self._damaged[index - len(self._levels)]
            return refusal(self.arcade, path.name, message)
        listed = self._levels[index]
        level = listed or generate_maze(self.kind.name, *_RANDOM_SIZE, self.arcade.fresh_seed())
        try:
            setup = Setup(self.kind, level, self._options())
        except ValueError as cause:
            return refusal(self.arcade, level.name, str(cause))
        press = partial(self._choose, setup, level)
        if listed is None:
            return LevelCard(_NOWHERE, "Random maze", press, setup, "New each time")
        best = self.arcade.scores.best(setup, self.arcade.settings.speed)
        detail = "No score yet" if best is None else f"Best {points(best.score)}"
        won = best is not None and best.won
        return LevelCard(_NOWHERE, level.name, press, setup, detail, won, "Cleared" if won else "")

    def _choose(self, setup: Setup, level: Level) -> None:
        notes = next((entry.notes for entry in self._saved if entry.level is level), ())
        self.start(setup)
        self.arcade.warn([problem.message for problem in [*setup.problems, *notes]])

    def start(self, setup: Setup) -> None:
        arcade = self.arcade
        card = f"{self.kind.name} for {setup.start().seats}"
        if card in arcade.explained:
            arcade.play(setup)
        else:
            arcade.explained.add(card)
            arcade.open(ControlsCard(arcade, setup, then=partial(arcade.play, setup)))


class WatchChoice(LevelChoice):
    """Any level of any game, for the expert bot to play."""

    def __init__(self, arcade: "Arcade") -> None:
        super().__init__(arcade, next(iter(GAMES.values())))
        self.title = "Watch the expert"

    def footer(self, row: Box) -> list[Widget]:
        kinds = {kind.title: kind for kind in GAMES.values()}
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

    def start(self, setup: Setup) -> None:
        self.arcade.watch(setup, None, ["expert"])


def refusal(arcade: "Arcade", name: str, message: str) -> LevelCard:
    return LevelCard(_NOWHERE, name, partial(arcade.notify, f"{name}: {message}"), None, message)
