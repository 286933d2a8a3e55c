"""Choosing a level, and the game's options."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from dotcade.app.model.controls_card import ControlsCard
from dotcade.app.model.level_grid import LevelGrid
from dotcade.app.model.widgets import Box, Button, Label, LevelCard, Widget
from dotcade.games.kind import GameKind
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.render.palette import MUTED
from dotcade.render.wording import points
from dotcade.storage import library

if TYPE_CHECKING:
    from dotcade.app.model.arcade import Arcade

_Card = Callable[[Box, str], LevelCard]


class LevelChoice(LevelGrid):
    def __init__(self, arcade: "Arcade", kind: GameKind) -> None:
        super().__init__(arcade, kind.title)
        self.kind = kind
        self._answers = {choice.label: next(iter(choice.answers)) for choice in kind.menu}
        saved, self._damaged = library.saved()
        entries = [e for e in library.built_in() + saved if isinstance(e.level, kind.level_type)]
        entries.sort(key=lambda entry: entry.level.game != kind.name)
        self._levels = [entry.level for entry in entries]
        self._cards: dict[int, _Card] = {}

    def arrive(self) -> None:
        super().arrive()
        self._cards.clear()  # There may be a new best score.

    def count(self) -> int:
        return len(self._levels) + len(self._damaged)

    def card(self, index: int, box: Box, key: str) -> LevelCard:
        if index not in self._cards:
            if index < len(self._levels):
                self._cards[index] = self._level_card(self._levels[index])
            else:
                path, message = self._damaged[index - len(self._levels)]
                self._cards[index] = self._refusal(path.name, message)
        return self._cards[index](box, key)

    def footer(self, row: Box) -> list[Widget]:
        widgets: list[Widget] = []
        x = 0.0
        for choice in self.kind.menu:
            label = row.part(x, 0, 16 + 9.5 * len(choice.label), row.height)
            widgets.append(Label(label, choice.label.upper(), 15, MUTED, "strong"))
            x += label.width
            for answer in choice.answers:
                box = row.part(x, 0, max(50, 24 + 9 * len(answer)), row.height)
                pick = partial(self._answer, choice.label, answer)
                chosen = answer == self._answers[choice.label]
                widgets.append(Button(box, answer, pick, chosen, key=f"{choice.label} {answer}"))
                x += box.width + 6
            x += 22
        return widgets

    def _answer(self, label: str, answer: str) -> None:
        self._answers[label] = answer
        self._cards.clear()

    def _options(self) -> dict[str, Any]:
        options: dict[str, Any] = {**self.kind.arcade_options, "rules": {}}
        for choice in self.kind.menu:
            answer = choice.answers[self._answers[choice.label]]
            options |= {**answer, "rules": {**options["rules"], **answer.get("rules", {})}}
        return options

    def _level_card(self, level: Level) -> _Card:
        try:
            setup = Setup(self.kind, level, self._options())
        except ValueError as cause:
            return self._refusal(level.name, str(cause))
        best = self.arcade.scores.best(setup, self.arcade.settings.speed)
        detail = "No score yet" if best is None else f"Best {points(best.score)}"
        press = partial(self._start, setup)
        cleared = best is not None and best.won
        return lambda box, key: LevelCard(box, level.name, press, setup, detail, cleared, key=key)

    def _refusal(self, name: str, message: str) -> _Card:
        press = partial(self.arcade.notify, f"{name}: {message}")
        return lambda box, key: LevelCard(box, name, press, None, message, key=key)

    def _start(self, setup: Setup) -> None:
        arcade = self.arcade
        card = f"{self.kind.name} for {setup.start().seats}"
        if card in arcade.explained:
            arcade.play(setup)
        else:
            arcade.explained.add(card)
            arcade.open(ControlsCard(arcade, setup, then=partial(arcade.play, setup)))
