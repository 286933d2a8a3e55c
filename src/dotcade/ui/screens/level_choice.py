"""Choosing a level, and the game's options."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from dotcade.games.kind import GameKind
from dotcade.games.menu import MenuChoice
from dotcade.games.modes import MODE_LABEL, is_arcade, twist_of
from dotcade.games.setup import Setup
from dotcade.levels.level import Level
from dotcade.matches.match import fresh_seed
from dotcade.matches.par import has_medals
from dotcade.render.layout import Box
from dotcade.render.wording import brief, points
from dotcade.storage import library
from dotcade.storage.home import Damaged
from dotcade.storage.library import Entry
from dotcade.storage.medals import MedalBook
from dotcade.storage.scores import Scores
from dotcade.ui.context import Context
from dotcade.ui.screens.medals import medal_icons
from dotcade.ui.screens.paged import FOOTER_LINE, Paged
from dotcade.ui.widgets.choices import Choice, choice_row
from dotcade.ui.widgets.controls import Callback, LevelCard
from dotcade.ui.widgets.plain import Widget

_UNPLACED = Box(0, 0, 0, 0)
_CHOICES_A_LINE = 3
_WATCHED = "watch Game"


class Offer(NamedTuple):
    """What a card plays."""

    name: str
    note: str
    level: Callable[[], Level | None] = lambda: None
    options: Mapping[str, Any] = {}


class LevelChoice(Paged):
    """`tools` are the buttons beside its title."""

    def __init__(
        self,
        ui: Context,
        kind: GameKind,
        scores: Scores,
        medals: MedalBook,
        start: Callable[[Setup], None],
        tools: Mapping[str, Callback] = {},
    ) -> None:
        super().__init__(ui, kind.title, tools)
        self.kind = kind
        self._scores = scores
        self._medals = medals
        self._start = start
        self._saved: list[Entry] = []
        self._damaged: list[Damaged] = []
        self._cards: dict[int, LevelCard] = {}
        self._with_medals: dict[int, Setup] = {}  # Of the cards that have been shown.
        self._levels: list[Level | Offer] = []
        self.options: dict[str, Any] = {}

    def on_enter(self) -> None:
        super().on_enter()
        self._medals.refresh()
        self._saved, self._damaged = self.saved()
        self._list_levels()  # There may be a new best score, and there is a new random level.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        page = self.on_page()
        if self._medals.seek_pars(s for index, s in self._with_medals.items() if index in page):
            self._cards = {n: card for n, card in self._cards.items() if n not in self._with_medals}

    def count(self) -> int:
        return len(self._levels) + len(self._damaged)

    def item(self, index: int, box: Box, key: str) -> list[Widget]:
        return [replace(self.card(index), box=box, key=key)]

    def card(self, index: int) -> LevelCard:
        if index not in self._cards:
            self._cards[index] = self._new_card(index)
        return self._cards[index]

    def footer(self, row: Box) -> list[Widget]:
        questions = self.questions()
        if self.footer_lines() == 1:
            return choice_row(row, questions)
        below = row.row(FOOTER_LINE, row.height)
        return [*choice_row(row, questions[:-2]), *choice_row(below, questions[-2:])]

    def footer_lines(self) -> int:
        """The same in both modes, so that the cards stay put."""
        return 1 + (len(self.kind.menu(arcade=True)) > _CHOICES_A_LINE)

    # The options

    def menu(self) -> list[MenuChoice]:
        """What an answer means may depend on the mode."""
        return self.kind.menu(is_arcade(self._options_of(self.kind.menu(arcade=True))))

    def questions(self) -> list[Choice]:
        return [
            Choice(
                choice.label,
                {name: answer.meaning for name, answer in choice.answers.items()},
                self._answer_to(choice),
                partial(self.remember, f"{self.kind.name} {choice.label}"),
            )
            for choice in self.menu()
        ]

    def remember(self, question: str, answer: str) -> None:
        self.ui.change(choices={**self.ui.settings.choices, question: answer})
        self._list_levels()

    def _answer_to(self, choice: MenuChoice) -> str:
        remembered = self.ui.settings.choices.get(f"{self.kind.name} {choice.label}", "")
        return remembered if remembered in choice.answers else next(iter(choice.answers))

    def _options_of(self, menu: list[MenuChoice]) -> dict[str, Any]:
        options: dict[str, Any] = {"rules": {}}
        for choice in menu:
            answer = choice.answers[self._answer_to(choice)].options
            options |= {**answer, "rules": {**options["rules"], **answer.get("rules", {})}}
        return {**self.kind.window_options(options), **options}

    # The cards

    def saved(self) -> tuple[list[Entry], list[Damaged]]:
        return library.saved()

    def _list_levels(self) -> None:
        self.options = self._options_of(self.menu())
        self._levels, self._cards, self._with_medals = self.listed(), {}, {}

    def listed(self) -> list[Level | Offer]:
        """The game's own levels come before those that it can borrow."""
        kind, levels = self.kind, [entry.level for entry in library.built_in() + self._saved]
        own = [level for level in levels if level.game == kind.name]
        others = [level for level in levels if kind.can_play(level) and level.game != kind.name]
        random = Offer(f"Random {kind.level_word}", "", lambda: kind.random_level(fresh_seed()))
        return [
            *self._runs(),
            *own,
            *([random] if kind.has_random_levels else []),
            *others,
        ]

    def setup_for(self, level: Level | None, options: Mapping[str, Any]) -> Setup:
        return Setup(self.kind, *self.kind.opening(level, options))

    def _runs(self) -> list[Offer]:
        if not is_arcade(self.options):
            return []
        word, today = self.kind.level_word, date.today().isoformat()
        twist = twist_of(self.kind.twists, today)
        run = Offer("Arcade run", f"From {word} to {word}, until the last life")
        if self.options.get("versus"):
            run = Offer("Versus match", f"A new {word} for each round")
        daily = Offer("Daily challenge", f"{twist.name}: {twist.meaning}", options={"daily": today})
        return [run, daily] if self.kind.has_runs else [daily]

    def _new_card(self, index: int) -> LevelCard:
        if index >= len(self._levels):
            path, message = self._damaged[index - len(self._levels)]
            return refusal(self.ui, path.name, message)
        listed = self._levels[index]
        offer = listed if isinstance(listed, Offer) else Offer(listed.name, "", lambda: listed)
        level = offer.level()
        try:
            setup = self.setup_for(level, {**self.options, **offer.options})
        except ValueError as cause:
            return refusal(self.ui, offer.name, str(cause))
        press = partial(self._choose, setup, level)
        if level is not None and isinstance(listed, Offer):
            return LevelCard(_UNPLACED, offer.name, press, setup, "New each time")
        best = self._scores.best(setup, self.ui.settings.speed)
        detail = "No score yet" if best is None else f"Best {points(best.score)}"
        won = best is not None and best.won
        card = LevelCard(_UNPLACED, offer.name, press, setup, detail, won, note=offer.note)
        if level is not None:
            card = replace(card, author=level.author, tip=brief(level.description))
        card = replace(card, difficulty=setup.kind.difficulty(setup.level, setup.options))
        if not has_medals(setup):
            return replace(card, badge="Cleared" if won else "")
        self._with_medals[index] = setup
        par = self._medals.par(setup)
        goal = "Par …" if par is None else f"Par {points(par)}"
        detail = goal if best is None else f"{points(best.score)} / {goal.lower()}"
        return replace(card, detail=detail, medals=medal_icons(self._medals.medals(setup)))

    def _choose(self, setup: Setup, level: Level | None) -> None:
        notes = next((entry.notes for entry in self._saved if entry.level is level), ())
        self._start(setup)
        self.ui.warn([problem.message for problem in [*setup.problems, *notes]])


class WatchChoice(LevelChoice):
    """Any level of any game, for the expert bot to play."""

    def __init__(
        self,
        ui: Context,
        kinds: list[GameKind],
        scores: Scores,
        medals: MedalBook,
        start: Callable[[Setup], None],
    ) -> None:
        self._kinds = {kind.title: kind for kind in kinds}
        kind = self._kinds.get(ui.settings.choices.get(_WATCHED, ""), kinds[0])
        super().__init__(ui, kind, scores, medals, start)
        self.title = "Watch the expert"

    def menu(self) -> list[MenuChoice]:
        return [choice for choice in super().menu() if choice.label == MODE_LABEL]

    def questions(self) -> list[Choice]:
        game = Choice("Game", dict.fromkeys(self._kinds, ""), self.kind.title, self._watch)
        return [game, *super().questions()]

    def footer_lines(self) -> int:
        return 1

    def _watch(self, title: str) -> None:
        self.kind = self._kinds[title]
        self.remember(_WATCHED, title)


def refusal(ui: Context, name: str, message: str) -> LevelCard:
    return LevelCard(_UNPLACED, name, partial(ui.notify, f"{name}: {message}"), None, message)
